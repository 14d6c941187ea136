//! Prints what a file of battle reports, a pull log or a sheet holds. For trying files by hand:
//! `cargo run -p towerwright-engine --example read_text -- reports|pulls|sheet|relics FILE`

use std::error::Error;

use towerwright_engine::{
    Named,
    tower::{Account, BattleReports, ModuleType, PullLog, Sheet},
    utd::{RelicSheet, Rules},
};

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let errors = match args.as_slice() {
        [kind, path] if kind == "reports" => {
            let reports = BattleReports::read(&std::fs::read(path)?)?;
            reports.runs.iter().for_each(|run| println!("{run:?}"));
            texts(&reports.errors)
        }
        [kind, path] if kind == "pulls" => {
            let log = PullLog::read(&std::fs::read(path)?)?;
            log.new_to(&Account::default()).iter().for_each(|entry| println!("{entry:?}"));
            texts(&log.errors)
        }
        [kind, path] if kind == "sheet" => {
            let sheet = Sheet::read(&std::fs::read(path)?)?.ok_or("This is no inventory sheet.")?;
            let import = sheet.import(&Account::default(), sheet.is_partial())?;
            print!("{}\n{}", sheet.summary(), import.account.inventory_csv());
            ModuleType::all().iter().for_each(|module_type| {
                println!("{module_type}: {:?}", import.account.slots[*module_type])
            });
            import.warnings.iter().for_each(|warning| eprintln!("{warning}"));
            texts(&sheet.errors)
        }
        [kind, path] if kind == "relics" => {
            let sheet = RelicSheet::read(&std::fs::read(path)?, &Rules::default())?;
            let sheet = sheet.ok_or("This is no sheet of relics.")?;
            sheet.relics.iter().for_each(|relic| println!("{relic}"));
            sheet.warnings()
        }
        _ => return Err("usage: read_text reports|pulls|sheet|relics FILE".into()),
    };
    if errors.is_empty() { Ok(()) } else { Err(errors.join(" ").into()) }
}

fn texts(errors: &[impl ToString]) -> Vec<String> {
    errors.iter().map(ToString::to_string).collect()
}
