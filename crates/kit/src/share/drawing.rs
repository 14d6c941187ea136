//! Draws a [`Picture`] on a canvas, in the colours of the theme.

use js_sys::Array;
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, Element, HtmlCanvasElement, Path2d};

use super::{Emblem, Picture};
use crate::Chart;

/// In CSS pixels, each of which is `SCALE` of the picture's.
const WIDTH: f64 = 540.0;
const MARGIN: f64 = 32.0;
const SCALE: f64 = 2.0;
const CHART_HEIGHT: f64 = 120.0;

struct Pen {
    context: CanvasRenderingContext2d,
    /// How far down it has come.
    y: f64,
    stress: &'static str,
}

pub(super) fn draw(picture: &Picture) -> Result<HtmlCanvasElement, JsValue> {
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    let context = canvas.get_context("2d")?.ok_or("no canvas")?.unchecked_into();
    let stress = picture.emblem.as_ref().map_or("accent", |emblem| emblem.colour);
    let mut pen = Pen { context, y: 0.0, stress };
    // The first pass finds the height.
    pen.picture(picture)?;
    let height = pen.y;
    canvas.set_width((WIDTH * SCALE) as u32);
    canvas.set_height((height * SCALE) as u32);
    pen.context.scale(SCALE, SCALE)?;
    pen.fill("panel");
    pen.context.fill_rect(0.0, 0.0, WIDTH, height + 1.0);
    pen.fill(stress);
    pen.context.fill_rect(0.0, 0.0, WIDTH, 6.0);
    pen.picture(picture)?;
    Ok(canvas)
}

fn colour(name: &str) -> String {
    let style = document().body().and_then(|body| window().get_computed_style(&body).ok()?);
    let value = style.and_then(|style| style.get_property_value(&format!("--{name}")).ok());
    value.unwrap_or_default().trim().to_owned()
}

impl Pen {
    fn picture(&mut self, picture: &Picture) -> Result<(), JsValue> {
        self.y = 28.0;
        self.text(&picture.title, 600, 14.0, "muted")?;
        picture.emblem.iter().try_for_each(|emblem| self.emblem(emblem))?;
        self.text(&picture.headline, 700, 27.0, "text")?;
        picture.drawing.iter().try_for_each(|svg| self.drawing(svg))?;
        picture.items.iter().try_for_each(|item| self.text(item, 500, 18.0, "text"))?;
        self.text(&picture.note, 400, 16.0, "muted")?;
        for (label, value, colour) in &picture.rows {
            self.row(label, value, colour)?;
        }
        picture.chart.iter().try_for_each(|chart| self.chart(chart))?;
        self.y += 8.0;
        self.text(&picture.doubts, 400, 12.0, "muted")?;
        self.text(&format!("*Towerwright* · {}", location().host()?), 600, 14.0, "muted")?;
        self.y += 14.0;
        Ok(())
    }

    fn fill(&self, name: &str) {
        self.context.set_fill_style_str(&colour(name));
    }

    fn font(&self, weight: u32, size: f64) {
        self.context.set_font(&format!("{weight} {size}px Inter, system-ui, sans-serif"));
    }

    /// A paragraph, with whatever stands between a pair of `*` stressed.
    fn text(&mut self, text: &str, weight: u32, size: f64, colour: &str) -> Result<(), JsValue> {
        if text.is_empty() {
            return Ok(());
        }
        let (mut x, mut is_stressed) = (MARGIN, false);
        self.font(weight, size);
        self.y += size;
        for word in text.split_inclusive(' ') {
            let width = self.context.measure_text(word.replace('*', "").trim_end())?.width();
            if x > MARGIN && x + width > WIDTH - MARGIN {
                (x, self.y) = (MARGIN, self.y + size * 1.35);
            }
            for (at, part) in word.split('*').enumerate() {
                is_stressed ^= at > 0;
                self.fill(if is_stressed { self.stress } else { colour });
                self.context.fill_text(part, x, self.y)?;
                x += self.context.measure_text(part)?.width();
            }
        }
        self.y += 16.0;
        Ok(())
    }

    fn row(&mut self, label: &str, value: &str, colour: &str) -> Result<(), JsValue> {
        let room = WIDTH - 2.0 * MARGIN;
        self.fill("line");
        self.context.fill_rect(MARGIN, self.y, room, 1.0);
        self.font(700, 17.0);
        self.fill("text");
        let width = self.context.measure_text(value)?.width();
        self.context.fill_text(value, WIDTH - MARGIN - width, self.y + 24.0)?;
        self.font(400, 16.0);
        self.fill(colour);
        self.context.fill_text_with_max_width(label, MARGIN, self.y + 24.0, room - width - 12.0)?;
        self.y += 36.0;
        Ok(())
    }

