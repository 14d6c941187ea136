//! Five coils on one wire, each with two rows of places for wraps.

use crate::tpt2::lab::{
    State, amount,
    experiments::electricity::{Circuit, MOST_WRAPS},
    scene::{Ink, Scene, Style, log_share},
};

const CORNER: (f64, f64) = (24.0, 34.0);
const CELL: f64 = 28.0;
const COLUMNS: usize = 10;
const WIRE: f64 = 10.0;
const MATERIALS: [Ink; 6] =
    [Ink::ORANGE, Ink::YELLOW, Ink::GREEN, Ink::TEAL, Ink::BLUE, Ink::PURPLE];

pub fn draw(state: &State) -> Scene {
    let circuit = Circuit::of(state);
    let [volts, ohms, amps] = [circuit.voltage(), circuit.ohms(), circuit.amps()].map(amount);
    let wraps = circuit.wraps.map(|wraps| wraps.to_string()).join(", ");
    let mut scene =
        Scene::new(340.0, format!("Coils of {wraps} wraps give {volts} V and {amps} A."));
    let (width, height) = (CELL * COLUMNS as f64, CELL * 10.0);
    let law = format!("{volts} V ÷ {ohms} Ω = {amps} A");
    scene.text(
        Ink::TEXT,
        if law.len() > 36 { Style::CENTRE } else { Style::LARGE },
        (200.0, 16.0),
        law,
    );
    scene.text(
        Ink::MUTED,
        Style::CENTRE,
        (200.0, 328.0),
        "A wrap has one turn for each step of its material.",
    );

    for (coil, wraps) in circuit.wraps.into_iter().enumerate() {
        let middle = CORNER.1 + CELL * (2 * coil + 1) as f64;
        let style = if wraps > 0 { Style::THIN } else { Style::DASHED };
        scene.rectangle(
            Ink::MUTED,
            style,
            (CORNER.0, middle - CELL + 2.0),
            (width, 2.0 * CELL - 4.0),
        );
        let x = CORNER.0 + width + 8.0;
        scene.text(Ink::MUTED, Style::LEFT, (x, middle - 15.0), format!("Coil {}", coil + 1));
        if wraps > 0 {
            scene.line(Ink::MUTED, Style::THIN, &[(WIRE, middle), (CORNER.0, middle)]);
            scene.text(
                Ink::TEXT,
                Style::LEFT,
                (x, middle),
                format!("{} V", amount(wraps as f64 * circuit.volts)),
            );
            scene.text(
                Ink::TEXT,
                Style::LEFT,
                (x, middle + 15.0),
                format!("{} Ω", amount(circuit.coil_ohms(coil))),
            );
        }
    }
    scene.line(Ink::MUTED, Style::THIN, &[(WIRE, CORNER.1), (WIRE, CORNER.1 + height)]);
    let sparks = 2.0 + (14.0 * log_share(circuit.amps(), 1.0, 1e6)).round();
    for spark in 0..sparks as u32 {
        let along = (state.get("seconds") * 0.25 + f64::from(spark) / sparks).fract();
        scene.circle(Ink::YELLOW, Style::SOLID, (WIRE, CORNER.1 + height * (1.0 - along)), 3.0);
    }

    let centre = |at: usize| {
        let row = at / COLUMNS;
        let inward = if row.is_multiple_of(2) { 1.5 } else { -1.5 };
        (
            CORNER.0 + CELL * ((at % COLUMNS) as f64 + 0.5),
            CORNER.1 + CELL * (row as f64 + 0.5) + inward,
        )
    };
    let is_wound = |at: &usize| at % MOST_WRAPS < circuit.wraps[at / MOST_WRAPS];
    let places = || 0..circuit.grades.len();
    // One ink after another, so that their wraps join into few marks.
    for (shade, ink) in MATERIALS.into_iter().enumerate() {
        for at in
            places().filter(is_wound).filter(|at| circuit.grades[*at] % MATERIALS.len() == shade)
        {
            let ((x, y), turns) = (centre(at), circuit.grades[at] + 1);
            let zigzag = |end: usize| {
                (
                    x - 11.0 + 11.0 * end as f64 / turns as f64,
                    y + if end.is_multiple_of(2) { 8.0 } else { -8.0 },
                )
            };
            scene.line(ink, Style::THIN, &(0..=2 * turns).map(zigzag).collect::<Vec<_>>());
        }
    }
    for at in places().filter(|at| at % MOST_WRAPS == circuit.wraps[at / MOST_WRAPS]) {
        scene.text(Ink::MUTED, Style::LARGE, centre(at), "+");
    }
    let cell = |at: usize| match (at / MOST_WRAPS + 1, at % MOST_WRAPS + 1) {
        (coil, wrap) if is_wound(&at) => {
            format!("Coil {coil}, wrap {wrap}: material {}", circuit.grades[at] + 1)
        }
        (coil, wrap) => format!("Coil {coil}, place {wrap}: empty"),
    };
    scene.set_board(CORNER, width, COLUMNS, places().map(cell).collect());
    scene
}
