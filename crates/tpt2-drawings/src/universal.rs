//! The board, the ball's route over it, and what it has worn out.

use towerwright_engine::tpt2::lab::{
    Slug, amount,
    universal::{Ball, CELLS, HEADINGS, LASTING, Part, SIDE, Tile, Universal, place},
};

use super::scene::{
    Ink::{self, *},
    Point, Scene,
    Style::{self, *},
    around,
};

const CORNER: Point = (25.0, 48.0);
const CELL: f64 = 50.0;
const BOARD: f64 = CELL * SIDE as f64;

/// A place off the board is drawn just past its edge.
fn centre((column, row): (i8, i8)) -> Point {
    let along = |line: i8| (f64::from(line) + 0.5).clamp(-0.28, SIDE as f64 + 0.28) * CELL;
    (CORNER.0 + along(column), CORNER.1 + along(row))
}

fn middle(cell: usize) -> Point {
    centre(((cell % SIDE) as i8, (cell / SIDE) as i8))
}

fn ink(part: Part) -> Ink {
    match part {
        Part::Up | Part::Positive => Green,
        Part::Down | Part::Negative => Red,
        Part::Infinite | Part::Black => Purple,
        Part::Rotating | Part::Reflect => Orange,
        Part::Refresh | Part::Five => Blue,
        _ => Text,
    }
}

fn tile(scene: &mut Scene, ink: Ink, style: Style, spot: Point, Tile { part, heading }: Tile) {
    let (x, y) = spot;
    let mut stroke = |points: &[Point]| scene.line(ink, style, points);
    if part.is_arrow() {
        let turn = f64::from(heading) / 8.0;
        let tip = around(spot, 12.0, turn);
        stroke(&[around(spot, -12.0, turn), tip]);
        stroke(&[around(tip, 9.0, turn + 0.4), tip, around(tip, 9.0, turn - 0.4)]);
    }
    let (sign, size) = if part.is_arrow() { ((x + 16.0, y - 16.0), 4.0) } else { (spot, 6.0) };
    if matches!(part, Part::Up | Part::Down | Part::Positive | Part::Negative) {
        stroke(&[(sign.0 - size, sign.1), (sign.0 + size, sign.1)]);
    }
    match part {
        Part::Up | Part::Positive => stroke(&[(sign.0, sign.1 - size), (sign.0, sign.1 + size)]),
        Part::Reflect => {
            stroke(&[(x - 9.0, y - 9.0), (x + 9.0, y + 9.0)]);
            stroke(&[(x - 9.0, y + 9.0), (x + 9.0, y - 9.0)]);
        }
        Part::Refresh => {
            stroke(&[(x - 6.0, y + 10.0), (x - 6.0, y - 11.0), (x + 8.0, y - 11.0)]);
            stroke(&[(x - 6.0, y - 1.0), (x + 5.0, y - 1.0)]);
        }
        Part::Infinite => [-4.0, 4.0]
            .into_iter()
            .for_each(|side| scene.circle(ink, style, (x + side, y + 18.0), 3.5)),
        Part::Rotating => scene.circle(ink, style, spot, 19.0),
        Part::Black => scene.circle(ink, Solid, spot, 13.0),
        _ => {}
    }
    if matches!(part, Part::Up | Part::Down) {
        scene.circle(ink, style, spot, 13.0);
    }
}

/// The first moves of a run, each stretch once.
fn route(scene: &mut Scene, (ink, style): (Ink, Style), mut ball: Ball, moves: u32) {
    let mut drawn = Vec::new();
    for entered in 1..=moves {
        let (from, to) = (ball.position, ball.ahead());
        let stretch = (from.min(to), from.max(to));
        if !drawn.contains(&stretch) {
            drawn.push(stretch);
            scene.line(ink, style, &[centre(from), centre(to)]);
        }
        ball.run(entered);
    }
}

fn described(ball: &Ball, cell: usize) -> String {
    let Tile { part, heading } = ball.board.0[cell];
    let heading = if part.is_arrow() { HEADINGS[usize::from(heading)] } else { "" };
    let wear = if ball.uses_left[cell] == 0 { ", spent" } else { "" };
    let tile = format!("{} {heading}", part.name());
    format!("{}: {}{wear}", place(cell), tile.trim_end())
}

pub(super) fn draw(universal: &Universal) -> Scene {
    let (start, (_, length)) = (universal.ball(), universal.whole_run());
    let travelled = universal.travelled.min(length);
    let mut now = start;
    now.run(travelled as u32);
    if !universal.is_flying {
        // At rest the arrows point as the next launch will find them.
        now.board = start.board;
    }
    let (gravity, cells) = (amount(now.gravity()), amount(now.cells_entered.into()));
    let description =
        format!("A board of 7 by 7 tiles. The ball has {gravity} G after {cells} cells.");
    let mut scene = Scene::new(CORNER.1 + BOARD + 44.0, description);
    for offset in (0..=SIDE).map(|line| line as f64 * CELL) {
        let ((left, top), thin) = (CORNER, Thin);
        scene.line(Line, thin, &[(left + offset, top), (left + offset, top + BOARD)]);
        scene.line(Line, thin, &[(left, top + offset), (left + BOARD, top + offset)]);
    }
    route(&mut scene, (Muted, Dashed), start, length as u32);
    route(&mut scene, (Teal, Thin), start, travelled as u32);
    // Part by part, so that their paths join.
    for part in Part::all() {
        for cell in (0..CELLS).filter(|cell| now.board.0[*cell].part == part) {
            if now.uses_left[cell] > 0 {
                tile(&mut scene, ink(part), Thick, middle(cell), now.board.0[cell]);
            }
        }
    }
    for cell in (0..CELLS).filter(|cell| now.uses_left[*cell] == 0) {
        tile(&mut scene, Muted, Thin, middle(cell), now.board.0[cell]);
    }
    for (cell, uses) in now.uses_left.into_iter().enumerate().filter(|(_, uses)| *uses != LASTING) {
        let (x, y) = middle(cell);
        for dot in 0..uses {
            let across = (f64::from(dot) - f64::from(uses - 1) / 2.0) * 7.0;
            scene.circle(Text, Solid, (x + across, y + 19.0), 2.0);
        }
    }
    let share = travelled - f64::from(now.cells_entered);
    let (from, to) = (centre(now.position), centre(now.ahead()));
    let ball = (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share);
    scene.circle(Yellow, Solid, ball, 8.0);
    if travelled > 0.0 {
        scene.text(Text, Large, (200.0, 16.0), format!("{gravity} G"));
        scene.text(Muted, Left, (CORNER.0, 16.0), format!("Hits: {}", now.hits));
        scene.text(Muted, Right, (CORNER.0 + BOARD, 16.0), format!("Cells: {cells}"));
    } else {
        scene.text(Muted, Centre, (200.0, 16.0), "Before the launch");
    }
    let key = "Dots are uses left. Faint tiles are spent. Dashes are the route.";
    scene.text(Muted, Centre, (200.0, CORNER.1 + BOARD + 32.0), key);
    scene.set_board(CORNER, BOARD, SIDE, (0..CELLS).map(|cell| described(&now, cell)).collect());
    scene
}
