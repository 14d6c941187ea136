//! The sphere in its shell, fed by six generators.

use crate::tpt2::lab::{
    State, amount,
    experiments::neutral::{GENERATORS, rates},
    scene::{Ink, Scene, Style, around},
};

const CENTRE: (f64, f64) = (200.0, 140.0);
const SHELL: f64 = 72.0;
const ORBIT: f64 = 112.0;

pub fn draw(state: &State) -> Scene {
    let (growth, size) = (state.get("growth"), state.get("size"));
    let share = (growth / size).min(1.0);
    let mut scene =
        Scene::new(280.0, format!("A sphere grown to {} of {}.", amount(growth), amount(size)));
    scene.circle(Ink::MUTED, Style::DASHED, CENTRE, SHELL);
    scene.circle(Ink::TEAL, Style::TINT, CENTRE, SHELL * share.sqrt());
    scene.text(
        Ink::TEXT,
        Style::LARGE,
        CENTRE,
        if share < 1.0 { amount(growth) } else { "Full".to_owned() },
    );
    for (at, (key, rate)) in GENERATORS.into_iter().zip(rates(state)).enumerate() {
        let turn = (at as f64 + 0.5) / 6.0;
        let (place, ink) =
            (around(CENTRE, ORBIT, turn), if rate > 0.0 { Ink::TEAL } else { Ink::MUTED });
        let corners: Vec<_> = (0..at + 3)
            .map(|corner| around(place, 13.0, corner as f64 / (at + 3) as f64))
            .collect();
        scene.polygon(ink, Style::TINT, &corners);
        if rate > 0.0 && share < 1.0 {
            for orb in 0..3 {
                let travelled = (state.get("seconds") * 0.6 + f64::from(orb) / 3.0).fract();
                let distance =
                    (ORBIT - 16.0) * (1.0 - travelled) + SHELL * share.sqrt() * travelled;
                scene.circle(ink, Style::SOLID, around(CENTRE, distance, turn), 2.5);
            }
        }
        let (side, x) =
            if at < 3 { (Style::LEFT, place.0 + 19.0) } else { (Style::RIGHT, place.0 - 19.0) };
        scene.text(Ink::TEXT, side, (x, place.1 - 7.0), &state.field(key).label);
        scene.text(Ink::MUTED, side, (x, place.1 + 7.0), format!("×{}", amount(state.get(key))));
    }
    scene
}
