//! The plain parts of a page: sections that fold away, and rows of fields.

use leptos::prelude::*;

/// From this width, `shell.css` gives a page two columns.
const TWO_COLUMNS: &str = "(min-width: 61.3em)";

pub fn is_wide() -> bool {
    window().match_media(TWO_COLUMNS).ok().flatten().is_some_and(|query| query.matches())
}

/// A row that unfolds. Its content is always in the document, so that its figures are too.
pub fn drawer(summary: impl IntoAny, content: impl IntoAny) -> AnyView {
    drawer_of(false, summary.into_any(), content.into_any())
}

/// A drawer that starts open on a wide screen.
pub fn side_drawer(summary: impl IntoAny, content: impl IntoAny) -> AnyView {
    drawer_of(is_wide(), summary.into_any(), content.into_any())
}

fn drawer_of(starts_open: bool, summary: AnyView, content: AnyView) -> AnyView {
    view! { <details class="drawer" open=starts_open><summary>{summary}</summary> {content}</details> }.into_any()
}

/// A section, which a phone shows as a closed drawer.
pub fn titled(title: impl Into<String>, note: impl Into<String>, content: impl IntoAny) -> AnyView {
    section(is_wide(), title.into(), note.into(), content.into_any())
}

/// A section that is never folded.
pub fn in_full(title: &'static str, content: impl IntoAny) -> AnyView {
    view! { <section aria-label=title><h2>{title}</h2> {content.into_any()}</section> }.into_any()
}

/// A section that starts closed on any screen.
pub fn folded(title: impl Into<String>, note: impl Into<String>, content: impl IntoAny) -> AnyView {
    section(false, title.into(), note.into(), content.into_any())
}

fn section(starts_open: bool, title: String, note: String, content: AnyView) -> AnyView {
    let note = (!note.is_empty()).then(|| view! { <p class="muted">{note}</p> });
    let heading = view! { <h2>{title.clone()}</h2> }.into_any();
    drawer_of(
        starts_open,
        heading,
        view! { <section aria-label=title>{note} {content}</section> }.into_any(),
    )
}

/// Opens the section with this title, and scrolls to it.
pub fn open_section(title: &str) {
    let section =
        document().query_selector(&format!("section[aria-label=\"{title}\"]")).ok().flatten();
    if let Some(drawer) = section.and_then(|section| section.parent_element()) {
        _ = drawer.set_attribute("open", "");
        drawer.scroll_into_view();
    }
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

/// Something that the player should put right.
pub fn warning(text: String) -> AnyView {
    view! { <p class="warning">{text}</p> }.into_any()
}

pub fn paragraphs(texts: &[String]) -> AnyView {
    texts.iter().map(|text| view! { <p>{text.clone()}</p> }).collect_view().into_any()
}

/// `path` is in a box of 24.
pub fn line_icon(path: &'static str) -> AnyView {
    view! { <svg class="line-icon" viewBox="0 0 24 24" aria-hidden="true"><path d=path /></svg> }
        .into_any()
}

pub fn bullets(items: Vec<String>) -> AnyView {
    view! { <ul class="points">{items.into_iter().map(|item| view! { <li>{item}</li> }).collect_view()}</ul> }.into_any()
}
