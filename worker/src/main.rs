use js_sys::{Array, Date, Uint8Array};
use towerwright_engine::{Job, Progress};
use towerwright_worker::{BUILD, Request, Task};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

const REPORT_EVERY_MS: f64 = 50.0;
const ESTIMATE_EVERY_MS: f64 = 300.0;

fn main() {
    let on_message = Closure::<dyn Fn(MessageEvent)>::new(|event: MessageEvent| {
        let bytes = Uint8Array::new(&event.data()).to_vec();
        match postcard::from_bytes(&bytes).expect("the page checked the build") {
            Request::Waits(task) => solve(&task),
            Request::Hauls(task) => solve(&task),
            Request::Forecast(task) => solve(&*task),
        }
    });
    scope().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    post(&BUILD.into());
}

fn solve(task: &impl Task) {
    let mut job = task.start();
    let (mut next_report, mut next_estimate) = (Date::now() + REPORT_EVERY_MS, 0.0);
    loop {
        let share = match job.advance() {
            Progress::Done(answer) => return post(&encoded(&answer)),
            Progress::Working(share) => share,
        };
        let now = Date::now();
        if now >= next_report {
            post(&share.into());
            next_report = now + REPORT_EVERY_MS;
        }
        if now >= next_estimate
            && let Some(estimate) = job.estimate()
        {
            post(&Array::of1(&encoded(&estimate)));
            next_estimate = now + ESTIMATE_EVERY_MS;
        }
    }
}

fn encoded(answer: &impl serde::Serialize) -> Uint8Array {
    Uint8Array::from(postcard::to_allocvec(answer).expect("answers are plain data").as_slice())
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn post(message: &JsValue) {
    scope().post_message(message).expect("strings, numbers and bytes can be posted");
}
