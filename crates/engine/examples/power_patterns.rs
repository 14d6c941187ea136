//! Searches on from each full grid that the power search starts from, and rewrites their table.
//!
//! `cargo run --profile solver -p towerwright-engine --example power_patterns 7 60` searches with the
//! seed 7, for about 60 seconds each.

use std::{error::Error, fs};

use towerwright_engine::{
    Job, Named,
    tpt2::{
        power::{Component, Conditions, Layout, Search},
        town::Town,
    },
};

const TABLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/data/tpt2/power/patterns.csv");

fn main() -> Result<(), Box<dyn Error>> {
    let argument = |position| std::env::args().nth(position).ok_or("Give a seed and the seconds.");
    let (seed, seconds): (u64, u32) = (argument(1)?.parse()?, argument(2)?.parse()?);
    let mut table = "fuel,layout\n".to_owned();
    for row in fs::read_to_string(TABLE)?.lines().skip(1) {
        let (fuel, layout) = row.split_once(',').ok_or("A row has a fuel and a layout.")?;
        let own: Layout = layout.parse()?;
        let mut search = Search {
            seed,
            slices: seconds * 1000,
            ..Search::new(Conditions::new(&Town::default()))
        };
        for &unused in Component::all().iter().filter(|component| own.count(**component) == 0) {
            search.max_counts.set(unused, Some(0.0));
        }
        let found = Search { own, ..search }.start().finish();
        eprintln!("{fuel}: {} a tick", found.power);
        table += &format!("{fuel},{}\n", found.layout);
    }
    Ok(fs::write(TABLE, table)?)
}
