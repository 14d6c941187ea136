use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use towerwright_engine::{
    Named,
    tpt2::{
        Experiment,
        lab::{Action, Kind, LabError, Role, Simulation},
    },
};
use towerwright_tpt2_drawings::draw;

/// From entries such as `place=0_20 speed=40`.
fn open(experiment: Experiment, entries: &str) -> Simulation {
    let pairs = entries.split_whitespace().map(|entry| entry.split_once('=').unwrap());
    let saved = pairs.map(|(key, text)| (key.to_owned(), text.to_owned()));
    Simulation::open(experiment, &saved.collect(), &[]).unwrap()
}

fn cells(sim: &Simulation) -> Vec<String> {
    draw(sim).board.map(|board| board.cells).unwrap_or_default()
}

/// One thing that a player might do, with numbers at the ends of their ranges. Errors are part of play.
fn play(sim: &mut Simulation, rng: &mut Xoshiro256PlusPlus) {
    let (fields, cells) = (Simulation::fields(sim.experiment()), cells(sim).len());
    let mut buttons = Action::PLAIN.to_vec();
    buttons.retain(|action| sim.clone().act(*action) != Err(LabError::NoSuchAction));
    let field = &fields[rng.random_range(0..fields.len())];
    let _ = match (rng.random_range(0..6), &field.kind) {
        (0, _) => sim.advance(10f64.powf(rng.random_range(-2.0..9.0))),
        (1, _) if !buttons.is_empty() => {
            sim.act(buttons[rng.random_range(0..buttons.len())]).map(drop)
        }
        (2, _) if cells > 0 => sim.act(Action::Tap(rng.random_range(0..cells))).map(drop),
        (3, _) if field.role == Role::Upgrade => sim.buy(field.key, 2).map(drop),
        (_, Kind::Choice(choices)) => {
            sim.enter(field.key, Some(choices[rng.random_range(0..choices.len())].0))
        }
        (_, Kind::Number(limits) | Kind::Optional(limits)) => {
            let ends = [limits.min(), limits.max(), limits.min().midpoint(limits.max()).floor()];
            sim.enter_number(field.key, ends[rng.random_range(0..3)])
        }
        (_, Kind::Text) => Ok(()),
    };
}

#[test]
fn no_drawing_is_ever_nan_or_infinite() {
    for &experiment in Experiment::all() {
        for seed in 0..30 {
            let (mut sim, mut rng) =
                (open(experiment, ""), Xoshiro256PlusPlus::seed_from_u64(seed));
            (0..rng.random_range(0..60)).for_each(|_| play(&mut sim, &mut rng));
            let text = format!("{:?}", draw(&sim)).replace("infinit", "");
            assert!(
                !text.contains("NaN") && !text.contains("inf"),
                "{text}\nfrom {:?}",
                sim.saved()
            );
        }
    }
}

#[test]
fn the_radar_is_described_with_what_it_finds() {
    let mut sim = open(Experiment::Darkness, "place=0_20 speed=40");
    for seconds in [1.0, 14.0, 4.0, 5.0, 99.0] {
        sim.advance(seconds).unwrap();
        assert!(draw(&sim).description.ends_with(&sim.headline()));
    }
}

#[test]
fn a_garden_tile_is_described_by_its_plant_water_and_heat() {
    let mut sim = open(Experiment::Nature, "water-first=175");
    assert_eq!(cells(&sim)[0], "Row 1, tile 1: empty, dry");
    sim.act(Action::Tap(0)).unwrap();
    sim.act(Action::WaterAll).unwrap();
    sim.advance(3600.0).unwrap();
    assert_eq!(cells(&sim)[0], "Row 1, tile 1: flower, 50% grown, dry");
    sim.enter("heat", Some("hot")).unwrap();
    sim.enter("water", Some("1000")).unwrap();
    sim.advance(200.0).unwrap();
    assert_eq!(cells(&sim)[0], "Row 1, tile 1: Orange flower, ripe, watered, hot");
}

#[test]
fn a_ball_in_flight_leaves_spent_tiles() {
    let mut sim = open(Experiment::Universal, "");
    let has_spent = |sim: &Simulation| cells(sim).iter().any(|cell| cell.ends_with("spent"));
    sim.act(Action::Launch).unwrap();
    assert!(!has_spent(&sim));
    sim.advance(3.0).unwrap();
    assert!(sim.is_busy() && has_spent(&sim));
}
