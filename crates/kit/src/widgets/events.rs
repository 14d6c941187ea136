//! Guards against events that the player did not mean.

use std::cell::RefCell;

use leptos::prelude::*;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Element, PointerEvent};

/// Two taps this close in time and place are one double tap.
const DOUBLE_TAP_MS: f64 = 350.0;
const DOUBLE_TAP_PIXELS: i32 = 24;

const CONTROLS: &str = "button, a, summary, label, input[type=checkbox]";

/// For a field's handler. A browser sends `change` and `blur` to a focused field as it is removed, and by
/// then the signals that the handler reads are gone.
pub fn while_alive<E>(handler: impl Fn(E) + 'static) -> impl Fn(E) + 'static {
    let sign_of_life = StoredValue::new(());
    move |event| {
        if !sign_of_life.is_disposed() {
            handler(event);
        }
    }
}

#[derive(Default)]
struct Taps {
    is_touch: bool,
    /// Whether a press has begun that no click has come of yet.
    is_pressed: bool,
    /// The last click that acted, and the control that it was on.
    last: Option<(PointerEvent, Option<Element>)>,
}

impl Taps {
    /// Whether a click is the second of a double tap.
    fn is_echo(&mut self, click: &PointerEvent) -> bool {
        // The keyboard's clicks, and the one that a label passes to its control, follow no press.
        if !std::mem::take(&mut self.is_pressed) || click.detail() == 0 {
            return false;
        }
        let control = event_target::<Element>(click).closest(CONTROLS).ok().flatten();
        let is_echo = self.last.as_ref().is_some_and(|(last, last_control)| {
            // Safari counts no taps, so those of a finger are told by time and place.
            let is_second = match self.is_touch {
                true => {
                    let distance = (click.client_x() - last.client_x()).abs()
                        + (click.client_y() - last.client_y()).abs();
                    click.time_stamp() - last.time_stamp() < DOUBLE_TAP_MS
                        && distance < DOUBLE_TAP_PIXELS
                }
                false => click.detail() > 1,
            };
            let repeats = control == *last_control
                && control.as_ref().is_some_and(|control| control.has_attribute("data-repeats"));
            is_second && control.is_some() && !repeats
        });
        // With a finger, the time counts from the tap that acted, so that steady tapping goes on acting.
        if !is_echo {
            self.last = Some((click.clone(), control));
        }
        is_echo
    }
}

/// Makes a double tap act once, on every control. Otherwise its second half would repeat the action, or land
/// on whatever has moved under the finger. A control that is meant to be tapped many times, such as a
/// stepper, has the attribute `data-repeats`.
pub fn ignore_double_taps() {
    let taps = RefCell::new(Taps::default());
    let watch = Closure::<dyn Fn(PointerEvent)>::new(move |event: PointerEvent| {
        let mut taps = taps.borrow_mut();
        if event.type_() == "pointerdown" {
            (taps.is_touch, taps.is_pressed) = (event.pointer_type() != "mouse", true);
        } else if taps.is_echo(&event) {
            event.prevent_default();
            event.stop_propagation();
        }
    })
    .into_js_value();
    for name in ["pointerdown", "click"] {
        // Captured, so that it comes before any control's own handler.
        let _ =
            window().add_event_listener_with_callback_and_bool(name, watch.unchecked_ref(), true);
    }
}
