//! A round chamber, in which every bounce takes as long, beside bars of its light.

use towerwright_engine::tpt2::lab::{amount, light::Light};

use super::scene::{
    Ink::{self, *},
    Scene,
    Style::*,
    around,
};

const CENTRE: (f64, f64) = (130.0, 130.0);
const WALL: f64 = 112.0;
/// The golden share of a turn, so that no fragment lands on another.
const STRIDE: f64 = 0.381_966;
const MOST_FRAGMENTS: f64 = 90.0;

pub(super) fn draw(state: &Light) -> Scene {
    let (chamber, &Light { particle, fragments, age, is_flying, split_prestiges, .. }) =
        (state.chamber(), state);
    let (bounces, light) = (chamber.bounces(age), particle + fragments);
    let full = chamber.peak().max(light);
    let mut scene = Scene::new(
        260.0,
        format!(
            "A chamber with {} fragments on its wall, lit to {} LM.",
            amount(bounces),
            amount(light)
        ),
    );
    let spot = |bounce: f64| around(CENTRE, WALL, 0.5 + bounce * STRIDE);
    let size = |share: f64| 2.0 + 5.0 * share.min(1.0).sqrt();
    scene.circle(Yellow, Wash, CENTRE, WALL * (light / full).sqrt());
    scene.circle(Muted, Thick, CENTRE, WALL);

    let inks: &[Ink] = if split_prestiges > 0.0 { &[Red, Green, Blue] } else { &[Yellow] };
    for (first, ink) in inks.iter().enumerate() {
        for earlier in (first..bounces.min(MOST_FRAGMENTS) as usize).step_by(inks.len()) {
            scene.circle(
                *ink,
                Solid,
                spot(earlier as f64 + 1.0),
                size((1.0 - chamber.loss).powi(earlier as i32)),
            );
        }
    }
    if is_flying {
        let (from, to, along) = (spot(bounces), spot(bounces + 1.0), age * chamber.rate - bounces);
        let here = (from.0 + (to.0 - from.0) * along, from.1 + (to.1 - from.1) * along);
        scene.line(Muted, Dashed, &[spot((bounces - 1.0).max(0.0)), from, here]);
        scene.circle(Text, Tint, here, size(particle / chamber.lumen) + 5.0);
        scene.circle(Text, Solid, here, size(particle / chamber.lumen));
    }

    let life = if is_flying { (chamber.lifetime - age).max(0.0) } else { 0.0 };
    let bars = [
        ("All light", Yellow, light, full, " LM"),
        ("Fragments", Orange, fragments, full, " LM"),
        ("Particle", Text, particle, full, " LM"),
        ("Life left", Teal, life, chamber.lifetime, " s"),
    ];
    for (row, (label, ink, value, most, unit)) in bars.into_iter().enumerate() {
        let y = 26.0 + 58.0 * row as f64;
        scene.text(Muted, Left, (270.0, y), label);
        scene.text(Text, Left, (270.0, y + 16.0), amount(value) + unit);
        scene.bar(ink, (270.0, y + 27.0), (118.0, 8.0), value / most);
    }
    scene
}
