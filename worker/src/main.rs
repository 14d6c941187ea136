use js_sys::{Date, Uint8Array};
use towerwright_engine::{Job, Progress};
use towerwright_worker::{BUILD, Request, Task};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

const REPORT_EVERY_MS: f64 = 50.0;

fn main() {
    let on_message = Closure::<dyn Fn(MessageEvent)>::new(|event: MessageEvent| {
        let bytes = Uint8Array::new(&event.data()).to_vec();
        match postcard::from_bytes(&bytes).expect("the page checked the build") {
            Request::Waits(task) => solve(&task),
            Request::Hauls(task) => solve(&task),
        }
    });
    scope().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    post(&BUILD.into());
}

fn solve(task: &impl Task) {
    let mut job = task.start();
    let mut reported = Date::now();
    let answer = loop {
        match job.advance() {
            Progress::Done(answer) => break answer,
            Progress::Working(share) if Date::now() - reported >= REPORT_EVERY_MS => {
                post(&share.into());
                reported = Date::now();
            }
            Progress::Working(_) => {}
        }
    };
    let bytes = postcard::to_allocvec(&answer).expect("answers are plain data");
    post(&Uint8Array::from(bytes.as_slice()));
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn post(message: &JsValue) {
    scope().post_message(message).expect("strings, numbers and bytes can be posted");
}
