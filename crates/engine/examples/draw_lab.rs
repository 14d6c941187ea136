//! Prints an experiment's drawing as a web page, to look at without building the app.
//!
//! `draw_lab neutral essencer=12 +30 expand tap:4` enters a field, lets 30 seconds pass, presses a
//! button and taps a cell.

use std::error::Error;

use towerwright_engine::tpt2::lab::{Saved, Simulation, scene::WIDTH};

const STYLES: [&str; 2] =
    [include_str!("../../../style/theme.css"), include_str!("../../../style/scene.css")];

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let mut simulation =
        Simulation::open(arguments.next().unwrap_or_default().parse()?, &Saved::new(), &[])?;
    for step in arguments {
        match (step.strip_prefix('+'), step.split_once('='), step.split_once(':')) {
            (Some(seconds), ..) => simulation.advance(seconds.parse()?)?,
            (_, Some((key, text)), _) => simulation.enter(key, Some(text))?,
            (.., Some((key, at))) => drop(simulation.act(key, at.parse()?)?),
            _ => drop(simulation.act(&step, 0)?),
        }
    }
    let scene = simulation.scene();
    println!("<meta charset=utf-8><style>{}</style><p>{}", STYLES.concat(), simulation.headline());
    println!("<div class=scene><svg viewBox='0 0 {WIDTH} {}'>", scene.height);
    for mark in scene.paths.iter().chain(&scene.texts) {
        let (class, content) =
            (format!("{} {}", mark.ink.0, mark.style.0), mark.content.replace('<', "&lt;"));
        match mark.at {
            Some((x, y)) => println!("<text class='{class}' x={x} y={y}>{content}</text>"),
            None => println!("<path class='{class}' d='{content}' />"),
        }
    }
    println!("</svg></div>");
    Ok(())
}
