//! Run, pause and fast-forward. Only a running experiment on a visible page asks for frames.

use leptos::{ev, prelude::*};
use towerwright_engine::{amount::duration, tpt2::lab::amount};
use towerwright_kit::{Segments, live};
use wasm_bindgen::JsCast;
use web_sys::Element;

use super::play::{Pace, Play, now};

const SPEEDS: [(&str, f64); 4] = [("×1", 1.0), ("×10", 10.0), ("×100", 100.0), ("×1,000", 1000.0)];
const SKIPS: [(&str, f64); 4] =
    [("+1 min", 60.0), ("+1 h", 3600.0), ("+1 day", 86_400.0), ("+30 days", 30.0 * 86_400.0)];

/// In milliseconds. Thirty frames a second spare a phone's battery.
const SHORTEST_FRAME: f64 = 30.0;
/// A longer gap is a hidden page, whose time does not count.
const LONGEST_FRAME: f64 = 500.0;

/// The controls that work on the account, which must then hold all that was played: a field, Share, Keep, Undo.
const PAUSING: &str =
    "button:not(.bench *, .toast *), .share button, input:not([type=range]), select";

#[derive(Clone, Copy)]
pub(super) struct Clock {
    play: Play,
    pub(super) is_running: Memo<bool>,
    speed: RwSignal<usize>,
}

fn is_on_pausing_control(event: &ev::Event) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| matches!(target.closest(PAUSING), Ok(Some(_))))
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
                (true, _) if !has_frame.get_value() => clock.ask_for_frame(has_frame, now()),
                (false, Some(true)) => play.store_frame(),
                _ => {}
            },
            false,
        );
        clock.store_on_leaving();
        clock
    }

    /// `popstate` comes before `hashchange`, and so before a link has opened its draft.
    fn store_on_leaving(self) {
        let Self { play, is_running, .. } = self;
        let listen = |name: &'static str| {
            window_event_listener(ev::Custom::<ev::Event>::new(name), move |event| {
                if is_running.try_get_untracked() != Some(true) {
                    return;
                }
                let is_pause = match name {
                    "pointerdown" | "focusin" if !is_on_pausing_control(&event) => return,
                    name => name != "visibilitychange",
                };
                play.store_frame();
                if is_pause {
                    play.pace.set(Pace::Paused);
                }
            })
        };
        let listeners =
            ["visibilitychange", "pagehide", "popstate", "pointerdown", "focusin"].map(listen);
        on_cleanup(move || listeners.into_iter().for_each(|listener| listener.remove()));
    }

    fn ask_for_frame(self, has_frame: StoredValue<bool>, mut drawn: f64) {
        has_frame.set_value(true);
        request_animation_frame(move || {
            if self.is_running.try_get_untracked() != Some(true) {
                has_frame.try_set_value(false);
                return;
            }
            let time = now();
            if time - drawn >= SHORTEST_FRAME {
                let speed = SPEEDS[self.speed.get_untracked()].1;
                self.play.advance((time - drawn).min(LONGEST_FRAME) / 1000.0 * speed);
                drawn = time;
            }
            self.ask_for_frame(has_frame, drawn);
        });
    }

    pub(super) fn view(self) -> AnyView {
        let Self { play, is_running, speed } = self;
        let toggle = move |_| match is_running.get_untracked() {
            true => play.pace.set(Pace::Paused),
            false => play.run(),
        };
        let skip = move |(text, seconds): (&'static str, f64)| {
            view! { <button data-repeats on:click=move |_| play.skip(seconds)>{text}</button> }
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
