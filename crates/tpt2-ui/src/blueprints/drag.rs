//! Dragging a module to a place in the blueprint, by mouse or finger. HTML's own dragging ignores fingers.

use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;

/// In pixels. A press that moves less is a tap.
const LEAST_TRAVEL: i32 = 6;

#[derive(Clone, PartialEq)]
struct Held {
    id: String,
    start: (i32, i32),
    /// `None` until it has moved.
    pointer: Option<(i32, i32)>,
}

/// A grip has `data-drag` with its module's id, and a place has `data-place` with its position.
#[derive(Clone, Copy)]
pub struct Drag {
    held: RwSignal<Option<Held>>,
    /// The place under the pointer.
    pub over: Memo<Option<usize>>,
    /// A drag ends with a click event, which must not count as a tap.
    has_just_ended: StoredValue<bool>,
}

fn attribute_around(element: Option<web_sys::Element>, name: &str) -> Option<String> {
    element?.closest(&format!("[{name}]")).ok()??.get_attribute(name)
}

impl Drag {
    pub fn new(on_drop: impl Fn(&str, usize) + 'static) -> Self {
        let (held, has_just_ended) = (RwSignal::new(None::<Held>), StoredValue::new(false));
        let over = Memo::new(move |_| {
            let (x, y) = held.read().as_ref()?.pointer?;
            attribute_around(document().element_from_point(x as f32, y as f32), "data-place")?
                .parse()
                .ok()
        });
        let listeners = [
            window_event_listener(ev::pointerdown, move |event| {
                has_just_ended.set_value(false);
                let target = event.target().and_then(|target| target.dyn_into().ok());
                let id = attribute_around(target, "data-drag").filter(|_| event.button() == 0);
                held.set(id.map(|id| Held {
                    id,
                    start: (event.client_x(), event.client_y()),
                    pointer: None,
                }));
            }),
            window_event_listener(ev::pointermove, move |event| {
                let (Some(Held { id, start, pointer }), x, y) =
                    (held.get_untracked(), event.client_x(), event.client_y())
                else {
                    return;
                };
                if pointer.is_some() || (x - start.0).abs() + (y - start.1).abs() >= LEAST_TRAVEL {
                    held.set(Some(Held { id, start, pointer: Some((x, y)) }));
                }
            }),
            window_event_listener(ev::pointerup, move |_| {
                let Some(Held { id, pointer, .. }) = held.get_untracked() else { return };
                over.get_untracked().into_iter().for_each(|place| on_drop(&id, place));
                has_just_ended.set_value(pointer.is_some());
                held.set(None);
            }),
            window_event_listener(ev::pointercancel, move |_| held.set(None)),
        ];
        on_cleanup(move || listeners.into_iter().for_each(|listener| listener.remove()));
        Self { held, over, has_just_ended }
    }

    /// Whether a click came from a key, or from a press that did not move.
    pub fn is_tap(self, event: &ev::MouseEvent) -> bool {
        event.detail() == 0 || !self.has_just_ended.get_value()
    }

    /// What follows the pointer.
    pub fn ghost(self, name: fn(&str) -> &str) -> Option<AnyView> {
        let Held { id, pointer, .. } = self.held.get()?;
        let style = pointer.map(|(x, y)| format!("left: {x}px; top: {y}px"))?;
        Some(view! { <div class="ghost" style=style>{name(&id).to_owned()}</div> }.into_any())
    }
}
