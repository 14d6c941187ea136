//! The radar with its cone, and the scrolling graph of the signal.

use std::f64::consts::TAU;

use towerwright_engine::{
    amount::decimal,
    tpt2::lab::{amount, darkness::Darkness},
};

use super::scene::{Ink::*, Scene, Style::*, around};

const CENTRE: (f64, f64) = (200.0, 122.0);
const RIM: f64 = 100.0;
/// The height of the graph's middle.
const AXIS: f64 = 304.0;
const SAMPLES: u32 = 125;

pub(super) fn draw(darkness: &Darkness) -> Scene {
    let (radar, time) = (darkness.radar(), darkness.common.seconds % 3600.0);
    let [signal, noise] = [radar.signal, radar.noise].map(|share| (share * 100.0).round());
    let mut scene = Scene::new(
        356.0,
        format!(
            "A radar facing {}°, with a signal of {signal}% in noise of {noise}%. {}",
            radar.direction,
            darkness.finding()
        ),
    );
    let on_radar =
        |metres: f64, degrees: f64| around(CENTRE, RIM * metres / radar.radius, degrees / 360.0);
    let arc = (0..=24).map(|step| {
        on_radar(radar.radius, radar.direction + radar.angle * (f64::from(step) / 24.0 - 0.5))
    });
    scene.polygon(Purple, Tint, &arc.chain([CENTRE]).collect::<Vec<_>>());
    scene.circle(Muted, Thin, CENTRE, RIM);
    scene.circle(Muted, Dashed, CENTRE, RIM * radar.reach / radar.radius);
    scene.line(Purple, Dashed, &[CENTRE, on_radar(radar.radius, radar.direction)]);
    for (degrees, gap) in [(0.0, 11.0), (90.0, 16.0), (180.0, 11.0), (270.0, 19.0)] {
        scene.text(
            Muted,
            Centre,
            around(CENTRE, RIM + gap, degrees / 360.0),
            format!("{degrees}°"),
        );
    }
    let ship = [(9.0, 0.0), (7.0, 0.39), (7.0, 0.61)]
        .map(|(length, turn)| around(CENTRE, length, turn + radar.direction / 360.0));
    scene.polygon(Text, Solid, &ship);
    if radar.is_seen() {
        let place = on_radar(radar.distance, radar.bearing);
        scene.circle(Yellow, Solid, place, 4.5);
        if radar.distance <= radar.reach {
            scene.circle(Yellow, Thick, place, 10.0);
        }
    }
    let distance =
        if radar.is_found() { decimal(radar.distance, 1) + " m" } else { "?".to_owned() };
    let corners = [
        (Left, (12.0, 16.0), "Facing", format!("{}°", radar.direction)),
        (Right, (388.0, 16.0), "Distance", distance),
        (Left, (12.0, 212.0), "Radar radius", amount(radar.radius) + " m"),
        (Right, (388.0, 212.0), "Reach", amount(radar.reach) + " m"),
    ];
    for (side, (x, y), label, value) in corners {
        scene.text(Muted, side, (x, y), label);
        scene.text(Text, side, (x, y + 16.0), value);
    }

    scene.rectangle(Line, Thin, (12.0, AXIS - 44.0), (376.0, 88.0));
    let (phase, scrolled, scale) =
        (darkness.phase, (time * 24.0).floor(), 42.0 / (1.0 + radar.noise).max(1.2));
    let sample = |step: u32| {
        let along = f64::from(step) / f64::from(SAMPLES);
        // A hash of the sample's number, so that the same noise scrolls by.
        let jitter =
            (((f64::from(step) + scrolled) * 12.9898).sin() * 43_758.545).rem_euclid(2.0) - 1.0;
        (
            12.0 + 376.0 * along,
            AXIS - scale
                * (radar.signal * ((along * 3.0 + phase) * TAU).sin() + radar.noise * jitter),
        )
    };
    scene.line(Teal, Thin, &(0..=SAMPLES).map(sample).collect::<Vec<_>>());
    scene.text(Text, Left, (12.0, AXIS - 54.0), format!("Signal {signal}%"));
    scene.text(Text, Right, (388.0, AXIS - 54.0), format!("Noise {noise}%"));
    scene
}
