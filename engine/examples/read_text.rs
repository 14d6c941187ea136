//! Prints what a file of battle reports, or a pull log, holds. For trying files by hand:
//! `cargo run -p towerwright-engine --example read_text -- reports|pulls FILE`

use std::error::Error;

use towerwright_engine::tower::{Account, PullLog, Reports};

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let faults = match args.as_slice() {
        [kind, path] if kind == "reports" => {
            let reports = Reports::read(&std::fs::read(path)?)?;
            reports.runs.iter().for_each(|run| println!("{run:?}"));
            reports.faults
        }
        [kind, path] if kind == "pulls" => {
            let log = PullLog::read(&std::fs::read(path)?)?;
            log.new_to(&Account::default()).iter().for_each(|entry| println!("{entry:?}"));
            log.faults
        }
        _ => return Err("usage: read_text reports|pulls FILE".into()),
    };
    if faults.is_empty() { Ok(()) } else { Err(faults.join(" ").into()) }
}
