//! Tiers, skills, conversion and the guides. Its submodules check construction and the headquarters.

mod construction;
mod headquarters;

use towerwright_engine::{
    Named,
    amount::{AmountError, Limits},
    tpt2::{
        Account,
        town::{
            Boss, Building, ConversionRate, EnteredFigures, Ledger, MilitaryUnlocks, Skill,
            SkillWorth, Town, TownError,
        },
    },
};

use crate::{assert_close, assert_error, assert_out_of_range};

pub fn town(tiers: &[(Building, u8)], skills: &[Skill]) -> Town {
    let mut town = Town::default();
    tiers.iter().for_each(|(building, tier)| town.set_tier(*building, Some(*tier)));
    skills.iter().for_each(|skill| town.set_skill(*skill, true));
    town
}

#[test]
fn buildings_have_their_published_top_tiers_and_rates() {
    let facts = |building: &Building| {
        let rate = ConversionRate::new(*building, &Town::default(), &Ledger::default()).value;
        (building.top_tier(), rate as u32)
    };
    let all: Vec<_> = Building::all().iter().map(facts).collect();
    #[rustfmt::skip]
    assert_eq!(all, [
        (6, 60), (12, 50), (8, 750), (10, 120), (10, 150), (6, 400), (6, 800),
        (4, 25_000), (5, 6000), (5, 45_000), (3, 250_000), (3, 100_000),
    ]);
    assert_out_of_range(
        town(&[(Building::Laboratory, 7)], &[]).check(),
        Limits::whole("The building's tier", 0.0, 6.0),
    );
}

#[test]
fn three_skills_lower_conversion_rates_and_an_entered_rate_replaces_all() {
    let mut town = town(&[], &[Skill::Efficiency, Skill::Recycling, Skill::Sponsoring]);
    let mut ledger = Ledger::default();
    let rates = |town: &Town, ledger: &Ledger| {
        [Building::ConstructionFirm, Building::Workshop, Building::Headquarters]
            .map(|building| ConversionRate::new(building, town, ledger).value)
    };
    assert_eq!(rates(&town, &ledger), [40.0, 50.0, 750.0]);
    town.set_tier(Building::Workshop, Some(12));
    ledger.difficulties = 90;
    assert_eq!(rates(&town, &ledger), [40.0, 38.0, 300.0]);
    assert_eq!(rates(&Town::default(), &ledger), [60.0, 50.0, 750.0]);
    ledger.rates.set("workshop", Some(31.5));
    assert_eq!(rates(&town, &ledger)[1], 31.5);
    let firm = ConversionRate::new(Building::ConstructionFirm, &town, &ledger);
    assert_eq!((firm.yield_of(1e6), firm.cost_of(500.0)), (Ok(25_000.0), Ok(20_000.0)));
    assert_error(firm.cost_of(1e308), TownError::TooLarge);
}

#[test]
fn skills_that_grow_with_a_tier_say_how_far() {
    let town = town(&[(Building::Mine, 5), (Building::Museum, 3)], &[]);
    let effect = |skill: Skill| skill.at_tier(&town).unwrap_or_default();
    assert_eq!(effect(Skill::CollapsingTunnels), "At tier 5: 3.5 m an hour.");
    assert_eq!(effect(Skill::AdvancedDrill), "At tier 5: 50% stronger.");
    assert_eq!(effect(Skill::FasterResearch), "At tier 3: 30% less, if the tiers add up.");
    assert_eq!([effect(Skill::Recycling), effect(Skill::Detector)], ["", ""]);
    let counts: Vec<_> = Building::all().iter().map(|building| building.skills().len()).collect();
    assert_eq!(counts, [8, 5, 3, 6, 9, 6, 6, 0, 2, 6, 0, 2]);
}

fn worth(skill: Skill, base: f64) -> SkillWorth {
    SkillWorth {
        skill,
        base,
        upgrades: 7.0,
        stones: vec![9.0, 9.0, 3.0, 9.0, 9.0, 9.0, 9.0, 9.0, 9.0],
    }
}

