//! Prints the blueprints in a file of The Perfect Tower II's strings, and then one string for them all.
//! For trying files by hand: `cargo run -p towerwright-engine --example read_blueprints -- FILE`

use towerwright_engine::tpt2::blueprint;

fn main() -> Result<(), String> {
    let path = std::env::args().nth(1).ok_or("usage: read_blueprints FILE")?;
    let bytes = std::fs::read(path).map_err(|error| error.to_string())?;
    let reading = blueprint::read(bytes).map_err(|error| error.to_string())?;
    for one in &reading.blueprints {
        println!("{}\t{}", one.name, one.ids.join(" "));
    }
    println!("{}", blueprint::write(&reading.blueprints));
    if reading.seems_cut_off {
        eprintln!("The last id seems to be cut off.");
    }
    Ok(())
}
