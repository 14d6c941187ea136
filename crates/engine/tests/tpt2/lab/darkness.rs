use towerwright_engine::tpt2::{
    Experiment::Darkness,
    lab::{Action, LabError, PrestigeNeed, Reward, Simulation},
};

use super::{goals, open, reading};
use crate::assert_close;

#[test]
fn its_goals_and_ladders_are_the_published_ones() {
    assert_eq!(
        goals(&open(Darkness, "")),
        [5, 15, 30, 50, 75, 6, 6].map(|count| format!("{count} Particles"))
    );
    for (index, particles, reward) in
        [(5, 3_527_687, Reward::Damage(200)), (6, 3_455_645, Reward::Resistance(99))]
    {
        let [short, enough] = [particles - 1, particles]
            .map(|held| open(Darkness, &format!("particles={held}")).goals().remove(index));
        assert!(short.reward == reward && !short.is_met() && enough.is_met());
    }
}

#[test]
fn the_signal_grows_with_aim_and_nearness_and_the_filter_lifts_it_from_the_noise() {
    let signal = |entries: &str| reading(&open(Darkness, entries), "signal");
    let aims =
        [0, 15, 345, 30, 180].map(|direction| signal(&format!("place=0_30 direction={direction}")));
    assert_eq!(aims, [0.5, 0.25, 0.25, 0.0, 0.0]);
    assert_eq!(
        [signal("place=0_10"), signal("place=0_30 direction=30 scan-angle=6")],
        [0.75, 0.25]
    );
    for (more, is_clear) in [("", false), ("filter=100", true), ("noise-reduction=3", true)] {
        let sim = open(Darkness, &format!("place=0_30 direction=15 {more}"));
        assert_eq!(
            (sim.headline().contains("25% comes from 30 m"), reading(&sim, "signal")),
            (is_clear, 0.25)
        );
    }
}

#[test]
fn travel_and_the_wave_agree_with_small_steps() {
    for (direction, seconds) in [(19, 7.0), (50, 11.0), (19, 40.0), (250, 40.0)] {
        let (east, north) = f64::from(direction).to_radians().sin_cos();
        let (mut place, mut phase) = ((6.0, 17.0), 0.0);
        for _ in 0..(seconds * 1000.0) as u32 {
            let next = (place.0 - east * 0.0025, place.1 - north * 0.0025);
            place = if f64::hypot(next.0, next.1) <= 30.0 { next } else { place };
            phase += (2.0 - 1.7 * (place.0.hypot(place.1) / 30.0).powi(2)) / 1000.0;
        }
        let mut sim = open(Darkness, &format!("direction={direction} speed=100 radar=99"));
        sim.advance(seconds).unwrap();
        assert!((reading(&sim, "distance") - place.0.hypot(place.1)).abs() < 0.01);
        assert!((sim.number("phase").unwrap() - phase.fract()).abs() < 0.01);
    }
}

#[test]
fn a_particle_comes_into_sight_and_reach_and_is_then_passed() {
    let mut sim = open(Darkness, "place=0_20 speed=40");
    for (seconds, words) in [
        (1.0, "from 19 m"),
        (14.0, "5 m away at 0°"),
        (4.0, "within reach"),
        (5.0, "4 m away at 180°"),
        (99.0, "at the edge"),
    ] {
        sim.advance(seconds).unwrap();
        assert!(sim.headline().contains(words), "{}", sim.headline());
        assert_eq!(sim.clone().act(Action::Collect).is_ok(), words == "within reach");
    }
    assert_eq!(sim.act(Action::Collect), Err(LabError::OutOfReach { reach: 2.0 }));
}

#[test]
fn expected_particles_and_catches_match_enumeration_and_play() {
    let outcomes: Vec<(u32, f64)> = (0..8)
        .map(|hits| {
            let rolls = [(2, 0.5), (3, 0.25), (4, 0.1)].into_iter().enumerate();
            rolls.fold((1, 1.0), |(size, odds), (index, (multiple, chance))| {
                match hits >> index & 1 {
                    1 => (size * multiple, odds * chance),
                    _ => (size, odds * (1.0 - chance)),
                }
            })
        })
        .collect();
    fn catches(outcomes: &[(u32, f64)], lack: u32) -> f64 {
        let rest = |size: u32| if size < lack { catches(outcomes, lack - size) } else { 0.0 };
        outcomes.iter().map(|(size, odds)| odds * (1.0 + rest(*size))).sum()
    }
    let mean: f64 = outcomes.iter().map(|(size, odds)| f64::from(*size) * odds).sum();
    let mut lucky = open(Darkness, "prestige-chance=5 reach=99");
    assert_close(reading(&lucky, "per-catch"), mean);
    assert_close(reading(&lucky, "catches"), catches(&outcomes, 5));
    (0..2000).for_each(|_| drop(lucky.act(Action::Collect)));
    assert!((reading(&lucky, "particles") / 2000.0 - mean).abs() < 0.25);
    let mut certain = open(Darkness, "prestige-chance=50 place=0");
    certain.act(Action::Collect).unwrap();
    assert_eq!(reading(&certain, "particles"), 24.0);
}

#[test]
fn prestiges_add_up_and_spend_their_particles() {
    let mut ready = open(
        Darkness,
        "particles=100 prestige-first=100 prestige-growth=1 prestige-need=3 scan-angle=2 balance=1e4",
    );
    ready.choose("prestige-need").unwrap();
    assert_eq!([ready.number("particles"), ready.number("scan-angle")], [Some(6.0), Some(0.0)]);
    assert_eq!(
        ready.choose("prestige-radar"),
        Err(LabError::PrestigeNeeds(PrestigeNeed::Particles(92.0)))
    );
    assert_eq!(reading(&open(Darkness, "prestige-distance=4 direction=180"), "distance"), 26.0);
    let is_seen = |level: u32| {
        open(Darkness, &format!("place=0_8 prestige-radar={level}"))
            .headline()
            .contains("on the radar")
    };
    assert!(is_seen(4) && !is_seen(3));
}

/// The direction and speed that reach the particle in a minute, from the readings alone.
fn course(sim: &Simulation) -> [f64; 2] {
    let facing = |direction: u32| {
        let mut turned = sim.clone();
        turned.enter_number("direction", direction.into()).unwrap();
        let readings = turned.readings();
        (readings[1].value, [direction.into(), (readings[3].value / 1.5).round()])
    };
    (0..360).map(facing).max_by(|a, b| a.0.total_cmp(&b.0)).unwrap().1
}

#[test]
fn it_plays_to_its_first_goal() {
    let (mut sim, mut courses) = (open(Darkness, ""), Vec::new());
    while !sim.goals()[0].is_met() {
        let [direction, speed] = course(&sim);
        sim.enter_number("direction", direction).unwrap();
        sim.enter_number("speed", speed).unwrap();
        sim.advance(60.0).unwrap();
        sim.act(Action::Collect).unwrap();
        courses.push([direction, speed]);
    }
    assert_eq!(courses, [[19.0, 12.0], [218.0, 13.0], [312.0, 14.0], [332.0, 11.0], [83.0, 16.0]]);
}
