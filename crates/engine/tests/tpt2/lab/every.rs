use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use towerwright_engine::{
    Named,
    amount::AmountError,
    tpt2::{
        Experiment, Module, Unlock,
        lab::{Action, Kind, LabError, Reward, Role, Saved, Simulation},
        town::Skill,
    },
};

use super::open;

const YEAR: f64 = 365.0 * 86_400.0;

/// One thing that a player might do. Refusals are part of play.
fn play(sim: &mut Simulation, rng: &mut Xoshiro256PlusPlus, is_wild: bool) {
    let fields = Simulation::fields(sim.experiment());
    let field = &fields[rng.random_range(0..fields.len())];
    let mut actions = Action::PLAIN.to_vec();
    actions.retain(|action| sim.clone().act(*action) != Err(LabError::NoSuchAction));
    let cells = match sim.experiment() {
        Experiment::Electricity => 100,
        Experiment::Universal => 49,
        _ => 25,
    };
    let _ = match (rng.random_range(0..6), &field.kind, field.role) {
        (0, ..) => sim.advance(10f64.powf(rng.random_range(-2.0..if is_wild { 9.0 } else { 4.0 }))),
        (1, ..) if !actions.is_empty() => {
            sim.act(actions[rng.random_range(0..actions.len())]).map(drop)
        }
        (1 | 2, ..) => sim.act(Action::Tap(rng.random_range(0..cells))).map(drop),
        (_, Kind::Choice(choices), role) if role != Role::Hidden => {
            sim.enter(field.key, Some(choices[rng.random_range(0..choices.len())].0))
        }
        (_, Kind::Number(limits) | Kind::Optional(limits), role)
            if is_wild || role == Role::Control =>
        {
            let ends = [limits.min(), limits.max(), limits.min().midpoint(limits.max()).floor()];
            sim.enter_number(field.key, ends[rng.random_range(0..3)])
        }
        (.., Role::Prestige) => sim.choose(field.key),
        _ => sim
            .upgrades()
            .iter()
            .filter(|_| rng.random_bool(0.5))
            .try_for_each(|upgrade| sim.buy(upgrade.field.key, 2).map(drop)),
    };
}

/// Every experiment after some games of random play.
fn games(games: u64, is_wild: bool, mut check: impl FnMut(&Simulation)) {
    for (&experiment, seed) in Experiment::all()
        .iter()
        .flat_map(|experiment| (0..games).map(move |seed| (experiment, seed)))
    {
        let (mut sim, mut rng) = (open(experiment, ""), Xoshiro256PlusPlus::seed_from_u64(seed));
        for _ in 0..rng.random_range(0..60) {
            play(&mut sim, &mut rng, is_wild);
        }
        check(&sim);
    }
}

#[test]
fn nothing_is_ever_nan_or_infinite_whatever_is_entered() {
    games(30, true, |sim| {
        let mut sure = sim.clone();
        for field in Simulation::fields(sim.experiment()).iter().filter(|field| field.is_example) {
            sure.enter(field.key, Some(&sim.text(field.key))).unwrap();
        }
        let advice = sure.advice(&[]).map(|advice| (advice.lines, advice.seconds));
        let upgrades: Vec<_> =
            sim.upgrades().into_iter().map(|upgrade| (upgrade.effect, upgrade.price)).collect();
        let prestige = sim.prestige().map(|prestige| {
            (
                prestige.need,
                prestige.options.into_iter().map(|option| option.effect).collect::<Vec<_>>(),
            )
        });
        let shown = (sim.headline(), sim.readings(), sim.goals(), sim.analysis());
        let text = format!("{shown:?}{upgrades:?}{prestige:?}{advice:?}").replace("infinit", "");
        assert!(!text.contains("NaN") && !text.contains("inf"), "{text}\nfrom {:?}", sim.saved());
    });
}

