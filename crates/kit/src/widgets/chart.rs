//! Lines over a whole-number axis, with a readout and the same figures as a table.
//!
//! The lines are a stretched SVG and the text is HTML placed by percentages, so the chart fits any
//! width without being measured, and its labels keep their size.

use std::{fmt::Write, ops::RangeInclusive};

use leptos::{ev, prelude::*};
use towerwright_engine::amount::{grouped, percent};
use wasm_bindgen::JsCast;

use super::{Table, live};

const POINTS: u64 = 160;

/// The main line's style is its own. The others take turns with the stylesheet's five.
fn line_class(at: usize) -> String {
    format!("line-{}", at.checked_sub(1).map_or(0, |other| 1 + other % 5))
}

#[derive(Clone)]
pub struct Chart {
    title: String,
    x_name: &'static str,
    xs: Vec<u64>,
    /// The `xs` that the table lists.
    table_step: u64,
    /// How the readout and the table name each of the `xs`.
    x_texts: Vec<String>,
    ticks: Vec<(u64, String)>,
    lines: Vec<(String, Vec<f64>)>,
    marks: Vec<(u64, f64, String)>,
    y_text: fn(f64) -> String,
    /// The top of the chart, if it is not the data's.
    y_top: Option<f64>,
    is_logarithmic: bool,
}

/// The smallest of 1, 2, 5, 10, 20 and so on that covers `span` in at most `steps`.
fn round_step(span: f64, steps: f64) -> f64 {
    let least = (span / steps).max(1.0);
    let power = 10f64.powf(least.log10().floor());
    [1.0, 2.0, 5.0]
        .map(|n| n * power)
        .into_iter()
        .find(|step| *step >= least)
        .unwrap_or(10.0 * power)
}

impl Chart {
    /// A chart of chances. `tick` names a value on the axis, and `x_text` names it in full.
    pub fn new(
        title: impl Into<String>,
        x_name: &'static str,
        range: RangeInclusive<u64>,
        tick: &dyn Fn(u64) -> String,
        x_text: &dyn Fn(u64) -> String,
    ) -> Self {
        let (first, last) = (*range.start(), *range.end().max(&(range.start() + 1)));
        let step = |steps: u64| round_step((last - first) as f64, steps as f64) as u64;
        let multiples = |step: u64| (first.div_ceil(step)..=last / step).map(move |n| n * step);
        let mut xs: Vec<u64> = multiples(step(POINTS)).chain(multiples(step(24))).collect();
        xs.extend([first, last]);
        xs.sort();
        xs.dedup();
        Self {
            title: title.into(),
            x_name,
            table_step: step(24),
            x_texts: xs.iter().map(|x| x_text(*x)).collect(),
            xs,
            ticks: multiples(step(6)).map(|x| (x, tick(x))).collect(),
            lines: Vec::new(),
            marks: Vec::new(),
            y_text: percent,
            y_top: Some(1.0),
            is_logarithmic: false,
        }
    }

    /// Makes it a chart of amounts.
    pub fn of_amounts(self, y_text: fn(f64) -> String) -> Self {
        Self { y_text, y_top: None, ..self }
    }

    /// For amounts above 0 that differ by many times.
    pub fn logarithmic(self) -> Self {
        Self { is_logarithmic: true, ..self }
    }

    /// For lines that are known at a few points only, in rising order and each with its name.
    pub fn only_at(self, points: impl Iterator<Item = (u64, String)>) -> Self {
        let (xs, x_texts) = points.unzip();
        Self { xs, x_texts, table_step: 1, ..self }
    }

    /// The first line is the main one.
    pub fn line(mut self, name: impl Into<String>, y: &dyn Fn(u64) -> f64) -> Self {
        self.lines.push((name.into(), self.xs.iter().map(|x| y(*x)).collect()));
        self
    }

    /// The line of a distribution, marked at even odds and at nine in ten.
    pub fn cumulative(self, at_most: &dyn Fn(u64) -> f64, percentile: &dyn Fn(f64) -> u64) -> Self {
        let marks = [(0.5, "Typical"), (0.9, "Unlucky")];
        marks.into_iter().fold(self.line("Chance", at_most), |chart, (level, name)| {
            let at = percentile(level);
            chart.mark(at, at_most(at), format!("{name}: {}", grouped(at)))
        })
    }

    pub fn mark(mut self, x: u64, y: f64, label: String) -> Self {
        if self.marks.iter().all(|(known, ..)| *known != x) {
            self.marks.push((x, y, label));
        }
        self
    }

    fn across(&self, x: u64) -> f64 {
        100.0 * (x - self.xs[0]) as f64 / (self.xs[self.xs.len() - 1] - self.xs[0]) as f64
    }

