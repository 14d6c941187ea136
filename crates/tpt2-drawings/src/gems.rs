//! The board with its rolling tiles, beside the stack that it adds to.

use towerwright_engine::tpt2::lab::{
    amount,
    gems::{BOARDS_A_STACK, CELLS, Gems, SIDE, Tool},
};

use super::scene::{Ink::*, Point, Scene, Style::*, around};

const CORNER: Point = (10.0, 10.0);
const CELL: f64 = 60.0;
const BOARD: f64 = CELL * SIDE as f64;
const GEM: [Point; 5] = [(-11.0, -15.0), (11.0, -15.0), (20.0, -4.0), (0.0, 18.0), (-20.0, -4.0)];

#[derive(Clone, Copy, PartialEq)]
enum Face {
    Rolling,
    Gem,
    Blank,
}

pub(super) fn draw(gems: &Gems) -> Scene {
    let (visible, boards) = (gems.visible_gems(), gems.boards);
    let description = format!(
        "A board with {} of 25 gems, and {boards} of a stack's 9 boards.",
        visible.count_ones()
    );
    let mut scene = Scene::new(348.0, description);
    let place = |cell: usize, inset: f64| {
        let along = |line: usize| line as f64 * CELL + inset;
        (CORNER.0 + along(cell % SIDE), CORNER.1 + along(cell / SIDE))
    };
    let faces: [Face; CELLS] = std::array::from_fn(|cell| match visible >> cell & 1 {
        _ if gems.rolling[cell] > 0.0 => Face::Rolling,
        1 => Face::Gem,
        _ => Face::Blank,
    });
    let all = |face: Face| {
        (0..CELLS).filter(move |cell| faces[*cell] == face).map(|cell| place(cell, CELL / 2.0))
    };
    for cell in 0..CELLS {
        scene.rectangle(Line, Tint, place(cell, 2.0), (CELL - 4.0, CELL - 4.0));
    }
    for (x, y) in all(Face::Gem) {
        scene.polygon(Teal, Solid, &GEM.map(|(across, down)| (x + across, y + down)));
    }
    for middle in all(Face::Blank) {
        scene.circle(Muted, Tint, middle, 7.0);
    }
    for middle in all(Face::Rolling) {
        let spin = (gems.common.seconds * 0.5).fract() + middle.0 / 97.0 + middle.1 / 71.0;
        let corners = [0.0, 0.25, 0.5, 0.75].map(|turn| around(middle, 17.0, spin + turn));
        scene.polygon(Yellow, Dashed, &corners);
    }
    for board in 0..BOARDS_A_STACK as u8 {
        let is_done = f64::from(board) < boards;
        let (ink, style) = if is_done { (Teal, Solid) } else { (Muted, Thin) };
        scene.rectangle(ink, style, (330.0, 206.0 - 22.0 * f64::from(board)), (52.0, 16.0));
    }
    scene.text(Muted, Centre, (356.0, 16.0), "Boards");
    scene.text(Muted, Centre, (356.0, 244.0), "Stacks");
    scene.text(Text, Large, (356.0, 263.0), amount(gems.stacks));
    let grinding = gems.grinding;
    if grinding > 0.0 {
        scene.text(Muted, Centre, (356.0, 289.0), "Grinding");
        scene.bar(Purple, (330.0, 300.0), (52.0, 8.0), grinding / gems.grind_seconds());
    }
    let status = match gems.greedy_clicks {
        _ if gems.waiting > 0.0 => "Complete. The next board is on its way.".to_owned(),
        clicks @ 1.0.. => format!("Playing greedily, for up to {} more clicks.", amount(clicks)),
        _ if !gems.is_at_rest() => "The spinning tiles are rolling.".to_owned(),
        _ if gems.tool == Tool::Copy => "Tap the tiles that are gems in your game.".to_owned(),
        _ => "Tap a tile to roll it, or set gems to copy your game.".to_owned(),
    };
    scene.text(Muted, Centre, (200.0, 330.0), status);
    let described = |cell: usize| {
        let face = match faces[cell] {
            Face::Rolling => "rolling",
            Face::Gem => "gem",
            Face::Blank => "no gem",
        };
        format!("Row {}, tile {}: {face}", cell / SIDE + 1, cell % SIDE + 1)
    };
    scene.set_board(CORNER, BOARD, SIDE, (0..CELLS).map(described).collect());
    scene
}