    /// Strokes a path, over a tint of its inside.
    fn shape(&self, outline: &str, inside: &str) -> Result<(), JsValue> {
        self.fill(self.stress);
        self.context.set_global_alpha(0.14);
        self.context.fill_with_path_2d(&Path2d::new_with_path_string(inside)?);
        self.context.set_global_alpha(1.0);
        self.context.set_stroke_style_str(&colour(self.stress));
        self.context.set_line_width(2.0);
        self.context.set_line_cap("round");
        self.context.set_line_join("round");
        self.context.stroke_with_path(&Path2d::new_with_path_string(outline)?);
        Ok(())
    }

    fn emblem(
        &mut self,
        &Emblem { outline, glyph, place: (middle, scale), .. }: &Emblem,
    ) -> Result<(), JsValue> {
        self.context.save();
        self.context.transform(2.0, 0.0, 0.0, 2.0, MARGIN, self.y)?;
        self.shape(outline, outline)?;
        self.context.transform(scale, 0.0, 0.0, scale, 22.0, middle)?;
        self.shape(glyph, "")?;
        self.context.restore();
        self.y += 100.0;
        Ok(())
    }

    /// Each mark is painted as the style sheet paints it on the page.
    fn drawing(&mut self, svg: &Element) -> Result<(), JsValue> {
        let number = |text: &str| text.trim_end_matches("px").parse().unwrap_or(0.0);
        let frame =
            Vec::from_iter(svg.get_attribute("viewBox").unwrap_or_default().split(' ').map(number));
        let [.., width, height] = frame[..] else { return Ok(()) };
        let (context, scale) = (&self.context, (WIDTH - 2.0 * MARGIN) / width);
        context.save();
        context.transform(scale, 0.0, 0.0, scale, MARGIN, self.y)?;
        context.set_text_baseline("middle");
        context.set_line_cap("round");
        for mark in std::iter::successors(svg.first_element_child(), Element::next_element_sibling)
        {
            let computed = window().get_computed_style(&mark)?.ok_or("no style")?;
            let style = |name| computed.get_property_value(name).unwrap_or_default();
            let attribute = |name| mark.get_attribute(name).unwrap_or_default();
            let paint = |name| style(name).replace("none", "transparent");
            let path = Path2d::new_with_path_string(&attribute("d"))?;
            context.set_fill_style_str(&paint("fill"));
            context.set_global_alpha(number(&style("fill-opacity")));
            context.fill_with_path_2d(&path);
            context.set_global_alpha(1.0);
            context.set_stroke_style_str(&paint("stroke"));
            context.set_line_width(number(&style("stroke-width")));
            let dashes = style("stroke-dasharray");
            context.set_line_dash(&Array::from_iter(
                dashes.split(", ").map(number).map(JsValue::from),
            ))?;
            context.stroke_with_path(&path);
            self.font(number(&style("font-weight")) as u32, number(&style("font-size")));
            context.set_text_align(&style("text-anchor").replace("middle", "center"));
            let text = mark.text_content().unwrap_or_default();
            context.fill_text(&text, number(&attribute("x")), number(&attribute("y")))?;
        }
        context.restore();
        self.y += height * scale + 16.0;
        Ok(())
    }

    fn chart(&mut self, chart: &Chart) -> Result<(), JsValue> {
        let Some((title, points, [first, last])) = chart.sketch() else { return Ok(()) };
        self.y += 10.0;
        self.text(title, 400, 13.0, "muted")?;
        let (foot, right) = (self.y + CHART_HEIGHT, WIDTH - MARGIN);
        let point = |[x, y]: [f64; 2]| {
            format!("{:.1} {:.1}", MARGIN + x * (right - MARGIN), foot - y * CHART_HEIGHT)
        };
        let line = format!("M{}", Vec::from_iter(points.into_iter().map(point)).join("L"));
        self.shape(&line, &format!("{line}V{foot}H{MARGIN}Z"))?;
        self.fill("muted");
        self.context.fill_text(first, MARGIN, foot + 18.0)?;
        self.context.fill_text(
            last,
            right - self.context.measure_text(last)?.width(),
            foot + 18.0,
        )?;
        self.y = foot + 30.0;
        Ok(())
    }
}
