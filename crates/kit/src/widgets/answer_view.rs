//! An answer as plain data, and the plain parts of a calculator's page.

use leptos::prelude::*;
use towerwright_engine::{Caveat, Figure, Report, ReportTable};

use super::{Caveats, Explanation, Table, maybe_figure};

/// More figures than this are packed closer.
const ROOMY: usize = 8;

#[derive(Default)]
pub struct AnswerView {
    /// For [`sentence`].
    pub sentence: String,
    pub note: String,
    pub figures: Vec<AnyView>,
    /// A chart or a list.
    pub detail: Option<AnyView>,
    pub lines: Vec<String>,
    pub caveats: Vec<Caveat>,
}

impl From<Report> for AnswerView {
    fn from(Report { answer, notes, warnings, figures, lines, caveats, .. }: Report) -> Self {
        let one = |Figure { name, label, value, text, .. }: Figure| {
            maybe_figure(name, &label, value, text)
        };
        let figures = figures.into_iter().map(one).collect();
        let warning = |text| view! { <p class="warning">{text}</p> };
        let detail = Some(warnings.into_iter().map(warning).collect_view().into_any());
        Self { sentence: answer, note: notes.join(" "), figures, detail, lines, caveats }
    }
}

impl AnswerView {
    /// Adds a chart, a list or buttons under the figures.
    pub fn and(self, more: AnyView) -> Self {
        Self { detail: Some((self.detail, more).into_any()), ..self }
    }

    pub fn view(self) -> AnyView {
        let Self { sentence: text, note, figures, detail, lines, caveats } = self;
        let (tags, is_packed) = (caveats.clone(), figures.len() > ROOMY);
        view! {
            {sentence(&text)}
            <p class="muted">{note} <Caveats caveats=tags /></p>
            {(!figures.is_empty()).then(|| view! { <div class="figures" class:packed=is_packed>{figures}</div> })}
            {detail}
            {(!lines.is_empty()).then(|| view! { <Explanation lines caveats /> })}
        }
        .into_any()
    }
}

/// An answer in words. Whatever stands between a pair of `*` is stressed.
pub fn sentence(text: &str) -> AnyView {
    let part = |(at, text): (usize, &str)| match (at % 2, text.to_owned()) {
        (0, text) => text.into_any(),
        (_, text) => view! { <em>{text}</em> }.into_any(),
    };
    view! { <p class="answer">{text.split('*').enumerate().map(part).collect_view()}</p> }
        .into_any()
}

/// A section. An answer in it is a secondary one.
pub fn titled(title: &'static str, note: impl Into<String>, content: Vec<AnyView>) -> AnyView {
    let note = Some(note.into()).filter(|note| !note.is_empty());
    view! { <section class="titled" aria-label=title><h2>{title}</h2> {note.map(|note| view! { <p class="muted">{note}</p> })} {content}</section> }
        .into_any()
}

/// Two to a row.
pub fn paired(fields: Vec<AnyView>) -> AnyView {
    view! { <div class="pair level-inputs">{fields}</div> }.into_any()
}

/// As many to a row as fit.
pub fn gridded(fields: Vec<AnyView>) -> AnyView {
    view! { <div class="field-grid">{fields}</div> }.into_any()
}

/// A remark among fields.
pub fn hint(text: impl Into<String>) -> AnyView {
    view! { <p class="muted remark">{text.into()}</p> }.into_any()
}

fn table(ReportTable { title, headings, text_columns, rows, .. }: &ReportTable) -> AnyView {
    let table =
        Table::new(*title).text(&headings[..*text_columns]).numbers(&headings[*text_columns..]);
    table.rows(rows.clone()).view()
}

/// A report's tables, each in a section.
pub fn report_tables(report: &Report) -> AnyView {
    report
        .tables
        .iter()
        .map(|sheet| titled(sheet.title, "", vec![table(sheet)]))
        .collect_view()
        .into_any()
}

/// A report with its tables, for within a section.
pub fn secondary_report(report: Report, controls: AnyView) -> AnyView {
    let tables = report
        .tables
        .iter()
        .map(|sheet| view! { <h3>{sheet.title}</h3> {table(sheet)} })
        .collect_view();
    AnswerView::from(report).and((controls, tables).into_any()).view()
}
