//! How long the player's runs take.

use leptos::prelude::*;
use towerwright_engine::{
    amount::duration,
    tpt2::{
        farming::{Stop, TimedRun},
        suffixes,
    },
};
use towerwright_kit::{AmountField, live, open_section, titled, while_alive};

use crate::{calculator::Calculator, facts, stop_field::StopField};

pub fn panel(calculator: Calculator) -> AnyView {
    let timed = Memo::new(move |_| calculator.account.read().farmer.pace.timed.clone());
    let router = calculator.router;
    // Other pages link here. The parameter is dropped, or the page would always reopen here.
    let arrive = while_alive(move |()| {
        if untrack(|| router.param("at")).as_deref() == Some("pace") {
            router.replace_params(vec![("at", None)]);
            open_section("Pace");
        }
    });
    request_animation_frame(move || arrive(()));
    let content = view! {
    <div class="pair">
                    {calculator.inputs.fact(facts::wave_seconds).field()}
                    {calculator.inputs.fact(facts::restart_seconds).field()}
                </div>
                <p class="muted">
                    "Once software skips waves, time a few runs of different lengths, each from one start to the next. "
                    "Each counts as a place to stop, wherever it is within your reach."
                </p>
                <ul class="rows">{live(move || timed.get().into_iter().map(|run| timed_run(calculator, run)).collect_view())}</ul>
                {new_run(calculator)}
            };
    titled("Pace", "", content)
}

fn new_run(calculator: Calculator) -> AnyView {
    let (stop, seconds) = (RwSignal::new(None::<Stop>), RwSignal::new(None::<f64>));
    let run = move || Some(TimedRun { stop: stop.get()?, seconds: seconds.get()? });
    let add = move |_| {
        let Some(run) = untrack(run) else { return };
        calculator.profile.act("Added a timed run", |account| account.farmer.pace.timed.push(run));
        seconds.set(None);
    };
    let on_stop = Callback::new(move |(new, _)| {
        stop.set(new);
        Ok(())
    });
    let set_seconds = Callback::new(move |new| {
        seconds.set(new);
        Ok(())
    });
    let (label, value) = ("A run that ends at".into(), stop.into());
    let end = StopField {
        label,
        value,
        on_stop,
        may_be_empty: false,
        hint: MaybeProp::default(),
        fact: None,
    };
    view! {
        <div class="new-run">
            {end.view(calculator)}
            <AmountField label="Its seconds" value=seconds limits=TimedRun::SECONDS suffixes=suffixes() on_amount=set_seconds />
        </div>
        <div class="row"><button aria-disabled=move || run().is_none().to_string() on:click=add>"Add the timed run"</button></div>
    }
    .into_any()
}

fn timed_run(calculator: Calculator, run: TimedRun) -> AnyView {
    let text = format!("{} in {}", run.stop.in_words(), duration(run.seconds));
    let remove = move |_| {
        calculator.profile.act("Removed a timed run", |account| {
            account.farmer.pace.timed.retain(|other| *other != run)
        })
    };
    view! {
        <li>
            <span class="grow">{format!("To {text}")}</span>
            <button class="small" aria-label=format!("Remove the run to {text}") on:click=remove>"Remove"</button>
        </li>
    }
    .into_any()
}
