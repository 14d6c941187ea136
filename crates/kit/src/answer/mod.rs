//! The one way to show an answer. A page makes an [`Answer`], and its view, its text for a chat, its picture
//! and the line that stays in sight on a phone all come from that.

mod card;
mod content;
mod echo;
mod mentions;
mod parts;

pub(crate) use card::card;
pub(crate) use content::Content;
use leptos::prelude::*;
pub use mentions::{Mentions, mention, mention_doubt};
pub use parts::{Caveats, ErrorAlert, Explanation, error_alert, figure_grid, sentence};
use towerwright_engine::{Caveat, Report};

use crate::{Chart, Message, warning};

/// A headline figure. Its name is public, like an address.
#[derive(Clone, PartialEq)]
pub struct Figure {
    pub(crate) name: &'static str,
    pub(crate) label: String,
    /// Unrounded, and a chance as 0 to 1.
    pub(crate) value: String,
    pub(crate) text: String,
}

const UNKNOWN: &str = "unknown";

impl Figure {
    fn is_known(&self) -> bool {
        self.value != UNKNOWN
    }
}

pub fn figure(name: &'static str, label: &str, value: impl ToString, text: String) -> Figure {
    Figure { name, label: label.to_owned(), value: value.to_string(), text }
}

/// One that may rest on something unknown.
pub fn maybe_figure(name: &'static str, label: &str, value: Option<f64>, text: String) -> Figure {
    figure(name, label, value.map_or(UNKNOWN.to_owned(), |value| value.to_string()), text)
}

/// What begins an answer that rests on made-up numbers.
pub fn example_lead(is_example: bool) -> &'static str {
    if is_example { "An example: " } else { "" }
}

#[derive(Default)]
pub struct Answer {
    content: Content,
    /// Above the headline.
    eyebrow: Option<AnyView>,
    /// Between the headline and the note.
    list: Option<AnyView>,
    actions: Vec<AnyView>,
}

impl Answer {
    /// Whatever stands between a pair of `*` is stressed.
    pub fn new(headline: impl Into<String>) -> Self {
        Self {
            content: Content { headline: headline.into(), ..Content::default() },
            ..Self::default()
        }
    }

    /// Stands in for an answer that is not there yet, as a solver's progress does.
    pub fn pending(view: AnyView) -> Self {
        Self::default().action(view)
    }

    pub fn refusal(message: impl Into<Message>) -> Self {
        Self::pending(error_alert(message.into()))
    }

    /// Puts words before the headline.
    pub fn led_by(mut self, lead: &str) -> Self {
        self.content.headline.insert_str(0, lead);
        self
    }

    pub fn eyebrow(self, view: AnyView) -> Self {
        Self { eyebrow: Some(view), ..self }
    }

    /// What the headline leads to, such as steps: as it is shown, and in words for a text or a picture.
    pub fn list(mut self, view: AnyView, items: Vec<String>) -> Self {
        self.content.items = items;
        Self { list: Some(view), ..self }
    }

    /// Adds sentences under the headline.
    pub fn notes(mut self, notes: impl IntoIterator<Item = String>) -> Self {
        self.content.notes.extend(notes.into_iter().filter(|note| !note.is_empty()));
        self
    }

    pub fn note(self, note: impl Into<String>) -> Self {
        self.notes(Some(note.into()))
    }

    /// What the player should put right.
    pub fn warnings(mut self, warnings: impl IntoIterator<Item = String>) -> Self {
        self.content.warnings.extend(warnings);
        self
    }

    /// The thing to do about it.
    pub fn action(mut self, view: impl IntoAny) -> Self {
        self.actions.push(view.into_any());
        self
    }

    /// The first few are those that matter most, as a phone folds the rest.
    pub fn figures(mut self, figures: impl IntoIterator<Item = Figure>) -> Self {
        self.content.figures.extend(figures);
        self
    }

    pub fn charts(mut self, charts: impl IntoIterator<Item = Chart>) -> Self {
        self.content.charts.extend(charts);
        self
    }

    /// Its first column names its rows, and the rest hold numbers. One with no rows is left out.
    pub fn table<R: IntoIterator<Item = String>>(
        mut self,
        title: &'static str,
        headings: impl IntoIterator<Item: ToString>,
        rows: impl IntoIterator<Item = R>,
    ) -> Self {
        let headings = headings.into_iter().map(|heading| heading.to_string()).collect();
        self.content.add_table(title, headings, rows.into_iter().map(Vec::from_iter).collect());
        self
    }

    /// How it is worked out, and what "Estimate" opens to.
    pub fn explained(mut self, lines: Vec<String>, caveats: Vec<Caveat>) -> Self {
        self.content.lines.extend(lines);
        self.content.caveats.extend(caveats);
        self
    }

    /// For a best so far.
    pub fn busy(mut self, is_busy: bool) -> Self {
        self.content.is_busy = is_busy;
        self
    }

    /// Shows it as a secondary answer, within a section.
    pub fn view(self) -> AnyView {
        let (lead, content) = self.split();
        let lines = content.summary();
        mention(move || lines.clone());
        view! { <div class="secondary">{lead} {content.details()} {content.inline_tables()}</div> }
            .into_any()
    }

    /// All down to the thing to do, and what the rest is made from.
    fn split(self) -> (AnyView, Content) {
        let Self { content, eyebrow, list, actions } = self;
        let headline = (!content.headline.is_empty()).then(|| sentence(&content.headline));
        let (note, caveats) = (content.notes.join(" "), content.caveats.clone());
        let note = (!note.is_empty() || !caveats.is_empty())
            .then(|| view! { <p class="muted answer-note">{note} <Caveats caveats /></p> });
        let warnings = content.warnings.iter().cloned().map(warning).collect_view();
        let lead = view! {
            <div class="answer-lead" aria-busy=content.is_busy.then_some("true")>
                {eyebrow} {headline} {list} {note} {warnings} {actions}
            </div>
        };
        (lead.into_any(), content)
    }
}

impl From<Report> for Answer {
    fn from(Report { answer, notes, warnings, figures, tables, lines, caveats }: Report) -> Self {
        let figures =
            figures.into_iter().map(|one| maybe_figure(one.name, &one.label, one.value, one.text));
        let mut answer = Self::new(answer).notes(notes).warnings(warnings).figures(figures);
        answer.content.tables = tables;
        answer.explained(lines, caveats)
    }
}
