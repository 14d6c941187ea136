//! Prints what a file of runs, pulls, modules or relics holds. For trying files by hand:
//! `cargo run -p towerwright-engine --example read_text -- reports|pulls|sheet|tracker|relics FILE`

use std::error::Error;

use towerwright_engine::{
    Named,
    tower::{Account, ModuleType, PullLog, RunFile, Sheet, TowerError, TowerFile},
    utd::{RelicSheet, Rules},
};

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let errors = match args.as_slice() {
        [kind, path] if kind == "reports" => {
            let file = RunFile::read(&std::fs::read(path)?)?.ok_or("This holds no run.")?;
            file.runs.iter().for_each(|run| println!("{run:?}"));
            texts(&[file.errors, file.bad_values].concat())
        }
        [kind, path] if kind == "pulls" => {
            print_pulls(&PullLog::read(&std::fs::read(path)?)?.ok_or("This is no pull log.")?)
        }
        [kind, path] if kind == "sheet" => {
            print_sheet(&Sheet::read(&std::fs::read(path)?)?.ok_or("This is no inventory sheet.")?)?
        }
        [kind, path] if kind == "tracker" => match TowerFile::read(&std::fs::read(path)?, None)? {
            TowerFile::Tracker(backup) => {
                [print_pulls(&backup.pulls), print_sheet(&backup.modules)?].concat()
            }
            _ => return Err("This is no tracker's backup.".into()),
        },
        [kind, path] if kind == "relics" => {
            let sheet = RelicSheet::read(&std::fs::read(path)?, &Rules::default())?;
            let sheet = sheet.ok_or("This is no sheet of relics.")?;
            sheet.relics.iter().for_each(|relic| println!("{relic}"));
            sheet.warnings()
        }
        _ => return Err("usage: read_text reports|pulls|sheet|tracker|relics FILE".into()),
    };
    if errors.is_empty() { Ok(()) } else { Err(errors.join(" ").into()) }
}

fn print_pulls(log: &PullLog) -> Vec<String> {
    log.new_to(&Account::default()).iter().for_each(|entry| println!("{entry:?}"));
    texts(&log.errors)
}

fn print_sheet(sheet: &Sheet) -> Result<Vec<String>, TowerError> {
    let import = sheet.import(&Account::default(), sheet.is_partial())?;
    print!("{}\n{}", sheet.summary(), import.account.inventory_csv());
    for &module_type in ModuleType::all() {
        println!("{module_type}: {:?}", import.account.slots[module_type]);
    }
    import.warnings.iter().for_each(|warning| eprintln!("{warning}"));
    Ok(texts(&sheet.errors))
}

fn texts(errors: &[impl ToString]) -> Vec<String> {
    errors.iter().map(ToString::to_string).collect()
}
