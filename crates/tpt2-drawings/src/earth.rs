//! Drills feed a sphere, which rams squeeze from its loose size towards its limit.

use std::f64::consts::TAU;

use towerwright_engine::tpt2::lab::{
    amount,
    earth::{Earth, Upgrade, least_radius, radius_at},
};

use super::scene::{Ink::*, Scene, Style::*, around};

const CENTRE: (f64, f64) = (260.0, 116.0);
const LOOSE: f64 = 84.0;
const GROUND: f64 = 150.0;

pub(super) fn draw(earth: &Earth) -> Scene {
    let Earth { mass, density, stability, .. } = *earth;
    let (drills, seconds, is_drilling) =
        (earth.levels[Upgrade::Drills], earth.common.seconds, earth.drilling() > 0.0);
    let [mass_text, density_text] = [amount(mass) + " kg", amount(density) + " kg/m³"];
    let title = if earth.has_collapsed() { "Collapsed" } else { &density_text };
    let mut scene = Scene::new(300.0, format!("A sphere of {mass_text}: {title}."));

    scene.rectangle(Orange, Wash, (12.0, GROUND), (120.0, 44.0));
    let shown = drills.min(4.0);
    for drill in (0..shown as u8).map(f64::from) {
        let x = 72.0 + 28.0 * (drill - (shown - 1.0) / 2.0);
        let y = GROUND - 6.0
            + if is_drilling { 5.0 * (seconds % TAU * 7.0 + drill * 2.0).sin() } else { -18.0 };
        let outline = [
            (-4.0, -34.0),
            (4.0, -34.0),
            (4.0, 0.0),
            (10.0, 0.0),
            (0.0, 24.0),
            (-10.0, 0.0),
            (-4.0, 0.0),
        ];
        scene.polygon(Text, Tint, &outline.map(|(right, down)| (x + right, y + down)));
    }
    scene.text(Text, Centre, (72.0, 56.0), format!("Drills ×{drills}"));
    scene.text(Muted, Centre, (72.0, 74.0), amount(earth.drilling()) + " kg/s");
    for clod in [0.0, 1.0, 2.0].into_iter().filter(|_| is_drilling) {
        let flown = (seconds * 0.7 + clod / 3.0).fract();
        scene.circle(Orange, Solid, (132.0 + 44.0 * flown, GROUND - 34.0 * flown.sqrt()), 2.5);
    }

    // The root keeps a sphere visible at a thousandth of its loose radius.
    let drawn = |share: f64| 3.0 + (LOOSE - 3.0) * share.sqrt();
    let radius = drawn(radius_at(density));
    scene.circle(Muted, Dashed, CENTRE, LOOSE);
    for turn in (0..8).map(|eighth| (f64::from(eighth) + 0.5) / 8.0) {
        if earth.has_collapsed() {
            let place = around(CENTRE, 30.0 + 30.0 * (turn * 20.0).fract().max(turn), turn);
            scene.polygon(
                Red,
                Tint,
                &[0.0, 0.3, 0.6].map(|corner| around(place, 13.0, corner + turn * 2.0)),
            );
        } else {
            let ram = |radius: f64, aside: f64| around(CENTRE, radius, turn + aside);
            scene.line(Muted, Thick, &[ram(LOOSE + 12.0, 0.0), ram(radius + 3.0, 0.0)]);
            scene.line(Muted, Thick, &[ram(radius + 3.0, -0.025), ram(radius + 3.0, 0.025)]);
        }
    }
    if !earth.has_collapsed() {
        scene.circle(Orange, if mass > 0.0 { Tint } else { Thin }, CENTRE, radius);
        scene.circle(Teal, Dashed, CENTRE, drawn(least_radius(mass)));
    }
    scene.text(Muted, Centre, (CENTRE.0, 12.0), "Dashes: loose size, and this mass's limit");
    scene.text(Text, Large, (CENTRE.0, 224.0), title);
    scene.text(Text, Large, (72.0, 224.0), mass_text);

    let steady = if stability < 25.0 { Red } else { Green };
    for (y, name, ink, share) in [
        (256.0, "Compression", Teal, 1.0 - earth.slack()),
        (280.0, "Stability", steady, stability / 100.0),
    ] {
        scene.text(Text, Left, (12.0, y), name);
        scene.bar(ink, (96.0, y - 6.0), (248.0, 12.0), share);
        scene.text(Text, Right, (388.0, y), format!("{}%", (share * 100.0).floor()));
    }
    scene
}
