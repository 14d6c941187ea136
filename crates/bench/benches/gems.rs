//! Solves the Gems experiment in full, checks that against independent answers, and measures what following
//! the quick advice costs. Arguments such as `70/70` choose the gem and lock chances.

use std::time::Instant;

use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus as Rng;
use towerwright_engine::{
    Job,
    tpt2::{
        Experiment,
        lab::{
            Reading, Simulation,
            gems::{self, Position, Solution, Solve},
        },
    },
};

const FULL: u32 = (1 << 25) - 1;
/// Only the first and last were used to fit the advice.
const CHANCES: [&str; 9] =
    ["50/50", "50/100", "52/90", "60/60", "70/70", "80/55", "90/90", "98/60", "100/100"];
/// At 70/70, from value iteration over all 2^25 boards by another program.
const INDEPENDENT: [(u32, &str); 3] =
    [(0, "13.069"), (FULL ^ 1 << 12, "2.163"), (FULL ^ 1, "1.788")];
const CLICKS_OF_ADVICE: usize = 1500;

fn value(readings: &[Reading], name: &str) -> f64 {
    readings.iter().find(|reading| reading.name == name).expect("a figure").value
}

/// A click's cost is what optimal play takes after it, less what it took before. The sum of those over a
/// game has the mean of the extra clicks, with far less noise than counting them has.
fn cost_of_advice(simulation: &mut Simulation, solution: &Solution) -> String {
    let mut rng = Rng::seed_from_u64(1);
    let [gem, lock] = ["gem", "lock"].map(|key| simulation.number(key).expect("a chance") / 100.0);
    let left = |board| solution.clicks_left(board).expect("a whole solution");
    let (mut games, mut times, mut misses) = (Vec::new(), Vec::new(), 0.0);
    while times.len() < CLICKS_OF_ADVICE {
        let (mut board, mut extra) = (0, 0.0);
        while board != FULL {
            simulation.enter_number("board", board.into()).expect("a board");
            let (position, started) = (Position::of(simulation).expect("at rest"), Instant::now());
            let hint = position.hint(None);
            times.push(started.elapsed().as_secs_f64() * 1e3);
            misses += (value(&hint.readings, "clicks-left") - left(board)).powi(2);
            let tile = value(&hint.readings, "best-tile") as usize - 1;
            let (mut outcomes, mut next) = (vec![(board, 1.0)], board);
            for cell in (0..25usize)
                .filter(|cell| (cell / 5).abs_diff(tile / 5) + (cell % 5).abs_diff(tile % 5) < 2)
            {
                let may_lock = cell != tile && board >> cell & 1 == 1;
                let (bit, chance) =
                    (1 << cell, if may_lock { lock + (1.0 - lock) * gem } else { gem });
                let both = |(board, odds): (u32, f64)| {
                    [(board | bit, odds * chance), (board & !bit, odds * (1.0 - chance))]
                };
                outcomes = outcomes.into_iter().flat_map(both).collect();
                next = if rng.random::<f64>() < chance { next | bit } else { next & !bit };
            }
            extra += 1.0 + outcomes.iter().map(|(board, odds)| odds * left(*board)).sum::<f64>()
                - left(board);
            board = next;
        }
        games.push(100.0 * extra / left(0));
    }
    let count = games.len() as f64;
    let mean = games.iter().sum::<f64>() / count;
    let error = 2.0 * games.iter().map(|game| (game - mean).powi(2)).sum::<f64>().sqrt() / count;
    times.sort_by(f64::total_cmp);
    format!(
        "advice costs {mean:.2} ± {error:.2}% more, is off by {:.2} clicks, takes {:.1} ms",
        (misses / times.len() as f64).sqrt(),
        times[times.len() / 2]
    )
}

fn main() {
    let chosen: Vec<String> =
        std::env::args().filter(|arg| arg.starts_with(char::is_numeric)).collect();
    let usual = CHANCES.map(String::from).to_vec();
    for chances in if chosen.is_empty() { usual } else { chosen } {
        let (gem, lock) = chances.split_once('/').expect("chances like 70/70");
        let mut simulation =
            Simulation::open(Experiment::Gems, &Default::default(), &[]).expect("a new one");
        for (key, text) in [("gem", gem), ("lock", lock)] {
            simulation.enter(key, Some(text)).expect("a chance");
        }
        let started = Instant::now();
        let solution = Solve::of(&simulation).expect("some gems").start().finish();
        let (seconds, bounds) = (started.elapsed().as_secs_f64(), solution.bounds);
        println!(
            "gems-{chances:<8}{seconds:>6.1} s   {:.4} clicks, within {:.3}% after {} sweeps",
            bounds.clicks,
            100.0 * bounds.gap,
            solution.sweeps
        );
        for (board, clicks) in INDEPENDENT.into_iter().filter(|_| chances == "70/70") {
            assert_eq!(format!("{:.3}", solution.clicks_left(board).expect("whole")), clicks);
            println!("    matches the independent {clicks}");
        }
        let upgrades = Solve::upgrades(&simulation).into_iter().flatten();
        let upgrades: Vec<Solution> = upgrades.map(|solve| solve.start().finish()).collect();
        println!("    with both upgrades {:.1} s", started.elapsed().as_secs_f64());
        let all: Vec<&Solution> = upgrades.iter().chain([&solution]).collect();
        let [quick, solved] =
            [&[], &all[..]].map(|solutions| gems::outlook(&simulation, solutions).expect("gems"));
        let pair = |(quick, solved): (&Reading, &Reading)| {
            format!("{} {:.3} for {:.3}", quick.name, quick.value, solved.value)
        };
        let pairs: Vec<String> = quick.readings.iter().zip(&solved.readings).map(pair).collect();
        if !pairs.is_empty() {
            println!(
                "    estimates {}\n    {}",
                pairs.join(", "),
                cost_of_advice(&mut simulation, &solution)
            );
        }
    }
}
