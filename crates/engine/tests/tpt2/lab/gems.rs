use towerwright_engine::{
    amount::grouped,
    tpt2::{
        Experiment::Gems,
        lab::{Action, LabError, Simulation},
    },
};

use super::{goals, open, price, reading};
use crate::assert_close;

const FULL: u32 = (1 << 25) - 1;

fn play_a_stack(sim: &mut Simulation) {
    sim.act(Action::Greedy).unwrap();
    sim.advance(365.0 * 86_400.0).unwrap();
}

#[test]
fn burnside_gives_the_number_of_boards_that_we_state() {
    let fixed = |symmetry: usize| {
        let image = |cell: usize| {
            let start = (cell / 5, if symmetry < 4 { cell % 5 } else { 4 - cell % 5 });
            let (row, column) = (0..symmetry % 4).fold(start, |(row, column), _| (column, 4 - row));
            row * 5 + column
        };
        let leads = |cell: &usize| {
            std::iter::successors(Some(*cell), |other| Some(image(*other))).take(4).min()
                == Some(*cell)
        };
        1u64 << (0..25).filter(leads).count()
    };
    let boards = (0..8).map(fixed).sum::<u64>() / 8;
    assert_eq!(boards, 4_211_744);
    assert!(open(Gems, "").explanation().0.concat().contains(&grouped(boards)));
}

#[test]
fn a_click_reaches_a_cross_and_stops_at_the_edges() {
    for cell in 0..25usize {
        let mut sim = open(Gems, "tool=roll gem=100");
        sim.act(Action::Tap(cell)).unwrap();
        assert_eq!(sim.act(Action::Tap(cell)), Err(LabError::StillRolling));
        assert_eq!((sim.is_busy(), reading(&sim, "gems")), (true, 0.0));
        sim.advance(15.0).unwrap();
        let cross = (0..25usize)
            .filter(|other| (other / 5).abs_diff(cell / 5) + (other % 5).abs_diff(cell % 5) <= 1);
        assert_eq!(sim.number("board"), Some(cross.map(|other| f64::from(1 << other)).sum()));
        assert!(!sim.is_busy());
    }
}

#[test]
fn clicks_follow_the_chances_and_rolls_take_1_to_15_seconds() {
    const CLICKS: u32 = 3000;
    // The clicked tile, the one above it and one out of reach are gems; the one to its left is not.
    let board = (1 << 12 | 1 << 7 | 1).to_string();
    let (mut sim, mut gems, mut times) =
        (open(Gems, "tool=roll gem=30 lock=60"), [0.0; 4], Vec::new());
    for _ in 0..CLICKS {
        sim.enter("board", Some(&board)).unwrap();
        sim.act(Action::Tap(12)).unwrap();
        times.push(sim.text("rolling").split('_').nth(12).unwrap().parse::<f64>().unwrap());
        sim.advance(15.0).unwrap();
        for (count, cell) in gems.iter_mut().zip([12, 7, 11, 0]) {
            *count +=
                f64::from(sim.number("board").unwrap() as u32 >> cell & 1) / f64::from(CLICKS);
        }
    }
    for (share, chance) in gems.into_iter().zip([0.3, 0.6 + 0.4 * 0.3, 0.3, 1.0]) {
        assert!((share - chance).abs() < 0.03, "{gems:?}");
    }
    assert!(times.iter().all(|time| (1.0..=15.0).contains(time)));
    assert!((times.iter().sum::<f64>() / f64::from(CLICKS) - 8.0).abs() < 0.3);
}

#[test]
fn greedy_play_takes_about_14_clicks_a_board_and_stops_with_each_stack() {
    let mut sim = open(Gems, "gem=70 lock=70");
    assert_eq!(goals(&sim), ["1 Stack (9 grids)", "5 Stacks (45 grids)"]);
    for stacks in 1..=200 {
        play_a_stack(&mut sim);
        assert_eq!((sim.number("stacks"), sim.is_busy()), (Some(stacks.into()), false));
        assert_eq!(sim.goals()[1].is_met(), stacks >= 5);
    }
    let clicks = reading(&sim, "clicks") / 1800.0;
    assert!((clicks - 14.2).abs() < 0.5, "{clicks}");
}

