use towerwright_engine::tpt2::{
    Experiment::Nature,
    lab::{Action, LabError, Reward, Simulation},
};

use super::{goals, open, price, reading};
use crate::{assert_close, assert_refused};

/// From steps such as `flower:12 hot:12`.
fn tend(sim: &mut Simulation, steps: &str) {
    for (tool, cell) in steps.split_whitespace().map(|step| step.split_once(':').unwrap()) {
        sim.enter("tool", Some(tool)).unwrap();
        sim.act(Action::TAP, cell.parse().unwrap()).unwrap();
    }
}

fn ripen(sim: &mut Simulation) {
    sim.act("water", 0).unwrap();
    sim.advance(3600.0).unwrap();
}

/// From entries such as `heat=cold near=0,2`.
fn record(sim: &mut Simulation, name: &str, entries: &str) -> Result<Option<String>, LabError> {
    sim.enter("note-name", Some(name))?;
    for (key, text) in entries.split_whitespace().map(|entry| entry.split_once('=').unwrap()) {
        sim.enter(&format!("note-{key}"), Some(text))?;
    }
    sim.act("record", 0)
}

fn tile(sim: &Simulation, cell: usize) -> String {
    sim.scene().board.unwrap().cells[cell].clone()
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
        assert_refused(sim.act("harvest", 0), "nothing ripe");
        sim.advance(1.0).unwrap();
        tend(&mut sim, "harvest:24");
        assert_eq!(["points", "plants-found"].map(|name| reading(&sim, name)), [points, 1.0]);
        assert_refused(sim.act(Action::TAP, 25), "25 tiles");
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
    assert_refused(price(&can(29), "watering"), "at its cap");
    for (rule, growth) in [("later", 1.1f64), ("earlier", 1.25)] {
        let entries = "prestige-speed=2 prestige-price=1000 balance=2100 watering=3";
        let mut sim = open(Nature, &format!("{entries} speed-rule={rule}"));
        tend(&mut sim, "flower:0");
        sim.choose("prestige-speed").unwrap();
        assert_close(sim.number("balance").unwrap(), 2000.0 - 1210.0);
        tend(&mut sim, "flower:0 water:0");
        assert_close(reading(&sim, "next-harvest"), 350.0 / growth.powi(3));
        assert_eq!(sim.number("watering"), Some(3.0));
    }
}

#[test]
fn a_dry_plant_waits_and_the_shovel_clears_its_tile() {
    let mut sim = open(Nature, "water-first=175 balance=150");
    tend(&mut sim, "flower:0");
    assert_refused(sim.act(Action::TAP, 0), "in the way");
    assert_refused(sim.act("everywhere", 0), "takes 100 green resources");
    ripen(&mut sim);
    assert!(
        tile(&sim, 0).ends_with("flower, 50% grown, dry") && sim.headline().contains("need water")
    );
    tend(&mut sim, "shovel:0");
    assert!(tile(&sim, 0).contains("empty"));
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
            if tile(&by_hand, cell).contains("ripe") {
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
        assert_eq!(sim.panels()[0].0.lines.len(), 1);
        tend(&mut sim, &format!("flower:0 {heat}:0"));
        ripen(&mut sim);
        sim.enter("time", Some(if time == "day" { "night" } else { "day" })).unwrap();
        assert_eq!(tile(&sim, 0).contains("Orange"), is_orange);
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
        assert!(!tile(&sim, 6).contains("Odd"), "{entry}");
        tend(&mut sim, last);
        ripen(&mut sim);
        assert!(tile(&sim, 6).contains("Odd, ripe"), "{entry}");
    }
}

#[test]
fn the_notebook_keeps_names_as_typed_and_refuses_what_it_cannot_follow() {
    let mut sim = open(Nature, "");
    for (name, entry, fault) in [
        (" ", "", "needs a name"),
        ("orange FLOWER", "", "already"),
        ("A", "hot=5 cold=4", "only 8 neighbours"),
        ("A", "near=5,4", "at most 8"),
        ("A", "garden=many", "five counts"),
        ("A", "pattern=11/11", "one *"),
    ] {
        assert_refused(record(&mut sim.clone(), name, entry), fault);
    }
    assert_refused(sim.enter("notebook", Some("9,day")), "no entry");
    let name = "<b>a, b; 100%3B</b>";
    record(&mut sim, name, "time=night").unwrap();
    assert_eq!(sim.panels()[0].0.lines[1].0, format!("{name}: a flower, with night"));
    for at in 2..120 {
        record(
            &mut sim,
            &format!("{at:040}"),
            "near=1,1,1,1,1 pattern=11111/22222/33*33/44444/55555",
        )
        .unwrap();
    }
    assert_refused(record(&mut sim, "One more", ""), "at most 120");
    assert_eq!(Simulation::open(Nature, &sim.saved(), &[]).unwrap().panels(), sim.panels());
}

#[test]
fn removing_an_entry_leaves_the_others_as_they_were() {
    let mut sim = open(Nature, "");
    record(&mut sim, "Blue", "heat=cold").unwrap();
    tend(&mut sim, "flower:0 hot:0 flower:1 cold:1 flower:2 cold:2");
    ripen(&mut sim);
    tend(&mut sim, "harvest:2");
    sim.act("remove", 0).unwrap();
    assert!(tile(&sim, 0).contains(": flower, ripe") && tile(&sim, 1).contains("Blue, ripe"));
    assert!(sim.panels()[0].0.lines[0].0.ends_with("(harvested)"));
    assert_refused(sim.act("remove", 1), "no such entry");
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
    sim.act("harvest", 0).unwrap();
    assert!(sim.goals()[0].is_met());
}
