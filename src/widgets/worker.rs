//! The page's end of the solver worker.

use std::rc::Rc;

use js_sys::{Array, Uint8Array};
use leptos::prelude::document;
use towerwright_worker::{BUILD, Request};
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, Worker};

pub enum Reply {
    Progress(f64),
    Estimate(Vec<u8>),
    Answer(Vec<u8>),
    Failed(&'static str),
}

const STALE: &str = "The solver is from another version of the app. Reload the page.";
const BROKEN: &str =
    "The solver could not be loaded, or stopped. Check your connection and try again.";

/// A worker busy with one request. Dropping it ends the worker, and with it frees the worker's memory.
pub struct Running {
    worker: Worker,
    _on_message: Closure<dyn Fn(MessageEvent)>,
    _on_error: Closure<dyn Fn(Event)>,
}

impl Running {
    pub fn start(request: &Request, on_reply: impl Fn(Reply) + 'static) -> Option<Self> {
        let Some(worker) = script().and_then(|script| Worker::new(&script).ok()) else {
            on_reply(Reply::Failed(BROKEN));
            return None;
        };
        let bytes = postcard::to_allocvec(request).expect("requests are plain data");
        let on_reply = Rc::new(on_reply);
        let (reply, target) = (on_reply.clone(), worker.clone());
        let on_message = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
            let data = event.data();
            let last = match (data.as_string(), data.as_f64()) {
                (Some(build), _) if build != BUILD => Reply::Failed(STALE),
                (Some(_), _) => match target.post_message(&Uint8Array::from(bytes.as_slice())) {
                    Ok(()) => return,
                    Err(_) => Reply::Failed(BROKEN),
                },
                (_, Some(share)) => return reply(Reply::Progress(share)),
                _ if Array::is_array(&data) => {
                    return reply(Reply::Estimate(
                        Uint8Array::new(&Array::from(&data).get(0)).to_vec(),
                    ));
                }
                _ => Reply::Answer(Uint8Array::new(&data).to_vec()),
            };
            target.terminate();
            reply(last);
        });
        let on_error = Closure::<dyn Fn(Event)>::new(move |_| on_reply(Reply::Failed(BROKEN)));
        worker.set_onmessage(Some(on_message.as_ref().unchecked_ref()));
        worker.set_onerror(Some(on_error.as_ref().unchecked_ref()));
        Some(Self { worker, _on_message: on_message, _on_error: on_error })
    }
}

/// The worker's script, in the folder of the page's own build.
fn script() -> Option<String> {
    let build = document().query_selector("meta[name=build]").ok()??.get_attribute("content")?;
    Some(format!("./{build}/solver-loader.js"))
}

impl Drop for Running {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
    }
}
