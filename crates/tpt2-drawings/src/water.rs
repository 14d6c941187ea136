//! The tank with its pipes and freezer, between the battery and a thermometer.

use towerwright_engine::tpt2::lab::{
    amount,
    water::{ABSOLUTE_ZERO, Mode, Water},
};

use super::scene::{Ink::*, Scene, Style::*, around};

const LEFT: f64 = 125.0;
const RIGHT: f64 = 275.0;
const BRIM: f64 = 80.0;
const FLOOR: f64 = 215.0;

pub(super) fn draw(water: &Water) -> Scene {
    let (rig, (litres, degrees), (doing, is_working)) =
        (water.rig(), water.contents(), water.activity());
    let (charge, time) = (water.charge(&rig), water.common.seconds % 3600.0);
    let [held, tank, cold] = [litres, rig.tank, degrees].map(amount);
    let mut scene = Scene::new(
        280.0,
        format!(
            "{doing}. A tank for {tank} L holds {held} L at {cold} °C, with a charge of {}.",
            amount(charge)
        ),
    );
    let is_on = |mode: Mode| is_working && water.mode == mode;
    let ink = |mode: Mode| if is_on(mode) { Blue } else { Muted };
    scene.text(Text, Large, (200.0, 16.0), doing);

    // An excess stands above the brim, ever more tightly packed.
    let surface = FLOOR
        - (FLOOR - BRIM) * (litres / rig.tank).min(1.0)
        - 20.0 * (1.0 - rig.tank / litres.max(rig.tank));
    let ripple = if degrees > 0.0 { 2f64.min(FLOOR - surface) } else { 0.0 };
    let wave = (0..=15)
        .map(f64::from)
        .map(|step| (LEFT + step * 10.0, surface + ripple * (step * 0.9 + time * 3.0).sin()));
    let body: Vec<_> = wave.chain([(RIGHT, FLOOR), (LEFT, FLOOR)]).collect();
    scene.polygon(if degrees > 0.0 { Blue } else { Teal }, Tint, &body);
    scene.line(Muted, Thick, &[(LEFT, BRIM), (LEFT, FLOOR), (RIGHT, FLOOR), (RIGHT, BRIM)]);
    // In the water or the air, whichever has more room.
    let y = if surface < FLOOR.midpoint(BRIM) { FLOOR - 40.0 } else { BRIM + 20.0 };
    scene.text(Text, Large, (205.0, y), format!("{held} L"));
    scene.text(Text, Centre, (205.0, y + 20.0), format!("of {tank} L"));

    scene.line(ink(Mode::Fill), Thick, &[(105.0, 44.0), (140.0, 44.0), (140.0, 54.0)]);
    scene.text(ink(Mode::Fill), Right, (98.0, 44.0), "Pump");
    scene.line(ink(Mode::Drain), Thick, &[(RIGHT, 208.0), (292.0, 208.0), (292.0, 222.0)]);
    scene.text(ink(Mode::Drain), Centre, (292.0, 264.0), "Drain");
    for (mode, x, top, bottom) in
        [(Mode::Fill, 140.0, 58.0, surface), (Mode::Drain, 292.0, 226.0, 252.0)]
    {
        for drop in (0..4).filter(|_| is_on(mode)) {
            let fallen = (time * 1.3 + f64::from(drop) / 4.0).fract();
            scene.circle(Blue, Solid, (x, top + (bottom - top) * fallen), 2.5);
        }
    }
    for x in [165.0, 200.0, 235.0] {
        for arm in 0..3 {
            let turn = f64::from(arm) / 6.0 + if is_on(Mode::Freeze) { time * 0.2 } else { 0.0 };
            scene.line(
                ink(Mode::Freeze),
                Thin,
                &[turn, turn + 0.5].map(|turn| around((x, 238.0), 11.0, turn)),
            );
        }
    }
    scene.text(ink(Mode::Freeze), Centre, (200.0, 264.0), "Freezer");

    let height = FLOOR - BRIM - 15.0;
    scene.bar(Yellow, (37.0, BRIM + 15.0), (36.0, height), charge / rig.battery);
    scene.rectangle(Muted, Solid, (48.0, BRIM + 9.0), (14.0, 6.0));
    scene.text(Muted, Centre, (55.0, 230.0), "Battery");
    scene.text(
        Text,
        Centre,
        (55.0, 246.0),
        format!("{} of {}", amount(charge.round()), amount(rig.battery)),
    );

    // The root spreads out the first degrees, where most goals are.
    let warmth =
        |degrees: f64| 1.0 - ((rig.fresh - degrees).max(0.0) / (rig.fresh - ABSOLUTE_ZERO)).sqrt();
    scene.bar(Red, (335.0, BRIM), (10.0, FLOOR - BRIM), warmth(degrees));
    scene.circle(Red, Solid, (340.0, FLOOR + 6.0), 9.0);
    for (mark, label) in [(0.0, "0"), (-40.0, "−40"), (ABSOLUTE_ZERO, "−273")] {
        let y = FLOOR - (FLOOR - BRIM) * warmth(mark);
        scene.line(Muted, Thin, &[(345.0, y), (352.0, y)]);
        scene.text(Muted, Left, (356.0, y), label);
    }
    scene.text(Text, Large, (342.0, 60.0), format!("{cold} °C"));
    scene
}
