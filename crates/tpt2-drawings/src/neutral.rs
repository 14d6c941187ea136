//! The sphere in its shell, fed by six generators.

use towerwright_engine::tpt2::lab::{amount, neutral::Neutral};

use super::scene::{Ink::*, Scene, Style::*, around};

const CENTRE: (f64, f64) = (200.0, 140.0);
const SHELL: f64 = 72.0;
const ORBIT: f64 = 112.0;

pub(super) fn draw(neutral: &Neutral) -> Scene {
    let (growth, size) = (neutral.growth, neutral.size);
    let share = (growth / size).min(1.0);
    let mut scene =
        Scene::new(280.0, format!("A sphere grown to {} of {}.", amount(growth), amount(size)));
    scene.circle(Muted, Dashed, CENTRE, SHELL);
    scene.circle(Teal, Tint, CENTRE, SHELL * share.sqrt());
    scene.text(Text, Large, CENTRE, if share < 1.0 { amount(growth) } else { "Full".to_owned() });
    for (index, (generator, owned)) in neutral.owned.into_iter().enumerate() {
        let (turn, rate) = ((index as f64 + 0.5) / 6.0, neutral.rate(generator));
        let (place, ink) = (around(CENTRE, ORBIT, turn), if rate > 0.0 { Teal } else { Muted });
        let corners: Vec<_> = (0..index + 3)
            .map(|corner| around(place, 13.0, corner as f64 / (index + 3) as f64))
            .collect();
        scene.polygon(ink, Tint, &corners);
        if rate > 0.0 && share < 1.0 {
            for orb in 0..3 {
                let travelled = (neutral.common.seconds * 0.6 + f64::from(orb) / 3.0).fract();
                let distance =
                    (ORBIT - 16.0) * (1.0 - travelled) + SHELL * share.sqrt() * travelled;
                scene.circle(ink, Solid, around(CENTRE, distance, turn), 2.5);
            }
        }
        let (side, x) = if index < 3 { (Left, place.0 + 19.0) } else { (Right, place.0 - 19.0) };
        scene.text(Text, side, (x, place.1 - 7.0), Neutral::fields().owned[generator].label);
        scene.text(Muted, side, (x, place.1 + 7.0), format!("×{}", amount(owned)));
    }
    scene
}
