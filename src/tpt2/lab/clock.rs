//! Run, pause and fast-forward. Only a running experiment on a visible page asks for frames.

use leptos::{ev, prelude::*};
use towerwright_engine::amount::duration;

use super::play::Play;
use crate::widgets::{Segments, live};

const SPEEDS: [(&str, f64); 4] = [("×1", 1.0), ("×10", 10.0), ("×100", 100.0), ("×1,000", 1000.0)];
const SKIPS: [(&str, f64); 4] =
    [("+1 min", 60.0), ("+1 h", 3600.0), ("+1 day", 86_400.0), ("+30 days", 30.0 * 86_400.0)];

/// In milliseconds. Thirty frames a second spare a phone's battery.
const SHORTEST_FRAME: f64 = 30.0;
/// A longer gap is a hidden page, whose time does not count.
const LONGEST_FRAME: f64 = 500.0;
const KEPT_EVERY: f64 = 5_000.0;

#[derive(Clone, Copy)]
pub struct Clock {
    play: Play,
    is_started: RwSignal<bool>,
    /// The player's word, until the next thing is set going.
    is_held: RwSignal<bool>,
    pub is_running: Memo<bool>,
    speed: RwSignal<usize>,
}

fn now() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

impl Clock {
    pub fn new(play: Play) -> Self {
        let (is_started, is_held) = (RwSignal::new(false), RwSignal::new(true));
        let is_running =
            Memo::new(move |_| is_started.get() || !is_held.get() && play.bench.read().is_busy());
        let clock = Self { play, is_started, is_held, is_running, speed: RwSignal::new(0) };
        let has_frame = StoredValue::new(false);
        Effect::watch(
            move || is_running.get(),
            move |is_running, was, _| match (is_running, was) {
                (true, _) if !has_frame.get_value() => clock.ask_for_frame(has_frame, now(), now()),
                (false, Some(true)) => play.keep(),
                _ => {}
            },
            false,
        );
        let hidden = ev::Custom::<ev::Event>::new("visibilitychange");
        let listener = window_event_listener(hidden, move |_| {
            if is_running.get_untracked() {
                play.keep();
            }
        });
        on_cleanup(move || listener.remove());
        clock
    }

    fn ask_for_frame(self, has_frame: StoredValue<bool>, mut drawn: f64, mut kept: f64) {
        has_frame.set_value(true);
        request_animation_frame(move || {
            if self.is_running.try_get_untracked() != Some(true) {
                has_frame.try_set_value(false);
                return;
            }
            let time = now();
            if time - drawn >= SHORTEST_FRAME {
                let seconds = (time - drawn).min(LONGEST_FRAME) / 1000.0
                    * SPEEDS[self.speed.get_untracked()].1;
                self.play.bench.update(|bench| bench.advance(seconds).expect("a frame is short"));
                drawn = time;
            }
            if time - kept >= KEPT_EVERY {
                self.play.keep();
                kept = time;
            }
            self.ask_for_frame(has_frame, drawn, kept);
        });
    }

    /// Lets what the player has just set going run to its end.
    pub fn release(self) {
        self.is_held.set(false);
    }

    pub fn view(self) -> AnyView {
        let Self { play, is_started, is_held, is_running, speed } = self;
        let toggle = move |_| {
            let starts = !is_running.get_untracked();
            is_started.set(starts);
            is_held.set(!starts);
        };
        let skip = move |(text, seconds): (&'static str, f64)| {
            let press = move |_| {
                let outcome = play.try_change("Fast-forwarded", None, &|bench| {
                    bench.advance(seconds).map(|()| None)
                });
                play.news.set(outcome.transpose());
            };
            view! { <button on:click=press>{text}</button> }
        };
        let played = Memo::new(move |_| {
            duration(play.bench.read().number("seconds").unwrap_or(0.0).floor())
        });
        view! {
            <div class="clock">
                <button class="primary" on:click=toggle>{live(move || if is_running.get() { "Pause" } else { "Run" })}</button>
                <Segments label="Speed" choices=SPEEDS.map(|(text, _)| text).to_vec() chosen=speed on_pick=move |at| speed.set(at) />
                <div class="skips" role="group" aria-label="Fast-forward">{SKIPS.map(skip)}</div>
            </div>
            <p class="muted">"Time played: " {live(move || played.get())}</p>
        }
        .into_any()
    }
}
