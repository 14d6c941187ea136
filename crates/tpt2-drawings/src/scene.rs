//! A drawing of an experiment as plain geometry, which a page turns into SVG.

use std::{f64::consts::TAU, fmt::Write};

/// Every scene is this wide, in its own units.
pub const WIDTH: f64 = 400.0;

/// A colour of the page's theme.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Ink {
    Text,
    Muted,
    /// For frames and empty bars.
    Line,
    Teal,
    Red,
    Orange,
    Yellow,
    Green,
    Blue,
    Purple,
}

/// How a path is painted, or where a text stands.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Style {
    Solid,
    /// A faint fill with an outline.
    Tint,
    /// A faint fill alone.
    Wash,
    Thin,
    Thick,
    Dashed,
    /// Texts are 12 units high, and centred on their `y`.
    Left,
    Centre,
    Right,
    /// Centred, bold and 17 units high.
    Large,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Mark {
    ink: Ink,
    style: Style,
    /// SVG path data, or the text.
    pub content: String,
    /// Where a text stands. A path has none.
    pub position: Option<(f64, f64)>,
}

impl Mark {
    /// `style/scene.css` has a class for each ink and style, named after it.
    pub fn class(&self) -> String {
        format!("ink-{:?} {:?}", self.ink, self.style).to_ascii_lowercase()
    }
}

/// A square of cells that can be tapped.
#[derive(Debug, Clone, PartialEq)]
pub struct Board {
    pub left: f64,
    pub top: f64,
    pub side: f64,
    pub columns: usize,
    /// What each cell is and holds, row by row, for those who cannot see it.
    pub cells: Vec<String>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Scene {
    pub height: f64,
    /// For those who cannot see it.
    pub description: String,
    /// Paths and then texts, each from back to front.
    pub paths: Vec<Mark>,
    pub texts: Vec<Mark>,
    pub board: Option<Board>,
}

pub(super) type Point = (f64, f64);

/// At a share of a turn clockwise from the top.
pub(super) fn around((x, y): Point, radius: f64, turn: f64) -> Point {
    (x + radius * (turn * TAU).sin(), y - radius * (turn * TAU).cos())
}

/// Where a value stands between two others on a log scale, from 0 to 1.
pub(super) fn log_share(value: f64, least: f64, most: f64) -> f64 {
    let span = (most.ln() - least.ln()).max(f64::MIN_POSITIVE);
    ((value.max(least).ln() - least.ln()) / span).clamp(0.0, 1.0)
}

impl Scene {
    pub(super) fn new(height: f64, description: String) -> Self {
        Self { height, description, paths: Vec::new(), texts: Vec::new(), board: None }
    }

    /// A path that follows one of its ink and style joins it, so that many alike cost the page little.
    fn path(&mut self, ink: Ink, style: Style, data: String) {
        match self.paths.last_mut() {
            Some(last) if (last.ink, last.style) == (ink, style) => last.content += &data,
            _ => self.paths.push(Mark { ink, style, content: data, position: None }),
        }
    }

    fn through(points: &[Point]) -> String {
        points.iter().enumerate().fold(String::new(), |mut data, (index, (x, y))| {
            let _ = write!(data, "{}{x:.1} {y:.1}", if index == 0 { 'M' } else { 'L' });
            data
        })
    }

    pub(super) fn line(&mut self, ink: Ink, style: Style, points: &[Point]) {
        self.path(ink, style, Self::through(points));
    }

    pub(super) fn polygon(&mut self, ink: Ink, style: Style, points: &[Point]) {
        self.path(ink, style, Self::through(points) + if points.is_empty() { "" } else { "Z" });
    }

    pub(super) fn rectangle(
        &mut self,
        ink: Ink,
        style: Style,
        (x, y): Point,
        (width, height): Point,
    ) {
        self.polygon(
            ink,
            style,
            &[(x, y), (x + width, y), (x + width, y + height), (x, y + height)],
        );
    }

    pub(super) fn circle(&mut self, ink: Ink, style: Style, (x, y): Point, radius: f64) {
        let half = |to: f64| format!("A{radius:.1} {radius:.1} 0 0 1 {to:.1} {y:.1}");
        self.path(
            ink,
            style,
            format!("M{:.1} {y:.1}{}{}Z", x - radius, half(x + radius), half(x - radius)),
        );
    }

    /// Filled from the left to a share from 0 to 1, or from the bottom if it is taller than wide.
    pub(super) fn bar(&mut self, ink: Ink, (x, y): Point, (width, height): Point, share: f64) {
        let share = share.clamp(0.0, 1.0);
        self.rectangle(Ink::Line, Style::Solid, (x, y), (width, height));
        match height > width {
            true => self.rectangle(
                ink,
                Style::Solid,
                (x, y + height * (1.0 - share)),
                (width, height * share),
            ),
            false => self.rectangle(ink, Style::Solid, (x, y), (width * share, height)),
        }
    }

    pub(super) fn text(
        &mut self,
        ink: Ink,
        style: Style,
        position: Point,
        text: impl Into<String>,
    ) {
        self.texts.push(Mark { ink, style, content: text.into(), position: Some(position) });
    }

    pub(super) fn set_board(
        &mut self,
        (left, top): Point,
        side: f64,
        columns: usize,
        cells: Vec<String>,
    ) {
        self.board = Some(Board { left, top, side, columns, cells });
    }
}