#[test]
fn no_other_field_and_no_fresh_start_takes_back_a_record_or_a_goal() {
    games(6, false, |sim| {
        let fields = Simulation::fields(sim.experiment());
        let assert_holds = |after: &Simulation, cause: &str| {
            let after = Simulation::open(sim.experiment(), &after.saved(), &[]).unwrap();
            for field in fields.iter().filter(|field| field.role == Role::Record) {
                let [old, new] = [sim, &after].map(|sim| sim.number(field.key));
                let holds = if field.key == "lowest" { new <= old } else { new >= old };
                assert!(holds, "{cause} changed {} of {}", field.key, sim.experiment());
            }
            for (old, new) in sim.goals().iter().zip(after.goals()) {
                let is_module = matches!(old.reward, Reward::Module(_));
                assert!(!is_module || !old.is_met() || new.is_met(), "{cause} unmet {old:?}");
            }
        };
        for field in
            fields.iter().filter(|field| ![Role::Record, Role::Hidden].contains(&field.role))
        {
            let mut edited = sim.clone();
            let _ = edited.enter(field.key, None);
            assert_holds(&edited, field.key);
        }
        let mut fresh = sim.clone();
        fresh.start_over();
        assert_holds(&fresh, "starting over");
    });
}

#[test]
fn what_is_saved_opens_the_same() {
    games(20, true, |sim| {
        let again = Simulation::open(sim.experiment(), &sim.saved(), &[]).unwrap();
        assert_eq!((again.saved(), again.readings()), (sim.saved(), sim.readings()));
    });
}

#[test]
fn one_long_fast_forward_agrees_with_many_short_ones() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(7);
    games(12, false, |sim| {
        let seconds = [7.3, 611.7, 86_400.9, YEAR + 0.37][rng.random_range(0..4)];
        let (mut long, mut short) = (sim.clone(), sim.clone());
        long.advance(seconds).unwrap();
        (0..256).for_each(|_| short.advance(seconds / 256.0).unwrap());
        let numbers = |sim: &Simulation| {
            let readings = sim.readings().into_iter().map(|reading| (reading.name, reading.value));
            readings
                .chain(["best", "balance"].map(|key| (key, sim.number(key).unwrap_or(0.0))))
                .collect::<Vec<_>>()
        };
        for ((name, long), (_, short)) in numbers(&long).into_iter().zip(numbers(&short)) {
            let is_close = (long - short).abs() <= 1e-4 * long.abs().max(short.abs()).max(1e-3);
            assert!(
                is_close,
                "{name} is {long} or {short} after {seconds} s from {} {:?}",
                sim.experiment(),
                sim.saved()
            );
        }
    });
}

#[test]
fn the_goals_give_all_58_modules_and_none_is_met_at_the_start() {
    let mut count = 0;
    for &experiment in Experiment::all() {
        for goal in open(experiment, "").goals() {
            assert!(!goal.is_met(), "{goal:?}");
            if let Reward::Module(module) = goal.reward {
                assert_eq!(module.unlock(), Unlock::Lab(experiment));
                count += 1;
            }
        }
    }
    assert_eq!(
        (
            count,
            Module::all().iter().filter(|module| matches!(module.unlock(), Unlock::Lab(_))).count()
        ),
        (58, 58)
    );
}

#[test]
fn every_upgrade_and_prestige_option_of_a_table_is_offered() {
    for &experiment in Experiment::all() {
        let sim = open(experiment, "");
        let upgrades = sim.upgrades().into_iter().map(|upgrade| upgrade.field);
        let options = sim.prestige().into_iter().flat_map(|prestige| prestige.options);
        let offered: Vec<_> = upgrades.chain(options.map(|option| option.field)).collect();
        for field in Simulation::fields(experiment) {
            assert_eq!(
                offered.contains(&field),
                matches!(field.role, Role::Upgrade | Role::Prestige)
            );
        }
    }
}

#[test]
fn a_field_from_a_later_version_is_kept_and_a_bad_value_is_refused() {
    let saved = |key: &str| Saved::from([(key.to_owned(), "much".to_owned())]);
    assert_eq!(
        Simulation::open(Experiment::Neutral, &saved("later"), &[]).unwrap().saved()["later"],
        "much"
    );
    assert_eq!(
        Simulation::open(Experiment::Neutral, &saved("essencer"), &[]),
        Err(AmountError::NotANumber("Essencer", "much".into()).into())
    );
}