    /// Its title, its main line from (0, 0) at the foot on the left to (1, 1), and what the ends of its axis are.
    pub(crate) fn sketch(&self) -> Option<Sketch<'_>> {
        let (_, ys) = self.lines.first().filter(|_| !self.is_logarithmic)?;
        let top =
            self.y_top.unwrap_or_else(|| ys.iter().fold(f64::MIN_POSITIVE, |top, y| top.max(*y)));
        let points =
            self.xs.iter().zip(ys).map(|(x, y)| [self.across(*x) / 100.0, (y / top).max(0.0)]);
        Some((&self.title, points.collect(), [self.x_texts.first()?, self.x_texts.last()?]))
    }

    pub fn view(self) -> AnyView {
        let highest = self.lines.iter().flat_map(|(_, ys)| ys).fold(0.0, |a: f64, b| a.max(*b));
        let top = self.y_top.unwrap_or_else(|| {
            let step = round_step(highest, 10.0);
            (highest / (2.0 * step)).ceil().max(1.0) * 2.0 * step
        });
        let lowest = self.lines.iter().flat_map(|(_, ys)| ys).fold(highest, |a, b| a.min(*b));
        let (floor, factor) = (lowest / 1.5, 2.0 * highest / lowest);
        let down = |y: f64| match self.is_logarithmic {
            true => 100.0 - 100.0 * (y / floor).log(factor),
            false => 100.0 - 100.0 * y / top,
        };
        let points = |ys: &[f64]| {
            self.xs.iter().zip(ys).fold(String::new(), |mut points, (x, y)| {
                let _ = write!(points, "{:.2},{:.2} ", self.across(*x), down(*y));
                points
            })
        };
        let line = |(at, (_, ys)): (usize, &(String, Vec<f64>))| {
            view! { <polyline class=line_class(at) points=points(ys) /> }
        };
        let level = |share: f64| {
            let y = if self.is_logarithmic { floor * factor.powf(share) } else { share * top };
            let style = format!("top:{}%", 100.0 - 100.0 * share);
            view! {
                <div class="level" style=style>
                    <span>{(self.y_text)(y)}</span>
                </div>
            }
        };
        let tick = |(x, text): &(u64, String)| {
            let (left, text) = (self.across(*x), text.clone());
            view! {
                <span class="tick" class:end={left > 92.0} style=format!("left:{left:.2}%")>
                    {text}
                </span>
            }
        };
        let mark = |(x, y, label): &(u64, f64, String)| {
            let (left, label) = (self.across(*x), label.clone());
            let style = format!("left:{left:.2}%;top:{:.2}%", down(*y));
            view! {
                <div class="mark" class:end={left > 50.0} class:edge={left > 80.0} style=style>
                    <span>{label}</span>
                </div>
            }
        };
        let area = self.lines.first().map(|(_, ys)| format!("0,100 {}100,100", points(ys)));
        let is_crowded = self.ticks.len() > 4;
        let drawing = view! {
            {[0.0, 0.5, 1.0].map(level)}
            <svg viewBox="0 0 100 100" preserveAspectRatio="none">
                <polygon points=area />
                {self.lines.iter().enumerate().rev().map(line).collect_view()}
            </svg>
            {self.marks.iter().map(mark).collect_view()}
            <div class:crowded=is_crowded>{self.ticks.iter().map(tick).collect_view()}</div>
        };
        let (title, legend, table) = (self.title.clone(), self.legend(), self.table());
        let chart = StoredValue::new(self);
        let pointed = RwSignal::new(None::<usize>);
        let point = move |event: ev::PointerEvent| {
            let Some(plot) = event.current_target() else { return };
            let frame = plot.unchecked_into::<web_sys::Element>().get_bounding_client_rect();
            let left = 100.0 * (f64::from(event.client_x()) - frame.left()) / frame.width();
            pointed.set(Some(chart.read_value().nearest(left)));
        };
        view! {
            <figure class="chart">
                <figcaption class="muted">{title.clone()}</figcaption>
                <div
                    class="plot"
                    role="img"
                    aria-label=format!("{title}. A table follows.")
                    on:pointermove=point
                    on:pointerdown=point
                    on:pointerleave=move |_| {
                        pointed.try_set(None);
                    }
                >
                    {drawing}
                    {live(move || pointed.get().map(|at| chart.read_value().readout(at)))}
                </div>
                {legend}
            </figure>
            <details class="explanation">
                <summary>"As a table"</summary>
                {table}
            </details>
        }
        .into_any()
    }

    fn nearest(&self, left: f64) -> usize {
        let distance = |at: &usize| (self.across(self.xs[*at]) - left).abs();
        (0..self.xs.len()).min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(0)
    }

    fn readout(&self, at: usize) -> AnyView {
        let left = self.across(self.xs[at]);
        let value = |(name, ys): &(String, Vec<f64>)| {
            view! { <span>{name.clone()} ": " <b>{(self.y_text)(ys[at])}</b></span> }
        };
        view! {
            <div class="rule" style=format!("left:{left:.2}%") />
            <div class="readout" class:end={left < 50.0}>
                <b>{self.x_texts[at].clone()}</b>
                {self.lines.iter().map(value).collect_view()}
            </div>
        }
        .into_any()
    }

    fn legend(&self) -> Option<AnyView> {
        let entry = |(at, (name, _)): (usize, &(String, Vec<f64>))| {
            view! {
                <li>
                    <svg viewBox="0 0 28 4" aria-hidden="true">
                        <polyline class=line_class(at) points="0,2 28,2" />
                    </svg>
                    {name.clone()}
                </li>
            }
        };
        let entries = || self.lines.iter().enumerate().map(entry).collect_view();
        (self.lines.len() > 1).then(|| view! { <ul class="legend">{entries()}</ul> }.into_any())
    }

    fn table(&self) -> AnyView {
        let last = self.xs.len() - 1;
        let listed = (0..=last)
            .filter(|at| [0, last].contains(at) || self.xs[*at].is_multiple_of(self.table_step));
        let row = |at: usize| {
            let values = self.lines.iter().map(move |(_, ys)| (self.y_text)(ys[at]));
            [self.x_texts[at].clone()].into_iter().chain(values)
        };
        let names = self.lines.iter().map(|(name, _)| name);
        Table::new(&self.title).text([self.x_name]).numbers(names).rows(listed.map(row)).view()
    }
}

/// A title, the points of a line, and the labels of its two ends.
pub(crate) type Sketch<'a> = (&'a str, Vec<[f64; 2]>, [&'a str; 2]);
