//! A wave, or for those who know of them an era or an infinity.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    tpt2::{Phase, Spoiler, farming::Stop, suffixes},
};
use towerwright_kit::{AmountField, Choice, Message, Select};

#[component]
pub fn StopField(
    #[prop(into)] label: String,
    value: Signal<Option<Stop>>,
    shown: Signal<Vec<Spoiler>>,
    on_stop: Callback<Stop, Result<(), Message>>,
    /// Makes it optional.
    #[prop(optional)]
    on_empty: Option<Callback<()>>,
    #[prop(optional, into)] hint: MaybeProp<String>,
) -> impl IntoView {
    let phase = Memo::new(move |_| value.get().map_or(Phase::Normal, |stop| stop.phase));
    let choices = Signal::derive(move || {
        let all = [
            (Phase::Normal, "Wave", None),
            (Phase::Era, "Era", Some(Spoiler::Era)),
            (Phase::Infinity, "Infinity", Some(Spoiler::Infinity)),
        ];
        let offered = all.into_iter().filter(|(choice, _, spoiler)| {
            *choice == phase.get() || spoiler.is_none_or(|spoiler| shown.read().contains(&spoiler))
        });
        offered.map(|(choice, name, _)| Choice::new(choice.slug(), name)).collect::<Vec<_>>()
    });
    // A count of waves would mean nothing as one of eras.
    let pick = move |slug: String| {
        let stop =
            |phase| if phase == Phase::Normal { Stop::default() } else { Stop { phase, count: 1 } };
        let _ = Phase::read(&slug).map(|phase| on_stop.run(stop(phase)));
    };
    let counter = StoredValue::new(format!("{label}: counted in"));
    view! {
        <div class="stop">
            <AmountField
                label
                value=Signal::derive(move || value.get().map(|stop| stop.count as f64))
                limits=Signal::derive(move || Stop::limits(phase.get()))
                suffixes=suffixes()
                on_amount=Callback::new(move |count| on_stop.run(Stop { phase: phase.get_untracked(), count: count as u64 }))
                on_empty
                hint
            />
            <Show when=move || { choices.read().len() > 1 }>
                <Select label=counter.get_value() hide_label=true value=Signal::derive(move || phase.get().slug().to_owned()) choices on_pick=pick />
            </Show>
        </div>
    }
}