#[test]
fn greedy_play_is_the_same_second_by_second_and_gives_up_on_poor_chances() {
    let mut long = open(Gems, "complete-level=20 income=0");
    long.act(Action::Greedy).unwrap();
    let mut short = long.clone();
    long.advance(700.0).unwrap();
    (0..700).for_each(|_| short.advance(1.0).unwrap());
    assert_eq!((long.readings(), long.text("board")), (short.readings(), short.text("board")));
    let mut poor = open(Gems, "gem=5 lock=0");
    play_a_stack(&mut poor);
    assert_eq!((reading(&poor, "clicks"), poor.is_busy()), (5000.0, false));
    assert_eq!(open(Gems, "gem=0").act(Action::Greedy), Err(LabError::NoGemChance));
}

#[test]
fn a_copied_board_counts_only_once_it_is_rolled_and_the_next_comes_after_the_wait() {
    let mut sim = open(Gems, "tool=copy gem=100 roll-most=1 wait=2 prestige-wait=9");
    sim.act(Action::Invert).unwrap();
    sim.advance(60.0).unwrap();
    sim.act(Action::Tap(3)).unwrap();
    assert_eq!(["board", "boards"].map(|key| sim.number(key).unwrap()), [f64::from(FULL - 8), 0.0]);
    sim.enter("tool", Some("roll")).unwrap();
    sim.act(Action::Tap(3)).unwrap();
    sim.advance(2.09).unwrap();
    assert_eq!(sim.act(Action::Tap(3)), Err(LabError::BoardDone));
    sim.advance(0.02).unwrap();
    assert_eq!(["gems", "boards"].map(|name| reading(&sim, name)), [0.0, 1.0]);
}

#[test]
fn the_grinder_gives_its_seconds_times_its_rate_and_has_two_chances() {
    let mut one = open(Gems, "stacks=1 keep-level=4 keep-each=0 prestige-grind=3 prestige-dust=2");
    one.act(Action::Grind).unwrap();
    assert_eq!(one.act(Action::Grind), Err(LabError::StillGrinding));
    one.advance(3600.0).unwrap();
    assert_close(reading(&one, "dust"), (60.0 + 12.0) * (1.0 + 4.0));
    assert_eq!(one.act(Action::Grind), Err(LabError::NoStack));
    let mut many = open(Gems, "stacks=1000 keep-level=30");
    for _ in 0..1000 {
        many.act(Action::Grind).unwrap();
        many.advance(60.0).unwrap();
    }
    assert!((reading(&many, "stacks") - 300.0).abs() < 50.0);
    // Half of all boards come free, so each that is played brings one more on average.
    let mut lucky = open(Gems, "gem=100 lock=100 complete-level=50");
    let mut plain = open(Gems, "gem=100 lock=100");
    let [lucky, plain] = [&mut lucky, &mut plain].map(|sim| {
        (0..100).for_each(|_| play_a_stack(sim));
        reading(sim, "clicks") / (reading(sim, "stacks") * 9.0 + reading(sim, "boards"))
    });
    assert!((lucky / plain - 0.5).abs() < 0.06, "{lucky} {plain}");
}

#[test]
fn upgrades_add_to_the_chances_and_prestiges_have_their_caps() {
    let mut sim = open(Gems, "gem=98 lock=40 balance=1M");
    assert_eq!((sim.buy("gem-level", 5), sim.buy("lock-level", 5)), (Ok(2), Ok(5)));
    assert_eq!(price(&sim, "gem-level"), Err(LabError::UpgradeAtCap));
    assert_close(reading(&sim, "lock-chance"), 0.45);
    for key in ["prestige-start", "prestige-wait"] {
        sim.choose(key).unwrap();
        assert!(sim.upgrades().iter().all(|upgrade| upgrade.level == 1.0));
    }
    for (option, label, cap) in [
        ("wait", "Shorter wait", 9),
        ("grind", "Longer grinding", 30),
        ("dust", "More dust", 30),
        ("start", "Higher start", 30),
    ] {
        let key = format!("prestige-{option}");
        let mut sim = open(Gems, &format!("balance=1M {key}={}", cap - 1));
        sim.choose(&key).unwrap();
        assert_eq!(sim.choose(&key), Err(LabError::PrestigeAtCap(label)));
    }
}

#[test]
fn it_plays_to_its_first_goal() {
    let mut sim = open(Gems, "");
    sim.act(Action::Greedy).unwrap();
    sim.advance(3600.0).unwrap();
    assert!(sim.goals()[0].is_met());
}
