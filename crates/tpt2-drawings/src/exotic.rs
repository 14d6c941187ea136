//! The four bars, around a ring of universes that closes at a fabric.

use towerwright_engine::tpt2::lab::{
    amount,
    exotic::{BOOST, Exotic, FABRIC, span},
};

use super::scene::{
    Ink::{self, *},
    Scene,
    Style::*,
    around, log_share,
};

const CENTRE: (f64, f64) = (200.0, 150.0);
const RING: f64 = 62.0;
/// Each bar's name and ink, and where its middle is.
const BARS: [(&str, Ink, (f64, f64)); 4] = [
    ("Time factor", Blue, (66.0, 150.0)),
    ("Production", Green, (334.0, 150.0)),
    ("Universes", Purple, (200.0, 44.0)),
    ("Boosts", Orange, (200.0, 268.0)),
];

pub(super) fn draw(exotic: &Exotic) -> Scene {
    let (run, fabrics, seconds) = (exotic.run(), exotic.fabrics, exotic.common.seconds);
    let way = log_share(run.universes, 1.0, FABRIC);
    let mut scene = Scene::new(
        300.0,
        format!("Four bars, with {} universes of the 1e308 for a fabric.", amount(run.universes)),
    );
    let values = [run.factor, run.production, run.universes, run.fills[BOOST].floor()];
    for (bar, (name, ink, (x, y))) in BARS.into_iter().enumerate() {
        // A bar that fills faster than the eye can follow is shown full.
        let is_blur = run.rates[bar] * run.factor > 5.0 * 3600.0;
        scene.bar(
            ink,
            (x - 56.0, y - 6.0),
            (112.0, 12.0),
            if is_blur { 1.0 } else { run.fills[bar].fract() },
        );
        scene.text(ink, Centre, (x, y - 32.0), name);
        scene.text(Text, Centre, (x, y - 17.0), amount(values[bar]));
        let time = run
            .fill_seconds(bar)
            .map(span)
            .map_or("Stopped".to_owned(), |time| format!("every {time}"));
        scene.text(Muted, Centre, (x, y + 17.0), time);
    }
    scene.circle(Muted, Dashed, CENTRE, RING);
    if way > 0.0 {
        let arc: Vec<_> =
            (0..=48).map(|step| around(CENTRE, RING, way * f64::from(step) / 48.0)).collect();
        scene.line(Purple, Thick, &arc);
    }
    // Fills take hours at first, so a dot for each running bar shows that time passes.
    for (bar, (_, ink, _)) in BARS.into_iter().enumerate().filter(|(bar, _)| run.rates[*bar] > 0.0)
    {
        let turn = (seconds / 8.0).fract() + bar as f64 / 4.0;
        scene.circle(ink, Solid, around(CENTRE, RING - 8.0, turn), 3.0);
    }
    scene.text(Text, Large, (CENTRE.0, CENTRE.1 - 18.0), amount(fabrics));
    scene.text(Text, Centre, CENTRE, if fabrics == 1.0 { "fabric" } else { "fabrics" });
    let power = run.universes.max(1.0).log10().floor();
    scene.text(Muted, Centre, (CENTRE.0, CENTRE.1 + 18.0), format!("e{power} of e308"));
    scene
}
