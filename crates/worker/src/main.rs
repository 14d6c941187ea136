use js_sys::{Array, Date, Promise, Uint8Array};
use towerwright_engine::{Job, Progress};
use towerwright_worker::{Request, Task};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{DedicatedWorkerGlobalScope, MessageChannel, MessageEvent};

const REPORT_EVERY_MS: f64 = 20.0;
const ESTIMATE_EVERY_MS: f64 = 300.0;

fn main() {
    let on_message = Closure::<dyn Fn(MessageEvent)>::new(|event: MessageEvent| {
        let bytes = Uint8Array::new(&event.data()).to_vec();
        match postcard::from_bytes(&bytes).expect("the page is of this build") {
            Request::Waits(task) => spawn_local(solve(task)),
            Request::HitCounts(task) => spawn_local(solve(task)),
            Request::Forecast(task) => spawn_local(solve(*task)),
            Request::Spend(task) => spawn_local(solve(task)),
            Request::WhatIfs(task) => spawn_local(solve(task)),
            Request::Advice(task) => spawn_local(solve(*task)),
            Request::Gems(task) => spawn_local(solve(task)),
            Request::Universal(task) => spawn_local(solve(task)),
            Request::Exotic(task) => spawn_local(solve(task)),
            Request::PowerLayout(task) => spawn_local(solve(task)),
            Request::Relics(task) => spawn_local(solve(task)),
            Request::Sharing(task) => spawn_local(solve(task)),
            Request::Ranking(task) => spawn_local(solve(*task)),
            Request::RerollUses(task) => spawn_local(solve(*task)),
        }
    });
    scope().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    post(&JsValue::NULL);
}

async fn solve(task: impl Task) {
    let channel = MessageChannel::new().expect("workers have channels");
    let mut job = task.start();
    let (mut next_report, mut next_estimate) = (Date::now() + REPORT_EVERY_MS, 0.0);
    loop {
        let share = match job.advance() {
            Progress::Done(answer) => {
                // A job's memory is then free for its answer's bytes.
                drop(job);
                let bytes = encoded(&answer);
                let moved =
                    scope().post_message_with_transfer(&bytes, &Array::of1(&bytes.buffer()));
                return moved.expect("bytes can be handed over");
            }
            Progress::Working(share) => share,
        };
        let now = Date::now();
        if now >= next_report {
            post(&share.into());
            pause(&channel).await;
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

/// Goes round the event loop. Without that, Chromium lets a worker that was ended run on for seconds.
async fn pause(channel: &MessageChannel) {
    let arrived = Promise::new(&mut |resolve, _| channel.port1().set_onmessage(Some(&resolve)));
    channel.port2().post_message(&JsValue::NULL).expect("null can be posted");
    JsFuture::from(arrived).await.expect("it is never rejected");
}

fn encoded(answer: &impl serde::Serialize) -> Uint8Array {
    // Sized first, since a buffer that grows to megabytes leaves its earlier copies behind.
    let size = postcard::experimental::serialized_size(answer).expect("answers are plain data");
    let mut bytes = vec![0; size];
    Uint8Array::from(&*postcard::to_slice(answer, &mut bytes).expect("it was measured"))
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn post(message: &JsValue) {
    scope().post_message(message).expect("strings, numbers and bytes can be posted");
}
