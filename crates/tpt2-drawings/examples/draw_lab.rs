//! Prints an experiment's drawing as a web page, to look at without building the app.
//!
//! `cargo run -p towerwright-tpt2-drawings --example draw_lab -- neutral essencer=12 +30 expand` enters
//! a field, lets 30 seconds pass and does an action, which goes by its variant's name in any case.
//! `tap:4` taps a cell.

use std::error::Error;

use towerwright_engine::tpt2::lab::{Action, LabError, Saved, Simulation};
use towerwright_tpt2_drawings::{WIDTH, draw};

const STYLES: [&str; 2] =
    [include_str!("../../../style/theme.css"), include_str!("../../../style/scene.css")];

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let mut simulation =
        Simulation::open(arguments.next().unwrap_or_default().parse()?, &Saved::new(), &[])?;
    for step in arguments {
        match (step.strip_prefix('+'), step.split_once('='), step.strip_prefix("tap:")) {
            (Some(seconds), ..) => simulation.advance(seconds.parse()?)?,
            (_, Some((key, text)), _) => simulation.enter(key, Some(text))?,
            (.., Some(cell)) => drop(simulation.act(Action::Tap(cell.parse()?))?),
            _ => {
                let is_named = |action: &Action| format!("{action:?}").eq_ignore_ascii_case(&step);
                simulation
                    .act(Action::PLAIN.into_iter().find(is_named).ok_or(LabError::NoSuchAction)?)?;
            }
        }
    }
    let scene = draw(&simulation);
    println!("<meta charset=utf-8><style>{}</style><p>{}", STYLES.concat(), simulation.headline());
    println!("<div class=scene><svg viewBox='0 0 {WIDTH} {}'>", scene.height);
    for mark in scene.paths.iter().chain(&scene.texts) {
        let (class, content) = (mark.class(), mark.content.replace('<', "&lt;"));
        match mark.position {
            Some((x, y)) => println!("<text class='{class}' x={x} y={y}>{content}</text>"),
            None => println!("<path class='{class}' d='{content}' />"),
        }
    }
    println!("</svg></div>");
    Ok(())
}
