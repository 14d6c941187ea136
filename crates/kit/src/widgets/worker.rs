//! The page's end of the solver worker.

use std::{cell::Cell, rc::Rc, time::Duration};

use js_sys::{Array, Uint8Array};
use leptos::prelude::{IntervalHandle, document, set_interval_with_handle};
use towerwright_worker::Request;
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, Worker};

pub enum Reply {
    Progress(f64),
    Estimate(Vec<u8>),
    Answer(Vec<u8>),
    /// It did not load, broke or fell silent. Another may do better.
    Died,
}

/// A worker reports many times a second, and one that the browser has ended says nothing of it.
const SILENT_SECONDS: u32 = 5;
const LOADING_SECONDS: u32 = 30;

/// A worker busy with one request. Dropping it ends the worker, and with it frees the worker's memory.
pub struct Running {
    worker: Worker,
    watch: Option<IntervalHandle>,
    _on_message: Closure<dyn Fn(MessageEvent)>,
    _on_error: Closure<dyn Fn(Event)>,
}

impl Running {
    pub fn start(request: &Request, on_reply: impl Fn(Reply) + 'static) -> Option<Self> {
        let Some(worker) = script().and_then(|script| Worker::new(&script).ok()) else {
            on_reply(Reply::Died);
            return None;
        };
        let bytes = postcard::to_allocvec(request).expect("requests are plain data");
        let on_reply = Rc::new(on_reply);
        // Counted in ticks and not by the clock, so that a sleeping device's time does not count.
        let seconds_left = Rc::new(Cell::new(Some(LOADING_SECONDS)));
        let (reply, left) = (on_reply.clone(), seconds_left.clone());
        let tick = move || {
            if left.replace(left.get().and_then(|left| left.checked_sub(1))) == Some(0) {
                reply(Reply::Died);
            }
        };
        let watch = set_interval_with_handle(tick, Duration::from_secs(1)).ok();
        let (reply, target) = (on_reply.clone(), worker.clone());
        let on_message = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
            let data = event.data();
            seconds_left.set(Some(SILENT_SECONDS));
            let last = match data.as_f64() {
                None if data.is_null() => {
                    match target.post_message(&Uint8Array::from(&bytes[..])) {
                        Ok(()) => return,
                        Err(_) => Reply::Died,
                    }
                }
                Some(share) => return reply(Reply::Progress(share)),
                _ if Array::is_array(&data) => {
                    return reply(Reply::Estimate(
                        Uint8Array::new(&Array::from(&data).get(0)).to_vec(),
                    ));
                }
                _ => Reply::Answer(Uint8Array::new(&data).to_vec()),
            };
            target.terminate();
            watch.iter().for_each(IntervalHandle::clear);
            reply(last);
        });
        let on_error = Closure::<dyn Fn(Event)>::new(move |_| on_reply(Reply::Died));
        worker.set_onmessage(Some(on_message.as_ref().unchecked_ref()));
        worker.set_onerror(Some(on_error.as_ref().unchecked_ref()));
        Some(Self { worker, watch, _on_message: on_message, _on_error: on_error })
    }
}

/// The worker's script, in the folder of the page's own build.
fn script() -> Option<String> {
    let build = document().query_selector("meta[name=build]").ok()??.get_attribute("content")?;
    Some(format!("./{build}/solver-loader.js"))
}

impl Drop for Running {
    fn drop(&mut self) {
        self.watch.iter().for_each(IntervalHandle::clear);
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
    }
}
