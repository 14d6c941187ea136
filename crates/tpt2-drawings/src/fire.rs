//! The gauge over its flames, beside three chains of components that feed down to tier 1.

use std::f64::consts::TAU;

use towerwright_engine::tpt2::lab::{
    amount,
    fire::{Component, Fire, TIERS},
};

use super::scene::{
    Ink::{self, *},
    Scene,
    Style::*,
    log_share,
};

const COLUMNS: [(Component, &str, Ink); 3] = [
    (Component::Heater, "Heaters", Orange),
    (Component::Ticker, "Tickers", Yellow),
    (Component::Insulator, "Insulators", Blue),
];
const GAUGE: f64 = 52.0;

pub(super) fn draw(fire: &Fire) -> Scene {
    let (now, cap, seconds) = (fire.temperature, fire.cap(), fire.common.seconds);
    let mut scene =
        Scene::new(280.0, format!("A gauge at {}°C, of at most {}°C.", amount(now), amount(cap)));
    scene.text(Muted, Centre, (GAUGE + 6.0, 16.0), format!("Cap {}°C", amount(cap)));
    scene.bar(Red, (GAUGE - 9.0, 32.0), (18.0, 160.0), log_share(now, 1.0, cap));
    scene.circle(Red, Solid, (GAUGE, 200.0), 16.0);
    for share in [0.25, 0.5, 0.75] {
        let y = 192.0 - 160.0 * share;
        scene.line(Muted, Thin, &[(GAUGE + 9.0, y), (GAUGE + 14.0, y)]);
        let degrees = cap.powf(share).round();
        scene.text(Muted, Left, (GAUGE + 17.0, y), amount(degrees));
    }
    if fire.heating() > 0.0 {
        for flame in [-2.0, -1.0, 0.0, 1.0, 2.0] {
            let (x, flicker) = (GAUGE + 13.0 * flame, (seconds % TAU * 5.0 + flame * 2.3).sin());
            let tip = (x + 2.0 * flicker, 224.0 + flame * flame + 5.0 * flicker);
            scene.polygon(Orange, Tint, &[(x - 6.0, 246.0), tip, (x + 6.0, 246.0)]);
        }
    }
    scene.text(Text, Large, (GAUGE + 10.0, 263.0), amount(now) + "°C");
    let row = |tier: usize| 232.0 - 46.0 * tier as f64;
    for (column, (component, name, ink)) in COLUMNS.into_iter().enumerate() {
        let (x, units) = (196.0 + 80.0 * column as f64, fire.owned(component));
        scene.text(ink, Centre, (x, 16.0), name);
        for (tier, owned) in units.into_iter().enumerate() {
            let (ink, style) = if owned > 0.0 { (ink, Tint) } else { (Muted, Dashed) };
            scene.rectangle(ink, style, (x - 36.0, row(tier) - 13.0), (72.0, 26.0));
            scene.text(Text, Centre, (x, row(tier)), amount(owned.floor()));
        }
        for tier in (1..TIERS).filter(|tier| units[*tier] > 0.0) {
            let y = row(tier) + 14.0 + 12.0 * (seconds * 0.8).fract();
            scene.polygon(ink, Solid, &[(x - 4.0, y), (x + 4.0, y), (x, y + 6.0)]);
        }
    }
    for tier in 0..TIERS {
        scene.text(Muted, Right, (154.0, row(tier)), format!("T{}", tier + 1));
    }
    scene.text(Muted, Centre, (276.0, 263.0), "Each tier makes the one below");
    scene
}
