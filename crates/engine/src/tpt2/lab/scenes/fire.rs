//! The gauge over its flames, beside three chains of components that feed down to tier 1.

use std::f64::consts::TAU;

use crate::tpt2::lab::{
    State, amount,
    experiments::fire::{Chain, Furnace, TIERS, cap},
    scene::{Ink, Scene, Style, log_share},
};

const COLUMNS: [(&str, Ink); 3] =
    [("Heaters", Ink::ORANGE), ("Tickers", Ink::YELLOW), ("Insulators", Ink::BLUE)];
const GAUGE: f64 = 52.0;

pub fn draw(state: &State) -> Scene {
    let (now, cap, seconds) = (state.get("temperature"), cap(state), state.get("seconds"));
    let mut scene =
        Scene::new(280.0, format!("A gauge at {}°C, of at most {}°C.", amount(now), amount(cap)));
    scene.text(Ink::MUTED, Style::CENTRE, (GAUGE + 6.0, 16.0), format!("Cap {}°C", amount(cap)));
    scene.bar(Ink::RED, (GAUGE - 9.0, 32.0), (18.0, 160.0), log_share(now, 1.0, cap));
    scene.circle(Ink::RED, Style::SOLID, (GAUGE, 200.0), 16.0);
    for share in [0.25, 0.5, 0.75] {
        let y = 192.0 - 160.0 * share;
        scene.line(Ink::MUTED, Style::THIN, &[(GAUGE + 9.0, y), (GAUGE + 14.0, y)]);
        let degrees = cap.powf(share).round();
        scene.text(Ink::MUTED, Style::LEFT, (GAUGE + 17.0, y), amount(degrees));
    }
    if Furnace::of(state).heating(0.0) > 0.0 {
        for flame in [-2.0, -1.0, 0.0, 1.0, 2.0] {
            let (x, flicker) = (GAUGE + 13.0 * flame, (seconds % TAU * 5.0 + flame * 2.3).sin());
            let tip = (x + 2.0 * flicker, 224.0 + flame * flame + 5.0 * flicker);
            scene.polygon(Ink::ORANGE, Style::TINT, &[(x - 6.0, 246.0), tip, (x + 6.0, 246.0)]);
        }
    }
    scene.text(Ink::TEXT, Style::LARGE, (GAUGE + 10.0, 263.0), amount(now) + "°C");
    let row = |tier: usize| 232.0 - 46.0 * tier as f64;
    for (at, ((name, ink), chain)) in COLUMNS.into_iter().zip(Chain::all(state)).enumerate() {
        let x = 196.0 + 80.0 * at as f64;
        scene.text(ink, Style::CENTRE, (x, 16.0), name);
        for (tier, owned) in chain.owned.into_iter().enumerate() {
            let (ink, style) =
                if owned > 0.0 { (ink, Style::TINT) } else { (Ink::MUTED, Style::DASHED) };
            scene.rectangle(ink, style, (x - 36.0, row(tier) - 13.0), (72.0, 26.0));
            scene.text(Ink::TEXT, Style::CENTRE, (x, row(tier)), amount(owned.floor()));
        }
        for tier in (1..TIERS).filter(|tier| chain.owned[*tier] > 0.0) {
            let y = row(tier) + 14.0 + 12.0 * (seconds * 0.8).fract();
            scene.polygon(ink, Style::SOLID, &[(x - 4.0, y), (x + 4.0, y), (x, y + 6.0)]);
        }
    }
    for tier in 0..TIERS {
        scene.text(Ink::MUTED, Style::RIGHT, (154.0, row(tier)), format!("T{}", tier + 1));
    }
    scene.text(Ink::MUTED, Style::CENTRE, (276.0, 263.0), "Each tier makes the one below");
    scene
}