#[test]
fn skills_halve_a_prestige_keep_its_levels_and_raise_damage_and_all_have_caps() {
    let ready = open(Experiment::Neutral, "essencer=5 size=1e7 balance=6e8").saved();
    let with = |skills: &[Skill]| Simulation::open(Experiment::Neutral, &ready, skills).unwrap();
    assert_eq!(
        with(&[]).choose("prestige-cap"),
        Err(LabError::CannotPay { price: 1e9, held: 6e8, wallet: "Green resources" })
    );
    for (keeper, kept) in [(Skill::Forces, 0.0), (Skill::UniversalTheorem, 5.0)] {
        let mut sim = with(&[Skill::OverpaidInterns, keeper]);
        sim.choose("prestige-cap").unwrap();
        assert_eq!(["balance", "essencer"].map(|key| sim.number(key).unwrap()), [1e8, kept]);
    }
    let ladders = |sim: Simulation| {
        sim.goals().iter().rev().take(2).map(|goal| goal.reward).collect::<Vec<_>>()
    };
    assert_eq!(ladders(with(&[]))[1], Reward::Damage(11));
    assert_eq!(ladders(with(&[Skill::ElementalCores]))[1], Reward::Damage(55));
    let mut done = open(
        Experiment::Neutral,
        "size=1e300 balance=1e300 prestige-cap=60 prestige-production=40",
    );
    assert_eq!(done.choose("prestige-cap"), Err(LabError::TooManyPrestiges { most: 100.0 }));
    assert_eq!(ladders(done), [Reward::Resistance(99), Reward::Damage(200)]);
}

#[test]
fn each_experiment_is_kept_by_its_own_skill() {
    let kept = |skill: Skill| {
        let is_kept = |experiment: &&Experiment| {
            let prestige =
                Simulation::open(**experiment, &Saved::new(), &[skill]).unwrap().prestige();
            prestige.is_some_and(|prestige| prestige.kept_by == Some(skill))
        };
        Experiment::all()
            .iter()
            .filter(is_kept)
            .map(|experiment| experiment.slug())
            .collect::<Vec<_>>()
            .join(" ")
    };
    // Exotic is listed under the last, but has no prestige.
    assert_eq!(
        [Skill::Fundamentals, Skill::Forces, Skill::UniversalTheorem].map(kept),
        ["fire nature earth water", "electricity light air darkness", "neutral universal gems"]
    );
}

#[test]
fn the_advised_time_is_when_waiting_meets_the_goal() {
    for (experiment, entries) in
        [(Experiment::Fire, "heater-1=2 heater-2=1"), (Experiment::Air, "compressors=3")]
    {
        let mut sim = open(experiment, entries);
        for field in Simulation::fields(experiment).iter().filter(|field| field.is_example) {
            sim.enter(field.key, Some(&sim.text(field.key))).unwrap();
        }
        let seconds = sim.advice(&[]).unwrap().seconds.unwrap();
        let is_met_after = |share: f64| {
            let mut later = sim.clone();
            later.advance(seconds * share).unwrap();
            later.goals()[0].is_met()
        };
        assert_eq!([0.999, 1.001].map(is_met_after), [false, true], "{experiment}");
    }
}

#[test]
fn a_headline_that_rests_on_examples_says_so_until_they_are_entered() {
    for experiment in [Experiment::Fire, Experiment::Electricity, Experiment::Air] {
        let mut sim = open(experiment, "");
        assert!(sim.headline().starts_with("With example rates"), "{experiment}");
        for field in Simulation::fields(experiment).iter().filter(|field| field.is_example) {
            sim.enter(field.key, Some(&sim.text(field.key))).unwrap();
        }
        assert!(!sim.headline().contains("example"), "{experiment}");
    }
    assert!(open(Experiment::Universal, "").headline().starts_with("This example board"));
}

#[test]
fn starting_over_keeps_what_was_entered() {
    let mut air = open(Experiment::Air, "income=5000 outside=90000 hulls=4");
    air.start_over();
    assert_eq!(
        ["income", "pressure", "hulls"].map(|key| air.number(key).unwrap()),
        [5000.0, 90_000.0, 0.0]
    );
}

#[test]
fn entering_the_numbers_that_advice_asks_for_brings_it_and_it_passes_over_owned_modules() {
    let mut advised = 0;
    for &experiment in Experiment::all() {
        let mut sim = open(experiment, "");
        let numbers = Simulation::fields(experiment)
            .iter()
            .filter(|field| field.is_example && !matches!(field.kind, Kind::Choice(_)));
        numbers.for_each(|field| sim.enter(field.key, Some(field.start)).unwrap());
        let Some(advice) = sim.advice(&[]) else { continue };
        assert!(
            !advice.lines.concat().contains("from the game"),
            "{experiment}: {:?}",
            advice.lines
        );
        if let Reward::Module(module) = advice.goal.reward {
            assert!(
                sim.advice(&[module]).is_none_or(|next| next.goal.reward != advice.goal.reward)
            );
            advised += 1;
        }
    }
    assert!(advised >= 4, "{advised}");
}
