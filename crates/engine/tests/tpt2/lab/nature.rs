use towerwright_engine::tpt2::{
    Experiment::Nature,
    lab::{
        Action, LabError, Reward, Simulation, State,
        nature::{NotebookError, Plant, Species},
    },
};

use super::{goals, open, price, reading};
use crate::assert_close;

/// From steps such as `flower:12 hot:12`.
fn tend(sim: &mut Simulation, steps: &str) {
    for (tool, cell) in steps.split_whitespace().map(|step| step.split_once(':').unwrap()) {
        sim.enter("tool", Some(tool)).unwrap();
        sim.act(Action::Tap(cell.parse().unwrap())).unwrap();
    }
}

fn ripen(sim: &mut Simulation) {
    sim.act(Action::WaterAll).unwrap();
    sim.advance(3600.0).unwrap();
}

/// From entries such as `heat=cold near=0,2`.
fn record(sim: &mut Simulation, name: &str, entries: &str) -> Result<Option<String>, LabError> {
    sim.enter("note-name", Some(name))?;
    for (key, text) in entries.split_whitespace().map(|entry| entry.split_once('=').unwrap()) {
        sim.enter(&format!("note-{key}"), Some(text))?;
    }
    sim.act(Action::RecordMutation)
}

fn plant(sim: &Simulation, cell: usize) -> Option<Plant> {
    let State::Nature(nature) = sim.state() else { unreachable!() };
    nature.plants().into_iter().find(|plant| plant.cell == cell)
}

/// The name of the plant on a tile, if it is ripe.
fn ripe(sim: &Simulation, cell: usize) -> Option<String> {
    plant(sim, cell).filter(Plant::is_ripe).map(|plant| plant.name)
}

#[test]
fn plants_have_their_published_prices_times_and_points() {
    for (plant, price, seconds, points) in [
        ("flower", 100.0, 350.0, 1.0),
        ("cauliflower", 2500.0, 700.0, 2.0),
        ("bell", 74e3, 1200.0, 3.0),
        ("bush", 9.25e6, 2000.0, 4.0),
        ("brain", 8e9, 4000.0, 5.0),
    ] {
        let mut sim = open(Nature, "balance=1e10 income=0 watering=26");
        tend(&mut sim, &format!("{plant}:24 water:24"));
        assert_eq!(
            (sim.number("balance"), reading(&sim, "next-harvest")),
            (Some(1e10 - price), seconds)
        );
        sim.advance(seconds - 1.0).unwrap();
        assert_eq!(sim.act(Action::HarvestAll), Err(LabError::NothingRipe));
        sim.advance(1.0).unwrap();
        tend(&mut sim, "harvest:24");
        assert_eq!(["points", "plants-found"].map(|name| reading(&sim, name)), [points, 1.0]);
        assert_eq!(sim.act(Action::Tap(25)), Err(LabError::OutsideGarden));
    }
}

#[test]
fn the_watering_can_and_prestiges_follow_their_formulas() {
    let can = |level: u32| open(Nature, &format!("water-first=300 watering={level}"));
    assert_close(price(&can(7), "watering").unwrap(), 10.0 * 1.2f64.powi(7));
    assert_eq!(
        [7, 29, 31].map(|level| reading(&can(level), "watering-seconds")),
        [1350.0, 4650.0, 4650.0]
    );
    assert_eq!(price(&can(29), "watering"), Err(LabError::UpgradeAtCap));
    for (rule, growth) in [("later", 1.1f64), ("earlier", 1.25)] {
        let entries = "prestige-speed=2 prestige-price=1000 points=1300 balance=2100 watering=3";
        let mut sim = open(Nature, &format!("{entries} speed-rule={rule}"));
        tend(&mut sim, "flower:0");
        sim.choose("prestige-speed").unwrap();
        assert_eq!(["balance", "points"].map(|key| sim.number(key)), [Some(2000.0), Some(0.0)]);
        assert_eq!(
            sim.choose("prestige-speed")
                .map_err(|error| matches!(error, LabError::CannotPay { .. })),
            Err(true)
        );
        tend(&mut sim, "flower:0 water:0");
        assert_close(reading(&sim, "next-harvest"), 350.0 / growth.powi(3));
        assert_eq!(sim.number("watering"), Some(3.0));
    }
}

#[test]
fn a_dry_plant_waits_and_the_shovel_clears_its_tile() {
    let mut sim = open(Nature, "water-first=175 balance=150");
    tend(&mut sim, "flower:0");
    assert_eq!(sim.act(Action::Tap(0)), Err(LabError::PlantInTheWay));
    assert_eq!(
        sim.act(Action::UseToolEverywhere),
        Err(LabError::CannotPay { price: 100.0, held: 50.0, wallet: "Green resources" })
    );
    ripen(&mut sim);
    let Plant { species, grown, .. } = plant(&sim, 0).unwrap();
    assert_eq!((species, grown, sim.text("water")), (Species::Flower, 0.5, "0".to_owned()));
    assert!(sim.headline().contains("need water"));
    tend(&mut sim, "shovel:0");
    assert!(plant(&sim, 0).is_none());
}

