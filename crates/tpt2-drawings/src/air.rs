//! The compressors' bars, piped into a chamber with a dial and a leak.

use towerwright_engine::tpt2::lab::{
    air::{Air, Part},
    amount,
};

use super::scene::{Ink::*, Scene, Style::*, around};

const CENTRE: (f64, f64) = (262.0, 128.0);
const WALL: f64 = 84.0;
const MOST_BARS: f64 = 6.0;

pub(super) fn draw(air: &Air) -> Scene {
    let Air { pressure, stroke, levels, .. } = *air;
    let (compressors, hulls) = (levels[Part::Compressors], levels[Part::Hulls]);
    let (settled, (_, goal), seconds) =
        (air.settled_pressure(), air.next_goal(), air.common.seconds);
    let mut scene = Scene::new(
        280.0,
        format!("A chamber at {} Pa, fed by {compressors} compressors.", amount(pressure)),
    );
    scene.text(Text, Centre, (72.0, 40.0), format!("Compressors ×{compressors}"));
    let bars = compressors.clamp(1.0, MOST_BARS);
    let place = |bar: u8| 72.0 + 20.0 * (f64::from(bar) - (bars - 1.0) / 2.0);
    for bar in 0..bars as u8 {
        let share = if compressors > 0.0 { 1.0 - (stroke - 1.0).abs() } else { 0.0 };
        scene.bar(Blue, (place(bar) - 7.0, 76.0), (14.0, 84.0), share);
    }
    for bar in 0..bars as u8 {
        scene.line(Muted, Thin, &[(place(bar), 160.0), (place(bar), 174.0), (191.0, 174.0)]);
    }
    let doing = if compressors == 0.0 {
        "None yet"
    } else if stroke < 1.0 {
        "Filling"
    } else {
        "Emptying"
    };
    scene.text(Muted, Centre, (72.0, 60.0), doing);
    let puffs = [0.0, 1.0, 2.0].map(|puff| (seconds + puff / 3.0).fract());
    for puff in puffs.into_iter().filter(|_| compressors > 0.0 && stroke >= 1.0) {
        scene.circle(Blue, Solid, (place(0) + (188.0 - place(0)) * puff, 174.0), 3.0);
    }
    scene.circle(Blue, Tint, CENTRE, WALL);
    // A ring for each doubling of the hulls.
    for ring in 0..(hulls + 1.0).log2().ceil().min(5.0) as u8 {
        scene.circle(Muted, Thin, CENTRE, WALL + 3.0 * f64::from(ring + 1));
    }
    for puff in puffs.into_iter().filter(|_| pressure > air.outside_pressure * 1.001) {
        scene.circle(Blue, Thin, around(CENTRE, WALL + 8.0 + 30.0 * puff, 0.14), 2.0 + 3.0 * puff);
    }
    let leak = amount(air.leak() * 100.0);
    scene.text(Muted, Right, (392.0, 16.0), format!("Hulls ×{hulls}, leak {leak}% a second"));

    let top = 1.1 * pressure.max(settled).max(goal);
    let dial = |radius: f64, value: f64| around(CENTRE, radius, 0.6 * (value / top - 0.5));
    let arc: Vec<_> = (0..=24).map(|step| dial(64.0, top * (f64::from(step) / 24.0))).collect();
    scene.line(Muted, Thin, &arc);
    scene.line(Text, Thick, &[CENTRE, dial(56.0, pressure)]);
    scene.circle(Text, Solid, CENTRE, 4.0);
    scene.text(Text, Large, (CENTRE.0, CENTRE.1 + 42.0), amount(pressure) + " Pa");
    for place in [dial(64.0, settled), (20.0, 256.0)] {
        scene.circle(Teal, Solid, place, 5.0);
    }
    for place in [dial(73.0, goal), (230.0, 256.0)] {
        scene.polygon(Yellow, Solid, &[0.0, 0.25, 0.5, 0.75].map(|turn| around(place, 6.0, turn)));
    }
    scene.text(Text, Left, (31.0, 256.0), format!("Settles at {} Pa", amount(settled)));
    scene.text(Text, Left, (241.0, 256.0), format!("Next goal {} Pa", amount(goal)));
    scene
}
