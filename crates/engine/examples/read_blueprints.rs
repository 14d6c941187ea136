//! Prints the blueprints in a file of The Perfect Tower II's strings, and then one string for them all.
//! For trying files by hand: `cargo run -p towerwright-engine --example read_blueprints -- FILE`

use towerwright_engine::tpt2::blueprint::{self, Blueprint};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = std::env::args().nth(1).ok_or("usage: read_blueprints FILE")?;
    let pasted = blueprint::read(std::fs::read(path)?)?;
    for Blueprint { name, ids } in &pasted.blueprints {
        println!("{name}\t{}", ids.join(" "));
    }
    println!("{}", blueprint::write(&pasted.blueprints));
    if pasted.seems_cut_off {
        eprintln!("The last id seems to be cut off.");
    }
    Ok(())
}
