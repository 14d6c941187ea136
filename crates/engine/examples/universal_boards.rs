//! Searches for better Universal boards, and rewrites their table. A stored board gives way only to a
//! better one.
//!
//! `cargo run --profile solver -p towerwright-engine --example universal_boards 7 60` searches with the
//! seed 7, for 60 seconds where there is no step limit and less where there is one.

use std::{error::Error, fs};

use towerwright_engine::{
    Job, Named,
    tpt2::{
        Experiment,
        lab::{
            Saved, Simulation, State,
            universal::{Aim, Search},
        },
    },
};

const TABLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/data/tpt2/lab/universal_boards.csv");

/// A tile set, an aim and a step limit.
type Case = (&'static str, Aim, Option<u32>);

fn open((tiles, _, steps): Case, board: &str) -> Option<Simulation> {
    let steps = steps.map_or(String::new(), |steps| steps.to_string());
    let fields = [("tiles", tiles), ("steps", &steps), ("board", board)];
    let saved = Saved::from(fields.map(|(key, text)| (key.to_owned(), text.to_owned())));
    Simulation::open(Experiment::Universal, &saved, &[]).ok()
}

/// Gravity and hits, unless the board is not allowed or the ball enters a blank.
fn run(case: Case, board: &str) -> Option<[f64; 2]> {
    let figures = |board: &str| {
        let simulation = open(case, board)?;
        let State::Universal(universal) = simulation.state() else { return None };
        let (ball, _) = universal.whole_run();
        Some([ball.gravity(), ball.hits.into()])
    };
    figures(board).filter(|found| figures(&board.replace('.', "+")) == Some(*found))
}

fn main() -> Result<(), Box<dyn Error>> {
    let argument = |position| std::env::args().nth(position).ok_or("Give a seed and the seconds.");
    let (seed, seconds): (u64, f64) = (argument(1)?.parse()?, argument(2)?.parse()?);
    let limits = || (1..=10).map(|level| Some(level * 10)).chain([None]);
    let cases: Vec<Case> = ["2021", "2022"]
        .into_iter()
        .flat_map(|tiles| Aim::all().iter().map(move |aim| (tiles, *aim)))
        .flat_map(|(tiles, aim)| limits().map(move |steps| (tiles, aim, steps)))
        .collect();
    let stored = fs::read_to_string(TABLE)?;
    let mut boards: Vec<String> =
        stored.lines().skip(1).filter_map(|row| row.rsplit(',').next()).map(Into::into).collect();
    // With the 2021 tiles, the lowest board is the highest with its orbs swapped.
    for case @ (.., aim, steps) in
        cases.iter().filter(|case| (case.0, case.1) != ("2021", Aim::Lowest))
    {
        let blank = open(*case, &". . . . . . ./".repeat(7)).ok_or("no blank board")?;
        let share = steps.map_or(1.0, |steps| f64::from(steps) / 2000.0);
        let found =
            Search::for_gravity(&blank, *aim, seconds * share)?.with_seed(seed).start().finish();
        eprintln!("{case:?}: {} hits, {:.2} G", found.hits, found.gravity);
        boards.push(found.board.replace(',', " "));
    }
    boards.extend(boards.clone().iter().map(|board| board.replace('+', "-")));
    let mut table = "tiles,aim,steps,hits,gravity,board\n".to_owned();
    for case @ (tiles, aim, steps) in cases {
        let side = if aim == Aim::Highest { 1.0 } else { -1.0 };
        let runs = boards.iter().filter_map(|board| Some((run(case, board)?, board)));
        let best =
            runs.reduce(|best, new| if (new.0[0] - best.0[0]) * side > 0.0 { new } else { best });
        let ([gravity, hits], board) = best.ok_or("no board")?;
        let (aim, steps) = (aim.slug(), steps.map_or(String::new(), |steps| steps.to_string()));
        table += &format!("{tiles},{aim},{steps},{hits},{gravity:.2},{board}\n");
    }
    Ok(fs::write(TABLE, table)?)
}
