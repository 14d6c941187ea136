//! Five coils on one wire, each with two rows of places for wraps.

use towerwright_engine::tpt2::lab::{
    amount,
    electricity::{Electricity, MOST_WRAPS},
};

use super::scene::{
    Ink::{self, *},
    Scene,
    Style::*,
    log_share,
};

const CORNER: (f64, f64) = (24.0, 34.0);
const CELL: f64 = 28.0;
const COLUMNS: usize = 10;
const WIRE: f64 = 10.0;
const MATERIALS: [Ink; 6] = [Orange, Yellow, Green, Teal, Blue, Purple];

pub(super) fn draw(electricity: &Electricity) -> Scene {
    let circuit = electricity.circuit();
    let [volts, ohms, amps] = [circuit.voltage(), circuit.ohms(), circuit.amps()].map(amount);
    let wraps = circuit.wraps.map(|wraps| wraps.to_string()).join(", ");
    let mut scene =
        Scene::new(340.0, format!("Coils of {wraps} wraps give {volts} V and {amps} A."));
    let (width, height) = (CELL * COLUMNS as f64, CELL * 10.0);
    let law = format!("{volts} V ÷ {ohms} Ω = {amps} A");
    scene.text(Text, if law.len() > 36 { Centre } else { Large }, (200.0, 16.0), law);
    scene.text(Muted, Centre, (200.0, 328.0), "A wrap has one turn for each step of its material.");

    for (coil, wraps) in circuit.wraps.into_iter().enumerate() {
        let middle = CORNER.1 + CELL * (2 * coil + 1) as f64;
        let style = if wraps > 0 { Thin } else { Dashed };
        scene.rectangle(Muted, style, (CORNER.0, middle - CELL + 2.0), (width, 2.0 * CELL - 4.0));
        let x = CORNER.0 + width + 8.0;
        scene.text(Muted, Left, (x, middle - 15.0), format!("Coil {}", coil + 1));
        if wraps > 0 {
            scene.line(Muted, Thin, &[(WIRE, middle), (CORNER.0, middle)]);
            scene.text(
                Text,
                Left,
                (x, middle),
                format!("{} V", amount(wraps as f64 * circuit.volts)),
            );
            scene.text(
                Text,
                Left,
                (x, middle + 15.0),
                format!("{} Ω", amount(circuit.coil_ohms(coil))),
            );
        }
    }
    scene.line(Muted, Thin, &[(WIRE, CORNER.1), (WIRE, CORNER.1 + height)]);
    let sparks = 2.0 + (14.0 * log_share(circuit.amps(), 1.0, 1e6)).round();
    for spark in 0..sparks as u32 {
        let along = (electricity.common.seconds * 0.25 + f64::from(spark) / sparks).fract();
        scene.circle(Yellow, Solid, (WIRE, CORNER.1 + height * (1.0 - along)), 3.0);
    }

    let centre = |place: usize| {
        let row = place / COLUMNS;
        let inward = if row.is_multiple_of(2) { 1.5 } else { -1.5 };
        (
            CORNER.0 + CELL * ((place % COLUMNS) as f64 + 0.5),
            CORNER.1 + CELL * (row as f64 + 0.5) + inward,
        )
    };
    let is_wound = |place: &usize| circuit.is_wound(*place);
    let places = || 0..circuit.grades.len();
    // One ink after another, so that their wraps join into few marks.
    for (shade, ink) in MATERIALS.into_iter().enumerate() {
        for place in places()
            .filter(is_wound)
            .filter(|place| circuit.grades[*place] % MATERIALS.len() == shade)
        {
            let ((x, y), turns) = (centre(place), circuit.grades[place] + 1);
            let zigzag = |end: usize| {
                (
                    x - 11.0 + 11.0 * end as f64 / turns as f64,
                    y + if end.is_multiple_of(2) { 8.0 } else { -8.0 },
                )
            };
            scene.line(ink, Thin, &(0..=2 * turns).map(zigzag).collect::<Vec<_>>());
        }
    }
    for place in places().filter(|place| place % MOST_WRAPS == circuit.wraps[place / MOST_WRAPS]) {
        scene.text(Muted, Large, centre(place), "+");
    }
    let cell = |place: usize| match (place / MOST_WRAPS + 1, place % MOST_WRAPS + 1) {
        (coil, wrap) if is_wound(&place) => {
            format!("Coil {coil}, wrap {wrap}: material {}", circuit.grades[place] + 1)
        }
        (coil, wrap) => format!("Coil {coil}, place {wrap}: empty"),
    };
    scene.set_board(CORNER, width, COLUMNS, places().map(cell).collect());
    scene
}