#[test]
fn automatic_harvests_match_harvesting_and_planting_by_hand() {
    let garden = |replant: u8| {
        let mut sim = open(Nature, &format!("balance=1M watering=9 replant={replant}"));
        record(&mut sim, "Frost", "plant=cauliflower heat=cold points=7").unwrap();
        tend(&mut sim, "flower:0 cauliflower:1 cold:1 water:0 water:1");
        sim
    };
    let (mut automatic, mut by_hand) = (garden(1), garden(0));
    automatic.advance(86_400.0).unwrap();
    for _ in 0..60 {
        by_hand.advance(50.0).unwrap();
        for (cell, plant) in [(0, "flower"), (1, "cauliflower")] {
            if ripe(&by_hand, cell).is_some() {
                tend(&mut by_hand, &format!("harvest:{cell} {plant}:{cell}"));
            }
        }
    }
    assert_eq!(
        (automatic.readings(), reading(&by_hand, "points")),
        (by_hand.readings(), 6.0 + 21.0)
    );
}

#[test]
fn the_known_mutation_needs_heat_by_day_and_is_settled_on_ripening() {
    for (time, heat, is_orange) in
        [("day", "hot", true), ("night", "hot", false), ("day", "cold", false)]
    {
        let mut sim = open(Nature, &format!("time={time}"));
        assert_eq!(sim.analysis().unwrap().lines.len(), 1);
        tend(&mut sim, &format!("flower:0 {heat}:0"));
        ripen(&mut sim);
        sim.enter("time", Some(if time == "day" { "night" } else { "day" })).unwrap();
        assert_eq!(ripe(&sim, 0).unwrap() == "Orange flower", is_orange);
    }
}

#[test]
fn the_garden_follows_each_kind_of_condition() {
    for (entry, nearly, last) in [
        ("heat=cold", "hot:7", "cold:6"),
        ("heat=neither", "cold:6", "neither:6"),
        ("hot=2 cold=1", "hot:0 hot:6 hot:8 cold:1", "hot:12"),
        ("near=1,2", "flower:0 cauliflower:1 cauliflower:3", "cauliflower:10"),
        ("garden=3,0,1", "flower:24 bell:20", "flower:4"),
        ("pattern=2.h/0*/..1", "cauliflower:0 hot:2 flower:11", "flower:12"),
    ] {
        let mut sim = open(Nature, "balance=1M time=night");
        record(&mut sim, "Odd", entry).unwrap();
        tend(&mut sim, &format!("flower:6 {nearly}"));
        assert_eq!(plant(&sim, 6).unwrap().name, "flower", "{entry}");
        tend(&mut sim, last);
        ripen(&mut sim);
        assert_eq!(ripe(&sim, 6).as_deref(), Some("Odd"), "{entry}");
    }
}

#[test]
fn the_notebook_keeps_names_as_typed_and_refuses_what_it_cannot_follow() {
    let mut sim = open(Nature, "");
    for (name, entry, error) in [
        (" ", "", NotebookError::BadName),
        (
            "orange FLOWER",
            "",
            NotebookError::Duplicate { species: Species::Flower, name: "orange FLOWER".into() },
        ),
        ("A", "hot=5 cold=4", NotebookError::TooManyNeighbours),
        ("A", "near=5,4", NotebookError::BadNeighbourCounts { most: 8 }),
        ("A", "garden=many", NotebookError::BadGardenCounts { most: 25 }),
        ("A", "pattern=11/11", NotebookError::BadPattern),
    ] {
        assert_eq!(record(&mut sim.clone(), name, entry), Err(error.into()));
    }
    assert_eq!(
        sim.enter("notebook", Some("9,day")),
        Err(NotebookError::BadEntry("9,day".into()).into())
    );
    let name = "<b>a, b; 100%3B</b>";
    record(&mut sim, name, "time=night").unwrap();
    assert_eq!(sim.analysis().unwrap().lines[1], format!("{name}: a flower, with night"));
    for number in 2..120 {
        record(
            &mut sim,
            &format!("{number:040}"),
            "near=1,1,1,1,1 pattern=11111/22222/33*33/44444/55555",
        )
        .unwrap();
    }
    assert_eq!(record(&mut sim, "One more", ""), Err(NotebookError::Full { most: 120 }.into()));
    assert_eq!(Simulation::open(Nature, &sim.saved(), &[]).unwrap().analysis(), sim.analysis());
}

#[test]
fn removing_an_entry_leaves_the_others_as_they_were() {
    let mut sim = open(Nature, "");
    record(&mut sim, "Blue", "heat=cold").unwrap();
    tend(&mut sim, "flower:0 hot:0 flower:1 cold:1 flower:2 cold:2");
    ripen(&mut sim);
    tend(&mut sim, "harvest:2");
    sim.act(Action::RemoveMutation(0)).unwrap();
    assert_eq!([0, 1].map(|cell| ripe(&sim, cell).unwrap()), ["flower", "Blue"]);
    assert!(sim.analysis().unwrap().lines[0].ends_with("(harvested)"));
    assert_eq!(sim.act(Action::RemoveMutation(1)), Err(NotebookError::NoSuchEntry.into()));
}

#[test]
fn its_goals_are_the_published_ones_and_104_plants_complete_them() {
    let published = [3, 6, 9, 12, 16, 22, 26, 30, 35].map(|count| format!("{count} Plants"));
    assert_eq!(goals(&open(Nature, ""))[..9], published);
    assert!(!open(Nature, "found=103").goals()[9].is_met());
    let done = open(Nature, "found=104");
    assert!(
        done.goals().iter().all(|goal| goal.is_met())
            && done.goals()[9].reward == Reward::Damage(200)
    );
    assert!(done.explanation().0.concat().contains("105 mutations"));
}

#[test]
fn it_plays_to_its_first_goal() {
    let mut sim = open(Nature, "");
    tend(&mut sim, "flower:0 flower:1 cauliflower:2 hot:0");
    ripen(&mut sim);
    sim.act(Action::HarvestAll).unwrap();
    assert!(sim.goals()[0].is_met());
}
