//! The board, the ball's route over it, and what it has worn out.

use crate::tpt2::lab::{
    State, amount,
    experiments::universal::{
        ball,
        ball::Ball,
        board::{CELLS, HEADINGS, LASTING, Part, SIDE, Tile},
        length, whole_run,
    },
    scene::{Ink, Point, Scene, Style, around},
};

const CORNER: Point = (25.0, 48.0);
const CELL: f64 = 50.0;
const BOARD: f64 = CELL * SIDE as f64;

/// A place off the board is drawn just past its edge.
fn centre((column, row): (i8, i8)) -> Point {
    let along = |at: i8| (f64::from(at) + 0.5).clamp(-0.28, SIDE as f64 + 0.28) * CELL;
    (CORNER.0 + along(column), CORNER.1 + along(row))
}

fn middle(cell: usize) -> Point {
    centre(((cell % SIDE) as i8, (cell / SIDE) as i8))
}

fn ink(part: Part) -> Ink {
    match part {
        Part::Up | Part::Positive => Ink::GREEN,
        Part::Down | Part::Negative => Ink::RED,
        Part::Infinite | Part::Black => Ink::PURPLE,
        Part::Rotating | Part::Reflect => Ink::ORANGE,
        Part::Refresh | Part::Five => Ink::BLUE,
        _ => Ink::TEXT,
    }
}

fn tile(scene: &mut Scene, ink: Ink, style: Style, at: Point, Tile { part, heading }: Tile) {
    let (x, y) = at;
    let mut stroke = |points: &[Point]| scene.line(ink, style, points);
    if part.is_arrow() {
        let turn = f64::from(heading) / 8.0;
        let tip = around(at, 12.0, turn);
        stroke(&[around(at, -12.0, turn), tip]);
        stroke(&[around(tip, 9.0, turn + 0.4), tip, around(tip, 9.0, turn - 0.4)]);
    }
    let (sign, size) = if part.is_arrow() { ((x + 16.0, y - 16.0), 4.0) } else { (at, 6.0) };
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
        Part::Rotating => scene.circle(ink, style, at, 19.0),
        Part::Black => scene.circle(ink, Style::SOLID, at, 13.0),
        _ => {}
    }
    if matches!(part, Part::Up | Part::Down) {
        scene.circle(ink, style, at, 13.0);
    }
}

/// The first moves of a run, each stretch once.
fn route(scene: &mut Scene, (ink, style): (Ink, Style), mut ball: Ball, moves: u32) {
    let mut drawn = Vec::new();
    for entered in 1..=moves {
        let (from, to) = (ball.at, ball.ahead());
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
    format!("Row {}, tile {}: {}{wear}", cell / SIDE + 1, cell % SIDE + 1, tile.trim_end())
}

pub fn draw(state: &State) -> Scene {
    let (start, length) = (ball(state), length(&whole_run(state)));
    let travelled = state.get("travelled").min(length);
    let mut now = start;
    now.run(travelled as u32);
    if state.get("flying") == 0.0 {
        // At rest the arrows point as the next launch will find them.
        now.board = start.board;
    }
    let (gravity, cells) = (amount(now.gravity()), amount(now.cells_entered.into()));
    let description =
        format!("A board of 7 by 7 tiles. The ball has {gravity} G after {cells} cells.");
    let mut scene = Scene::new(CORNER.1 + BOARD + 44.0, description);
    for at in (0..=SIDE).map(|line| line as f64 * CELL) {
        let ((left, top), thin) = (CORNER, Style::THIN);
        scene.line(Ink::LINE, thin, &[(left + at, top), (left + at, top + BOARD)]);
        scene.line(Ink::LINE, thin, &[(left, top + at), (left + BOARD, top + at)]);
    }
    route(&mut scene, (Ink::MUTED, Style::DASHED), start, length as u32);
    route(&mut scene, (Ink::TEAL, Style::THIN), start, travelled as u32);
    // Part by part, so that their paths join.
    for part in Part::all() {
        for cell in (0..CELLS).filter(|cell| now.board.0[*cell].part == part) {
            if now.uses_left[cell] > 0 {
                tile(&mut scene, ink(part), Style::THICK, middle(cell), now.board.0[cell]);
            }
        }
    }
    for cell in (0..CELLS).filter(|cell| now.uses_left[*cell] == 0) {
        tile(&mut scene, Ink::MUTED, Style::THIN, middle(cell), now.board.0[cell]);
    }
    for (cell, uses) in now.uses_left.into_iter().enumerate().filter(|(_, uses)| *uses != LASTING) {
        let (x, y) = middle(cell);
        for dot in 0..uses {
            let across = (f64::from(dot) - f64::from(uses - 1) / 2.0) * 7.0;
            scene.circle(Ink::TEXT, Style::SOLID, (x + across, y + 19.0), 2.0);
        }
    }
    let share = travelled - f64::from(now.cells_entered);
    let (from, to) = (centre(now.at), centre(now.ahead()));
    let place = (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share);
    scene.circle(Ink::YELLOW, Style::SOLID, place, 8.0);
    scene.text(Ink::TEXT, Style::LARGE, (200.0, 16.0), format!("{gravity} G"));
    scene.text(Ink::MUTED, Style::LEFT, (CORNER.0, 16.0), format!("Hits: {}", now.hits));
    scene.text(Ink::MUTED, Style::RIGHT, (CORNER.0 + BOARD, 16.0), format!("Cells: {cells}"));
    let key = "Dots are uses left. Faint tiles are spent. Dashes are the route.";
    scene.text(Ink::MUTED, Style::CENTRE, (200.0, CORNER.1 + BOARD + 32.0), key);
    scene.set_board(CORNER, BOARD, SIDE, (0..CELLS).map(|cell| described(&now, cell)).collect());
    scene
}
