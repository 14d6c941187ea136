//! A picture card of an answer or a module, to save or to send by the phone's share sheet.

use js_sys::{Array, Reflect};
use leptos::{prelude::*, task::spawn_local};
use wasm_bindgen::{JsCast, closure::Closure};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, Element, File, FilePropertyBag, ShareData, Url};

use super::{drawing, text::doubts_by_name};
use crate::{Chart, Mentions, Sheet, answer::Content, error_alert, line_icon, live};

const FILE_NAME: &str = "towerwright.png";
const MOST_ITEMS: usize = 12;
const MOST_FIGURES: usize = 6;
const FRAME: &str = "M4 5h16v14H4ZM4 16l5-5 4 4 2-2 5 5M15.5 9h.01";

#[derive(Default)]
pub struct Picture {
    /// Small, at the top.
    pub title: String,
    pub emblem: Option<Emblem>,
    /// An SVG of the page, made of paths and texts.
    pub drawing: Option<Element>,
    /// Whatever stands between a pair of `*` is stressed, here and in the items.
    pub headline: String,
    pub items: Vec<String>,
    pub note: String,
    /// Each with its label, its value, and the theme's name for the label's colour.
    pub rows: Vec<(String, String, &'static str)>,
    pub chart: Option<Chart>,
    /// Small, at the foot.
    pub doubts: String,
}

/// A module's icon.
pub struct Emblem {
    /// SVG paths. The outline is in a box of 44, and the glyph is around the origin.
    pub outline: &'static str,
    pub glyph: &'static str,
    /// How far down the glyph's middle is, and its scale.
    pub place: (f64, f64),
    /// The theme's name for it. It is the picture's colour of stress too.
    pub colour: &'static str,
}

impl Picture {
    pub(super) fn of_answer(title: String, answer: &Content, mentions: Mentions) -> Self {
        let card = |lines: Vec<String>| match &lines[..] {
            [name, line] if !line.is_empty() => format!("{name}: *{line}*"),
            _ => lines.join(" "),
        };
        let mut items = match answer.headline.is_empty() {
            true => mentions.of_kind(false).into_iter().map(card).collect(),
            false => answer.items.clone(),
        };
        let more = items.len().saturating_sub(MOST_ITEMS);
        items.truncate(MOST_ITEMS);
        items.extend((more > 0).then(|| format!("And {more} more")));
        let figures = answer.known_figures().take(MOST_FIGURES);
        let doubts = [
            answer.warnings.clone(),
            mentions.of_kind(true).concat(),
            Vec::from_iter(doubts_by_name(answer)),
        ];
        Self {
            title,
            emblem: None,
            drawing: document().query_selector("svg[data-pictured]:not([hidden] *)").ok().flatten(),
            headline: answer.headline.clone(),
            items,
            note: answer.notes.join(" "),
            rows: figures.map(|one| (one.label.clone(), one.text.clone(), "muted")).collect(),
            chart: answer.charts.first().cloned(),
            doubts: doubts.concat().join(" "),
        }
    }

    fn description(&self) -> String {
        let parts = [&self.title, &self.headline]
            .into_iter()
            .chain(&self.items)
            .filter(|part| !part.is_empty());
        Vec::from_iter(parts.map(|part| part.replace('*', "").trim_end_matches('.').to_owned()))
            .join(". ")
    }
}

pub(super) fn picture_button(picture: impl Fn() -> Picture + Send + Sync + 'static) -> AnyView {
    let (is_open, picture) = (RwSignal::new(false), Callback::new(move |()| picture()));
    view! {
        <button aria-haspopup="dialog" on:click=move |_| is_open.set(true)>{line_icon(FRAME)} "Picture"</button>
        <Sheet title="Picture" is_open on_close=Callback::new(move |()| is_open.set(false))>
            {preview(picture.run(()))}
        </Sheet>
    }
    .into_any()
}

/// The file is made as the sheet opens, since Safari shares only during the tap itself.
fn preview(picture: Picture) -> AnyView {
    let made = RwSignal::new_local(None::<(String, ShareData)>);
    let on_blob = Closure::once_into_js(move |blob: Option<Blob>| {
        made.try_set(blob.and_then(|blob| {
            Some((Url::create_object_url_with_blob(&blob).ok()?, to_share(&blob)?))
        }));
    });
    if drawing::draw(&picture).and_then(|canvas| canvas.to_blob(on_blob.unchecked_ref())).is_err() {
        return error_alert("This browser would not draw the picture.");
    }
    on_cleanup(move || {
        made.get_untracked().into_iter().for_each(|(url, _)| drop(Url::revoke_object_url(&url)))
    });
    let send = move |_| {
        let Some((_, data)) = made.get_untracked() else { return };
        // It fails when the player closes the share sheet, which needs no word.
        let sending = JsFuture::from(window().navigator().share_with_data(&data));
        spawn_local(async { drop(sending.await) });
    };
    let description = picture.description();
    live(move || {
        let Some((url, data)) = made.get() else {
            return view! { <p class="muted" aria-busy="true">"Drawing…"</p> }.into_any();
        };
        let navigator = window().navigator();
        let can_send = Reflect::has(&navigator, &"canShare".into()) == Ok(true)
            && navigator.can_share_with_data(&data);
        view! {
            <div class="two-buttons">
                <a class="button" class:primary=!can_send href=url.clone() download=FILE_NAME>"Save"</a>
                {can_send.then(|| view! { <button class="primary" on:click=send>"Send"</button> })}
            </div>
            <img class="picture" src=url alt=description.clone() />
        }.into_any()
    })
}

fn to_share(blob: &Blob) -> Option<ShareData> {
    let (options, data) = (FilePropertyBag::new(), ShareData::new());
    options.set_type("image/png");
    let file =
        File::new_with_blob_sequence_and_options(&Array::of1(blob), FILE_NAME, &options).ok()?;
    data.set_files(&Array::of1(&file));
    Some(data)
}
