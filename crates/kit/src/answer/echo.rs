//! The headline, repeated at the top of the screen while the player types in a field far below it.

use std::sync::Arc;

use leptos::{ev, html, prelude::*};
use wasm_bindgen::{JsCast, closure::Closure};

use super::Content;
use crate::live;

/// Less of the answer than this is as good as out of sight.
const SLIVER: f64 = 24.0;

pub(super) fn echo(answer: NodeRef<html::Div>, shown: RwSignal<Arc<Content>>) -> AnyView {
    // From the top of the layout, which an on-screen keyboard can push out of view.
    let top = RwSignal::new(None::<f64>);
    let place = move || {
        let Some(answer) = answer.try_get_untracked().flatten() else { return };
        let is_field = |focused: web_sys::Element| {
            focused.matches("main input[type=text]:not(dialog *)") == Ok(true)
        };
        let offset = window().visual_viewport().map_or(0.0, |viewport| viewport.offset_top());
        let is_needed = document().active_element().is_some_and(is_field)
            && answer.get_bounding_client_rect().top() < offset - SLIVER;
        top.set(is_needed.then_some(offset));
    };
    let listeners = ["focusin", "focusout", "scroll"]
        .map(|name| window_event_listener(ev::Custom::<ev::Event>::new(name), move |_| place()));
    let on_pan = StoredValue::new_local(Closure::<dyn Fn()>::new(place));
    let set_on_pan = |handler: Option<&js_sys::Function>| {
        window().visual_viewport().into_iter().for_each(|viewport| viewport.set_onscroll(handler));
    };
    set_on_pan(Some(on_pan.read_value().as_ref().unchecked_ref()));
    on_cleanup(move || {
        listeners.into_iter().for_each(|listener| listener.remove());
        set_on_pan(None);
    });
    let top = Memo::new(move |_| top.get());
    live(move || {
        let style = format!("top: {}px", top.get()?);
        let headline = Some(shown.read().plain_headline()).filter(|text| !text.is_empty())?;
        Some(view! { <div class="echo" aria-hidden="true" style=style>{headline}</div> })
    })
}
