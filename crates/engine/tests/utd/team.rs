use towerwright_engine::Job;

use crate::{
    relics::{outfits, wearing},
    *,
};

fn team_dps(rules: &Rules, team: &[Build], fight: &Fight) -> f64 {
    figure(&rules.rate_team(team, fight).unwrap(), "team-dps")
}

fn shared(rules: &Rules, team: &[Build], fight: &Fight, stock: &[Relic]) -> RelicAdvice {
    let shares = rules.team_search(team, fight, stock).unwrap().start().finish();
    rules.best_team_relics(team, fight, stock, &shares).unwrap()
}

#[test]
fn an_attacker_that_buffs_a_stronger_one_keeps_its_potency() {
    let stock = [
        "accessory:biju:buff-potency:15:1",
        "accessory:biju:elemental-damage:15:1:damage:24",
        "accessory:biju:elemental-damage:15:1:damage:20",
    ];
    let stock = stock.map(|text| text.parse().unwrap());
    let best = |carry: &str| {
        let team = [plain("gives-damage=100"), plain(carry)];
        figure(&shared(&Rules::default(), &team, &Fight::default(), &stock).report, "shared-dps")
    };
    assert_close(best("damage=5000"), 100.0 + 1000.0 * 1.24 * 2.45);
    assert_close(best("damage=50"), 124.0 + 10.0 * 1.2 * 2.0);
}

#[test]
fn a_unit_with_typed_totals_keeps_them() {
    let (team, stock) = (
        [plain("damage=9000 relic-damage=200"), plain("")],
        ["top:biju:damage:15:1".parse().unwrap()],
    );
    let advice = shared(&Rules::default(), &team, &Fight::default(), &stock);
    assert_eq!((&advice.builds[0], advice.builds[1].relics()), (&team[0], &stock[..]));
}

#[test]
fn a_team_shares_buffs_and_potency_strengthens_them() {
    let team = [plain("gives-damage=10"), plain(""), build("virtual-idol", "relic-potency=45")];
    assert_close(team_dps(&Rules::default(), &team, &Fight::default()), 245.0 + 255.0);
    assert_error(Rules::default().rate_team(&[], &Fight::default()), TeamError::Empty);
}

#[test]
fn sharing_uses_no_relic_twice_and_is_near_the_best_and_under_its_bound() {
    let mut best_found = 0;
    for seed in 0..12 {
        let ((rules, first, fight), (_, other, _)) = (random_case(seed), random_case(seed + 100));
        let (team, stock) = ([first, other], rules.random_relics(seed, 9));
        let RelicAdvice { builds: equipped, report, .. } = shared(&rules, &team, &fight, &stock);
        assert!(equipped[0].relics().iter().all(|relic| !equipped[1].relics().contains(relic)));
        let rated = |build: &Build| -> Vec<(Vec<usize>, f64)> {
            let with = |outfit: &[usize]| {
                dps(
                    &rules,
                    &wearing(build, outfit.iter().map(|index| stock[*index].clone()).collect()),
                    &fight,
                )
            };
            outfits(&stock).into_iter().map(|outfit| (outfit.clone(), with(&outfit))).collect()
        };
        let (ours, theirs) = (rated(&team[0]), rated(&team[1]));
        let pairs = ours.iter().flat_map(|outfit| theirs.iter().map(move |other| (outfit, other)));
        let apart =
            pairs.filter(|(outfit, other)| outfit.0.iter().all(|index| !other.0.contains(index)));
        let best = apart.map(|(outfit, other)| outfit.1 + other.1).fold(0.0, f64::max);

        let [found, bound] = ["shared-dps", "shared-bound"].map(|name| figure(&report, name));
        assert!(
            0.97 * best <= found && found <= best + 1e-6 && best <= bound + 1e-6,
            "seed {seed}"
        );
        best_found += usize::from(found > best - 1e-6);
    }
    assert!(best_found >= 10);
}

#[test]
fn a_sharing_that_is_applied_stands() {
    let (mut account, rules, fight) =
        (Account::default().with_sample(), Rules::default(), Fight::default());
    let stock = account.stock(&|_| true);
    let share = |team: &[Build]| shared(&rules, team, &fight, &stock).builds;
    let (before, equipped) = (team_dps(&rules, &account.team(), &fight), share(&account.team()));
    account.save(&equipped).unwrap();
    assert_eq!(
        (account.team(), share(&equipped), account.relics().len()),
        (equipped.clone(), equipped.clone(), stock.len())
    );
    assert_eq!(equipped[3].worn(Slot::Accessory).unwrap().main, Stat::Potency);
    assert!(team_dps(&rules, &equipped, &fight) > before);
}

#[test]
fn a_boss_takes_its_shield_first_and_scales_in_co_op() {
    let team = [plain("piercing top:biju:hyper-armor-damage:15:1"), plain("boss-damage=50")];
    let (mut boss, fight) = (Boss::default(), Fight::default());
    let against = |boss: &Boss, assumed: &[Dispute]| {
        rules("", assumed).fight_boss(&team, &fight, boss).unwrap()
    };
    boss.health = Some(5000.0);
    assert_eq!(known(&against(&boss, &[]), "shield-seconds"), None);
    (boss.shield, boss.seconds, boss.stun, boss.partner_dps) =
        (Some(3490.0), Some(25.0), 10.0, Some(50.0));
    let report = against(&boss, &[]);
    assert_close(figure(&report, "shield-seconds"), 10.0);
    assert_close(figure(&report, "kill-seconds"), 30.0);
    assert_close(figure(&report, "co-op-kill-seconds"), 30.0 * 200.0 / 150.0 / 1.2);
    assert!(report.notes[0].contains("solo is"));
    assert!(rows(&report, "Does it die in time?")[0][1].contains("only if you stun it after 10 s"));
    boss.seconds = Some(9.0);
    assert!(rows(&against(&boss, &[]), "Does it die in time?")[0][1].contains("no stun can land"));
    assert_close(figure(&against(&boss, &[Dispute::OnlyPiercing]), "shield-dps"), 199.0);
    assert_error(
        rules("", &[Dispute::OnlyPiercing]).fight_boss(&team[1..], &fight, &boss),
        BossError::NoShieldDamage,
    );
    boss.partners = Some(2);
    assert_eq!(known(&against(&boss, &[]), "co-op-kill-seconds"), None);
}

#[test]
fn the_realm_has_thirty_waves_and_each_rarity_a_difficulty() {
    let realm = Rules::default()
        .virtual_realm(&[plain("eternal placements=2")], &Fight::default())
        .unwrap();
    let [with, without] = [0, 1].map(|curve| &realm.curves[curve].1);
    assert_eq!((with.len(), without[0], without[12], with[30]), (31, 250.0, 400.0, 600.0));
    let best: Vec<_> =
        RelicRarity::all().iter().map(|rarity| rarity.where_to_farm().answer).collect();
    best.iter()
        .zip(["Easy", "Hard", "Hard", "Nightmare"])
        .for_each(|(answer, best)| assert!(answer.contains(best), "{answer}"));
}
