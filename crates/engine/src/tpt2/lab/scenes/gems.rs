//! The board with its rolling tiles, beside the stack that it adds to.

use crate::tpt2::lab::{
    State, amount,
    experiments::gems::{
        click::{CELLS, SIDE},
        game::{BOARDS_A_STACK, Game},
        grind_seconds,
    },
    scene::{Ink, Point, Scene, Style, around},
};

const CORNER: Point = (10.0, 10.0);
const CELL: f64 = 60.0;
const BOARD: f64 = CELL * SIDE as f64;
const GEM: [Point; 5] = [(-11.0, -15.0), (11.0, -15.0), (20.0, -4.0), (0.0, 18.0), (-20.0, -4.0)];

pub fn draw(state: &State) -> Scene {
    let game = Game::of(state);
    let (gems, boards) = (game.gems(), state.get("boards"));
    let description = format!(
        "A board with {} of 25 gems, and {boards} of a stack's 9 boards.",
        gems.count_ones()
    );
    let mut scene = Scene::new(348.0, description);
    let place = |cell: usize, inset: f64| {
        let along = |at: usize| at as f64 * CELL + inset;
        (CORNER.0 + along(cell % SIDE), CORNER.1 + along(cell / SIDE))
    };
    let kinds: [&str; CELLS] = std::array::from_fn(|cell| match gems >> cell & 1 {
        _ if game.rolling[cell] > 0.0 => "rolling",
        1 => "gem",
        _ => "no gem",
    });
    let all = |kind: &'static str| {
        (0..CELLS).filter(move |cell| kinds[*cell] == kind).map(|cell| place(cell, CELL / 2.0))
    };
    for cell in 0..CELLS {
        scene.rectangle(Ink::LINE, Style::TINT, place(cell, 2.0), (CELL - 4.0, CELL - 4.0));
    }
    for (x, y) in all("gem") {
        scene.polygon(Ink::TEAL, Style::SOLID, &GEM.map(|(across, down)| (x + across, y + down)));
    }
    for at in all("no gem") {
        scene.circle(Ink::MUTED, Style::TINT, at, 7.0);
    }
    for at in all("rolling") {
        let spin = (state.get("seconds") * 0.5).fract() + at.0 / 97.0 + at.1 / 71.0;
        let corners = [0.0, 0.25, 0.5, 0.75].map(|turn| around(at, 17.0, spin + turn));
        scene.polygon(Ink::YELLOW, Style::DASHED, &corners);
    }
    for board in 0..BOARDS_A_STACK as u8 {
        let is_done = f64::from(board) < boards;
        let (ink, style) =
            if is_done { (Ink::TEAL, Style::SOLID) } else { (Ink::MUTED, Style::THIN) };
        scene.rectangle(ink, style, (330.0, 206.0 - 22.0 * f64::from(board)), (52.0, 16.0));
    }
    scene.text(Ink::MUTED, Style::CENTRE, (356.0, 16.0), "Boards");
    scene.text(Ink::MUTED, Style::CENTRE, (356.0, 244.0), "Stacks");
    scene.text(Ink::TEXT, Style::LARGE, (356.0, 263.0), amount(state.get("stacks")));
    let grinding = state.get("grinding");
    if grinding > 0.0 {
        scene.text(Ink::MUTED, Style::CENTRE, (356.0, 289.0), "Grinding");
        scene.bar(Ink::PURPLE, (330.0, 300.0), (52.0, 8.0), grinding / grind_seconds(state));
    }
    let status = match state.get("greedy") {
        _ if game.waiting > 0.0 => "Complete. The next board is on its way.".to_owned(),
        clicks @ 1.0.. => format!("Playing greedily, for up to {} more clicks.", amount(clicks)),
        _ if !game.is_at_rest() => "The spinning tiles are rolling.".to_owned(),
        _ if state.choice("tool") == "copy" => {
            "Tap the tiles that are gems in your game.".to_owned()
        }
        _ => "Tap a tile to roll it, or set gems to copy your game.".to_owned(),
    };
    scene.text(Ink::MUTED, Style::CENTRE, (200.0, 330.0), status);
    let described =
        |cell: usize| format!("Row {}, tile {}: {}", cell / SIDE + 1, cell % SIDE + 1, kinds[cell]);
    scene.set_board(CORNER, BOARD, SIDE, (0..CELLS).map(described).collect());
    scene
}
