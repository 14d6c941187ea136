//! Run, pause and fast-forward. Only a running experiment on a visible page asks for frames.

use leptos::{ev, prelude::*};
use towerwright_engine::{amount::duration, tpt2::lab::amount};
use towerwright_kit::{Segments, live};

use super::play::{Pace, Play};

const SPEEDS: [(&str, f64); 4] = [("×1", 1.0), ("×10", 10.0), ("×100", 100.0), ("×1,000", 1000.0)];
const SKIPS: [(&str, f64); 4] =
    [("+1 min", 60.0), ("+1 h", 3600.0), ("+1 day", 86_400.0), ("+30 days", 30.0 * 86_400.0)];

/// In milliseconds. Thirty frames a second spare a phone's battery.
const SHORTEST_FRAME: f64 = 30.0;
/// A longer gap is a hidden page, whose time does not count.
const LONGEST_FRAME: f64 = 500.0;
const KEPT_EVERY: f64 = 5_000.0;

#[derive(Clone, Copy)]
pub(super) struct Clock {
    play: Play,
    pub(super) is_running: Memo<bool>,
    speed: RwSignal<usize>,
}

fn now() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

impl Clock {
    pub(super) fn new(play: Play) -> Self {
        let is_running = Memo::new(move |_| match play.pace.get() {
            Pace::WhileBusy => play.simulation.read().is_busy(),
            pace => pace == Pace::Running,
        });
        let clock = Self { play, is_running, speed: RwSignal::new(0) };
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
        let keep = move || {
            if is_running.try_get_untracked() == Some(true) {
                play.keep()
            }
        };
        let listeners = [
            window_event_listener(ev::Custom::<ev::Event>::new("visibilitychange"), move |_| {
                keep()
            }),
            // A what-if can only be kept while its address stands, so before any link is followed.
            window_event_listener(ev::click, move |_| {
                if play.is_what_if.try_get_untracked() == Some(true) {
                    keep()
                }
            }),
        ];
        on_cleanup(move || listeners.into_iter().for_each(|listener| listener.remove()));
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
                self.play
                    .simulation
                    .update(|simulation| simulation.advance(seconds).expect("a frame is short"));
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
    pub(super) fn release(self) {
        if self.play.pace.get_untracked() == Pace::Paused {
            self.play.pace.set(Pace::WhileBusy);
        }
    }

    pub(super) fn view(self) -> AnyView {
        let Self { play, is_running, speed } = self;
        let toggle = move |_| {
            play.pace.set(if is_running.get_untracked() { Pace::Paused } else { Pace::Running })
        };
        let skip = move |(text, seconds): (&'static str, f64)| {
            let press = move |_| {
                let outcome = play.try_change("Fast-forwarded", None, &|simulation| {
                    simulation.advance(seconds).map(|()| None)
                });
                play.news.set(outcome.transpose());
            };
            view! { <button on:click=press>{text}</button> }
        };
        let played = Memo::new(move |_| {
            let simulation = play.simulation.read();
            let (wallet, held) = simulation.balance();
            format!(
                "{} · {}: {}",
                duration(simulation.seconds().floor()),
                wallet.label,
                amount(held.floor())
            )
        });
        view! {
            <div class="clock">
                <button class="primary" on:click=toggle>{live(move || if is_running.get() { "Pause" } else { "Run" })}</button>
                <Segments label="Speed" choices=SPEEDS.map(|(text, _)| text).to_vec() chosen=speed on_pick=move |index| speed.set(index) />
                <div class="skips" role="group" aria-label="Fast-forward">{SKIPS.map(skip)}</div>
            </div>
            <p class="muted">"Time played: " {live(move || played.get())}</p>
        }
        .into_any()
    }
}
