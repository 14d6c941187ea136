//! An answer as plain data, and the part of its view that follows the thing to do.

use leptos::prelude::*;
use towerwright_engine::{Caveat, ReportTable};

use super::{Explanation, Figure, figure_grid};
use crate::{Chart, Table, is_wide, titled};

/// A phone shows this many figures, and folds the rest if there are more than two. Unknown ones are
/// folded on any screen.
const FIRST_FIGURES: usize = 4;

#[derive(Clone, Default)]
pub(crate) struct Content {
    pub headline: String,
    pub items: Vec<String>,
    pub notes: Vec<String>,
    pub warnings: Vec<String>,
    pub caveats: Vec<Caveat>,
    pub figures: Vec<Figure>,
    pub charts: Vec<Chart>,
    pub tables: Vec<ReportTable>,
    pub lines: Vec<String>,
    pub is_busy: bool,
}

impl Content {
    pub fn plain_headline(&self) -> String {
        self.headline.replace('*', "")
    }

    pub fn known_figures(&self) -> impl Iterator<Item = &Figure> {
        self.figures.iter().filter(|figure| figure.is_known())
    }

    /// The headline and what it leads to.
    pub fn summary(&self) -> Vec<String> {
        let headline = Some(self.plain_headline()).filter(|headline| !headline.is_empty());
        headline.into_iter().chain(self.items.clone()).collect()
    }

    pub(super) fn add_table(
        &mut self,
        title: &'static str,
        headings: Vec<String>,
        rows: Vec<Vec<String>>,
    ) {
        self.tables.extend((!rows.is_empty()).then_some(ReportTable {
            title,
            headings,
            text_columns: 1,
            rows,
        }));
    }

    /// Figures, charts and the explanation.
    pub(super) fn details(&self) -> AnyView {
        let (mut first, mut rest): (Vec<_>, Vec<_>) =
            self.figures.iter().cloned().partition(Figure::is_known);
        if first.len() > FIRST_FIGURES + 2 && !is_wide() {
            rest.splice(..0, first.split_off(FIRST_FIGURES));
        }
        let rest = (!rest.is_empty()).then(|| {
            view! { <details class="explanation"><summary>"More figures"</summary> {figure_grid(rest)}</details> }
        });
        let (lines, caveats) = (self.lines.clone(), self.caveats.clone());
        view! {
            <div class="answer-details" aria-busy=self.is_busy.then_some("true")>
                {figure_grid(first)}
                {rest}
                {self.charts.iter().cloned().map(Chart::view).collect_view()}
                {(!lines.is_empty()).then(|| view! { <Explanation lines caveats /> })}
            </div>
        }
        .into_any()
    }

    pub(super) fn inline_tables(&self) -> AnyView {
        let one = |sheet: &ReportTable| view! { <h3>{sheet.title}</h3> {table(sheet)} };
        self.tables.iter().map(one).collect_view().into_any()
    }

    pub fn table_drawers(&self) -> AnyView {
        self.tables
            .iter()
            .map(|sheet| titled(sheet.title, "", table(sheet)))
            .collect_view()
            .into_any()
    }
}

fn table(ReportTable { title, headings, text_columns, rows }: &ReportTable) -> AnyView {
    let (text, numbers) = headings.split_at(*text_columns);
    Table::new(*title).text(text).numbers(numbers).rows(rows.clone()).view()
}
