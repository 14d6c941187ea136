//! Drills feed a sphere, which rams squeeze from its loose size towards its limit.

use std::f64::consts::TAU;

use crate::tpt2::lab::{
    State, amount,
    experiments::earth::{drilling, has_collapsed, least_radius, radius_at, slack},
    scene::{Ink, Scene, Style, around},
};

const CENTRE: (f64, f64) = (260.0, 116.0);
const LOOSE: f64 = 84.0;
const GROUND: f64 = 150.0;

pub fn draw(state: &State) -> Scene {
    let [mass, density, stability] = state.row("mass");
    let (drills, seconds, is_drilling) =
        (state.get("drills"), state.get("seconds"), drilling(state) > 0.0);
    let [mass_text, density_text] = [amount(mass) + " kg", amount(density) + " kg/m³"];
    let title = if has_collapsed(state) { "Collapsed" } else { &density_text };
    let mut scene = Scene::new(300.0, format!("A sphere of {mass_text}: {title}."));

    scene.rectangle(Ink::ORANGE, Style::WASH, (12.0, GROUND), (120.0, 44.0));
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
        scene.polygon(Ink::TEXT, Style::TINT, &outline.map(|(right, down)| (x + right, y + down)));
    }
    scene.text(Ink::TEXT, Style::CENTRE, (72.0, 56.0), format!("Drills ×{drills}"));
    scene.text(Ink::MUTED, Style::CENTRE, (72.0, 74.0), amount(drilling(state)) + " kg/s");
    for clod in [0.0, 1.0, 2.0].into_iter().filter(|_| is_drilling) {
        let flown = (seconds * 0.7 + clod / 3.0).fract();
        scene.circle(
            Ink::ORANGE,
            Style::SOLID,
            (132.0 + 44.0 * flown, GROUND - 34.0 * flown.sqrt()),
            2.5,
        );
    }

    // The root keeps a sphere visible at a thousandth of its loose radius.
    let drawn = |share: f64| 3.0 + (LOOSE - 3.0) * share.sqrt();
    let radius = drawn(radius_at(density));
    scene.circle(Ink::MUTED, Style::DASHED, CENTRE, LOOSE);
    for turn in (0..8).map(|eighth| (f64::from(eighth) + 0.5) / 8.0) {
        if has_collapsed(state) {
            let place = around(CENTRE, 30.0 + 30.0 * (turn * 20.0).fract().max(turn), turn);
            scene.polygon(
                Ink::RED,
                Style::TINT,
                &[0.0, 0.3, 0.6].map(|corner| around(place, 13.0, corner + turn * 2.0)),
            );
        } else {
            let at = |radius: f64, aside: f64| around(CENTRE, radius, turn + aside);
            scene.line(Ink::MUTED, Style::THICK, &[at(LOOSE + 12.0, 0.0), at(radius + 3.0, 0.0)]);
            scene.line(
                Ink::MUTED,
                Style::THICK,
                &[at(radius + 3.0, -0.025), at(radius + 3.0, 0.025)],
            );
        }
    }
    if !has_collapsed(state) {
        scene.circle(
            Ink::ORANGE,
            if mass > 0.0 { Style::TINT } else { Style::THIN },
            CENTRE,
            radius,
        );
        scene.circle(Ink::TEAL, Style::DASHED, CENTRE, drawn(least_radius(mass)));
    }
    scene.text(
        Ink::MUTED,
        Style::CENTRE,
        (CENTRE.0, 12.0),
        "Dashes: loose size, and this mass's limit",
    );
    scene.text(Ink::TEXT, Style::LARGE, (CENTRE.0, 224.0), title);
    scene.text(Ink::TEXT, Style::LARGE, (72.0, 224.0), mass_text);

    let steady = if stability < 25.0 { Ink::RED } else { Ink::GREEN };
    for (y, name, ink, share) in [
        (256.0, "Compressor", Ink::TEAL, 1.0 - slack(state)),
        (280.0, "Stability", steady, stability / 100.0),
    ] {
        scene.text(Ink::TEXT, Style::LEFT, (12.0, y), name);
        scene.bar(ink, (96.0, y - 6.0), (248.0, 12.0), share);
        scene.text(Ink::TEXT, Style::RIGHT, (388.0, y), format!("{}%", (share * 100.0).floor()));
    }
    scene
}