#[test]
fn the_skills_of_the_mine_shipyard_and_museum_follow_their_formulas() {
    let mut town = town(&[(Building::Mine, 5), (Building::Museum, 3)], &[]);
    town.set_boost(Building::Museum, 2.0);
    // Without the skill, with it, and if its tiers compound.
    let rows: [(Skill, f64, &[f64]); 11] = [
        (Skill::DeepMining, 30.0, &[30.0, 60.0]),
        (Skill::CollapsingTunnels, 10.0, &[0.0, 35.0]),
        (Skill::OfflineMining, 30.0, &[0.0, 15.0]),
        (Skill::TankExpansion, 30.0, &[30.0, 100.0]),
        (Skill::AdvancedDrill, 200.0, &[200.0, 300.0, 322.102]),
        (Skill::SturdyDecks, 30.0, &[30.0, 15.0]),
        (Skill::PreciousFreight, 49.0, &[1.0, 7.0]),
        (Skill::FasterResearch, 100.0, &[3000.0, 2100.0, 2187.0]),
        (Skill::StatisticsBoost, 30.0, &[30.0, 60.0]),
        (Skill::PowerPrism, 0.0, &[3.0]),
        (Skill::AchievementBoost, 30.0, &[30.0, 60.0]),
    ];
    assert_eq!(rows.map(|row| row.0), SkillWorth::SKILLS);
    for (skill, base, expected) in rows {
        let figures = worth(skill, base).report(&town).unwrap().figures;
        assert_eq!(figures.len(), expected.len(), "{skill}");
        figures
            .iter()
            .zip(expected)
            .for_each(|(figure, value)| assert_close(figure.value.unwrap(), *value));
        let most = worth(skill, SkillWorth::base(skill).limits.max()).report(&town).unwrap();
        assert!(most.figures.iter().all(|figure| figure.value.unwrap().is_finite()));
    }
    let prism = worth(Skill::PowerPrism, 0.0);
    assert_eq!(prism.report(&town).unwrap().notes, ["To improve it, raise Earth."]);
    assert_error(SkillWorth { stones: vec![1.0], ..prism }.report(&town), TownError::NotASet(9));
    assert_error(worth(Skill::Detector, 1.0).report(&town), TownError::NoWorth(Skill::Detector));
    for skill in [Skill::CollapsingTunnels, Skill::AdvancedDrill, Skill::FasterResearch] {
        assert_eq!(worth(skill, 1.0).report(&Town::default()).unwrap().figures[1].value, None);
    }
}

#[test]
fn entered_figures_read_what_they_display_and_are_never_0() {
    let text = "a-later-key:1.2345,mine-8-price:2.5M";
    let entered: EnteredFigures = text.parse().unwrap();
    assert_eq!((entered.get("mine-8-price"), entered.to_string()), (Some(2.5e6), text.to_owned()));
    assert_out_of_range(
        "mine-8-price:0".parse::<EnteredFigures>(),
        Limits::decimal("The figure", 0.01, 1e150),
    );
    assert_error(
        "mine-8-price".parse::<EnteredFigures>(),
        TownError::UnreadableFigure("mine-8-price".into()),
    );
    let many: String = (0..100_000).map(|index| format!("key-{index}:1,")).collect();
    assert_out_of_range(
        many.parse::<EnteredFigures>(),
        Limits::whole("The number of figures kept", 0.0, 400.0),
    );
    let mut account = Account::default();
    account.ledger.rates.set("mine", Some(f64::NAN));
    assert_error(account.check(), TownError::from(AmountError::OutOfRange(EnteredFigures::FIGURE)));
}

#[test]
fn a_specialization_comes_at_military_tiers_4_8_and_12() {
    let at_tier = |tier: u8| {
        let mut town = Town::default();
        town.military_tier = tier;
        (town.specializations(), MilitaryUnlocks::next(&town).map(|next| next.tier))
    };
    assert_eq!(
        [0, 4, 7, 8, 11, 12].map(at_tier),
        [(0, Some(4)), (1, Some(6)), (1, Some(8)), (2, Some(11)), (2, Some(12)), (3, None)]
    );
    assert!(MilitaryUnlocks::all()[0].unlocks.contains(&"The Facility AI".to_owned()));
}

#[test]
fn the_four_bosses_have_their_upgrades() {
    let all: Vec<_> =
        Boss::all().iter().map(|boss| format!("{} {}", boss.name, boss.upgrades.len())).collect();
    assert_eq!(all, ["Cylindro 6", "Pyramidas 3", "Cubos Jr. 3", "Dodecai 3"]);
}

#[test]
fn each_win_adds_a_point_to_the_chance_of_an_artifact() {
    let wins = |chance| -> Vec<_> {
        Boss::artifact(chance).unwrap().figures.iter().map(|figure| figure.value).collect()
    };
    assert_close(wins(Some(98.0))[0].unwrap(), 0.98 + 2.0 * 0.02 * 0.99 + 3.0 * 0.02 * 0.01);
    assert_eq!(wins(Some(100.0)), [Some(1.0), Some(1.0)]);
    assert_eq!(wins(None), wins(Some(0.0)));
    assert_eq!(wins(None)[1], Some(101.0));
    assert_out_of_range(Boss::artifact(Some(101.0)), Boss::CHANCE);
}
