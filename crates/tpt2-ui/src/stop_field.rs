//! A wave, or for those who know of them an era or an infinity.

use std::str::FromStr;

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    tpt2::{Phase, Spoiler, farming::Stop, suffixes},
};
use towerwright_kit::{AmountField, Choice, Codec, Input, Message, Select};

use crate::calculator::Calculator;

pub fn stop_codec() -> Codec<Stop> {
    Codec::new(Stop::from_str, Stop::to_string)
}

pub struct StopField {
    pub label: Signal<String>,
    pub value: Signal<Option<Stop>>,
    /// Is told whether the stop was typed, rather than picked.
    pub on_stop: Callback<(Option<Stop>, bool), Result<(), Message>>,
    pub may_be_empty: bool,
    pub hint: MaybeProp<String>,
    pub fact: Option<String>,
}

impl StopField {
    pub fn of(input: Input<Option<Stop>>, hint: MaybeProp<String>) -> Self {
        let on_stop = Callback::new(move |(stop, is_typed)| match is_typed {
            true => input.type_in("", stop),
            false => input.try_set(stop),
        });
        let (label, value, fact) = (input.label, input.value.into(), input.fact_name());
        Self { label, value, on_stop, may_be_empty: true, hint, fact }
    }

    pub fn view(self, calculator: Calculator) -> AnyView {
        let Self { label, value, on_stop, may_be_empty, hint, fact } = self;
        // The phase that was picked outlasts an emptied field, so that its count can be typed afresh.
        let typed_in = StoredValue::new(Phase::Normal);
        let phase = Memo::new(move |_| value.get().map_or(typed_in.get_value(), |stop| stop.phase));
        let choices = Signal::derive(move || {
            let all = [
                (Phase::Normal, "Wave", None),
                (Phase::Era, "Era", Some(Spoiler::Era)),
                (Phase::Infinity, "Infinity", Some(Spoiler::Infinity)),
            ];
            let offered = all.into_iter().filter(|(choice, _, spoiler)| {
                *choice == phase.get()
                    || spoiler.is_none_or(|spoiler| calculator.shown().contains(&spoiler))
            });
            offered.map(|(choice, name, _)| Choice::new(choice.slug(), name)).collect::<Vec<_>>()
        });
        // A count of waves would mean nothing as one of eras.
        let pick = move |slug: String| {
            let stop = |phase| {
                if phase == Phase::Normal { Stop::default() } else { Stop { phase, count: 1 } }
            };
            let _ = Phase::read(&slug).map(|phase| on_stop.run((Some(stop(phase)), false)));
        };
        let on_amount = Callback::new(move |count: Option<f64>| {
            let phase = phase.get_untracked();
            typed_in.set_value(phase);
            on_stop.run((count.map(|count| Stop { phase, count: count as u64 }), true))
        });
        let counter = Signal::derive(move || format!("{}: counted in", label.get()));
        let counter_fact = StoredValue::new(fact.clone());
        view! {
            <div class="stop">
                <AmountField
                    label
                    value=Signal::derive(move || value.get().map(|stop| stop.count as f64))
                    limits=Signal::derive(move || Stop::limits(phase.get()))
                    suffixes=suffixes()
                    on_amount
                    may_be_empty
                    hint
                    fact
                />
                <Show when=move || { choices.read().len() > 1 }>
                    <Select label=counter hide_label=true value=Signal::derive(move || phase.get().slug().to_owned()) choices on_pick=pick fact=counter_fact.get_value() />
                </Show>
            </div>
        }
        .into_any()
    }
}
