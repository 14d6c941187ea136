//! Prints what an export holds, and its shortfall for any goals. For trying files by hand:
//! `cargo run -p towerwright-engine --example read_export -- tool_export.json ad:ancestral`

use std::{error::Error, process::ExitCode};

use towerwright_engine::tower::{Account, Edition, GameExport, Goal, Plan};

fn main() -> ExitCode {
    report().map_or_else(
        |error| {
            eprintln!("{error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn report() -> Result<(), Box<dyn Error>> {
    let mut args = std::env::args().skip(1);
    let path = args.next().ok_or("usage: read_export FILE [GOAL...]")?;
    let name = path.rsplit(['/', '\\']).next();
    let import = GameExport::read(&std::fs::read(&path)?, name)?.import(&Account::default());
    import.changes.iter().for_each(|change| println!("{}: {}", change.what, change.after));
    import.warnings.iter().for_each(|warning| println!("warning: {warning}"));
    let rules = Edition::Live.rules();
    let goals = args.map(|text| Goal::read(rules, &text)).collect::<Result<Vec<_>, _>>()?;
    Plan::new(rules, &import.account, &goals)?.goals.iter().for_each(|g| println!("{}", g.working));
    Ok(())
}
