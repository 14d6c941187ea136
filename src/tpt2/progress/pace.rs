//! How long the player's runs take.

use leptos::prelude::*;
use towerwright_engine::tpt2::{
    Account,
    farming::{Pace, TimedRun},
};

use crate::{
    tpt2::{calculator::Calculator, stop_field::StopField},
    widgets::each,
};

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
            Box::new(move |a| *field(&mut a.farmer.pace.clone())),
            Box::new(set),
        )
    };
    let count = Memo::new(move |_| editor.account().read().farmer.pace.timed.len());
    let add = move |_| {
        editor.act("Added a timed run", |account| {
            account.farmer.pace.timed.push(TimedRun::default());
            Ok(())
        })
    };
    view! {
        <section aria-label="Pace">
            <h2>"Pace"</h2>
            <div class="pair">
                {seconds("Seconds a wave", Pace::SECONDS_PER_WAVE, |pace| &mut pace.seconds_per_wave)}
                {seconds("Seconds to restart", Pace::SECONDS_PER_RESTART, |pace| &mut pace.seconds_per_restart)}
            </div>
            <p class="muted">
                "Once software skips waves, time a few runs of different lengths, each from one start to the next. "
                "Wherever one is within your reach, the best stop is chosen among them."
            </p>
            <ul class="rows timed">{each(count, move |at| timed_run(calculator, at))}</ul>
            <div class="row"><button on:click=add>"Add a timed run"</button></div>
        </section>
    }
    .into_any()
}

fn timed_run(calculator: Calculator, at: usize) -> AnyView {
    let (editor, name) = (calculator.editor, format!("Run {}", at + 1));
    let run =
        move |account: &Account| account.farmer.pace.timed.get(at).copied().unwrap_or_default();
    let change = move |account: &mut Account, change: &dyn Fn(&mut TimedRun)| {
        account.farmer.pace.timed.get_mut(at).into_iter().for_each(change);
    };
    let set_stop = Callback::new(move |stop| {
        editor.edit("Changed a timed run", Some(&format!("timed-{at}")), &mut |account| {
            change(account, &|run| run.stop = stop);
            Ok(())
        })
    });
    let seconds = editor.field(
        format!("{name}: seconds"),
        TimedRun::SECONDS,
        move |a| run(a).seconds,
        move |a, seconds| {
            change(a, &|run| run.seconds = seconds);
            Ok(())
        },
    );
    let remove = move |_| {
        editor.act("Removed a timed run", |account| {
            let timed = &mut account.farmer.pace.timed;
            timed.drain(at.min(timed.len())..(at + 1).min(timed.len()));
            Ok(())
        })
    };
    view! {
        <li>
            <StopField
                label=format!("{name}: ends at")
                value=Signal::derive(move || Some(run(&editor.account().read()).stop))
                shown=Signal::derive(move || calculator.shown())
                on_stop=set_stop
            />
            {seconds}
            <button aria-label=format!("Remove run {}", at + 1) on:click=remove>"×"</button>
        </li>
    }
    .into_any()
}
