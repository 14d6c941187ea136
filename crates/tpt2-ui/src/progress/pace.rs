//! How long the player's runs take.

use leptos::{html, prelude::*};
use towerwright_engine::{
    amount::duration,
    tpt2::{
        Account,
        farming::{Pace, Stop, TimedRun},
        suffixes,
    },
};
use towerwright_kit::{AmountField, live};

use crate::{Editor, calculator::Calculator, stop_field::StopField};

pub fn panel(calculator: Calculator) -> AnyView {
    let editor = calculator.editor;
    let seconds = move |label, limits, field: fn(&mut Pace) -> &mut Option<f64>| {
        let set = move |account: &mut Account, seconds| {
            *field(&mut account.farmer.pace) = seconds;
            Ok(())
        };
        editor.optional_field(
            label,
            limits,
            Box::new(move |account| *field(&mut account.farmer.pace.clone())),
            Box::new(set),
        )
    };
    let timed = Memo::new(move |_| editor.account().read().farmer.pace.timed.clone());
    let (router, section) = (calculator.router, NodeRef::<html::Section>::new());
    // Farming links here. The parameter is dropped, or the page would always reopen here.
    section.on_load(move |section| {
        request_animation_frame(move || {
            if section.is_connected() && untrack(|| router.param("at")).as_deref() == Some("pace") {
                router.set_param("at", None);
                section.scroll_into_view();
            }
        })
    });
    view! {
        <section aria-label="Pace" node_ref=section>
            <h2>"Pace"</h2>
            <div class="pair">
                {seconds("Seconds a wave", Pace::SECONDS_PER_WAVE, |pace| &mut pace.seconds_per_wave)}
                {seconds("Seconds to restart", Pace::SECONDS_PER_RESTART, |pace| &mut pace.seconds_per_restart)}
            </div>
            <p class="muted">
                "Once software skips waves, time a few runs of different lengths, each from one start to the next. "
                "Each counts as a place to stop, wherever it is within your reach."
            </p>
            <ul class="rows">{live(move || timed.get().into_iter().map(|run| timed_run(editor, run)).collect_view())}</ul>
            {new_run(calculator)}
        </section>
    }
    .into_any()
}

fn new_run(calculator: Calculator) -> AnyView {
    let (stop, seconds) = (RwSignal::new(None::<Stop>), RwSignal::new(None::<f64>));
    let run = move || Some(TimedRun { stop: stop.get()?, seconds: seconds.get()? });
    let add = move |_| {
        let Some(run) = untrack(run) else { return };
        calculator.editor.act("Added a timed run", |account| {
            account.farmer.pace.timed.push(run);
            Ok(())
        });
        seconds.set(None);
    };
    let set_stop = Callback::new(move |new| {
        stop.set(Some(new));
        Ok(())
    });
    let set_seconds = Callback::new(move |new| {
        seconds.set(Some(new));
        Ok(())
    });
    view! {
        <div class="new-run">
            <StopField label="A run that ends at" value=stop.into() shown=Signal::derive(move || calculator.shown()) on_stop=set_stop />
            <AmountField label="Its seconds" value=seconds limits=TimedRun::SECONDS suffixes=suffixes() on_amount=set_seconds />
        </div>
        <div class="row"><button aria-disabled=move || run().is_none().to_string() on:click=add>"Add the timed run"</button></div>
    }
    .into_any()
}

fn timed_run(editor: Editor, run: TimedRun) -> AnyView {
    let text = format!("{} in {}", run.stop.in_words(), duration(run.seconds));
    let remove = move |_| {
        editor.act("Removed a timed run", |account| {
            account.farmer.pace.timed.retain(|other| *other != run);
            Ok(())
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
