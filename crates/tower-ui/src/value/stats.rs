//! Every stat, by group.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    tower::{Account, Stat, StatGroup, StatSheet, StatSource},
};
use towerwright_kit::{AmountFact, Codec, Fact, Fold, gridded, titled};

use super::Valuing;

fn stat_fact(stat: Stat) -> AmountFact<Account, Option<f64>> {
    let has_unit = stat.is_percent() && !stat.name().contains('%');
    Fact::unknown(
        stat.slug(),
        format!("{stat}{}", if has_unit { ", %" } else { "" }),
        stat.limits(),
    )
}

pub fn lacks_fact(stat: Stat) -> Fact<Account, bool> {
    let get = move |a: &Account| a.stat(stat) == Some(1.0);
    Fact::new(stat.slug(), stat.name(), Codec::yes_or_no(stat.name()), get, move |a, lacks| {
        a.set_stat(stat, lacks.then_some(1.0))
    })
}

/// Its hint says where the game shows it, and what stands in for a blank.
pub fn field(valuing: Valuing, stat: Stat) -> AnyView {
    let inputs = valuing.calculator.inputs;
    let hint = move || {
        let model = valuing.model.get().ok();
        let stand_in = |sheet: &StatSheet| {
            let value = stat.text(sheet.get(stat)?);
            match sheet.source(stat)? {
                StatSource::Entered => None,
                StatSource::Runs => Some(format!("{value}, from your runs.")),
                StatSource::Levels => Some(format!("{value}, from your levels.")),
                StatSource::Usual => Some(format!("{}. Blank counts as {value}.", stat.place())),
            }
        };
        Some(
            model
                .and_then(|model| stand_in(&model.sheet))
                .unwrap_or_else(|| format!("{}.", stat.place())),
        )
    };
    inputs.fact(move || stat_fact(stat)).hinted_field(MaybeProp::derive(hint))
}

pub fn panel(valuing: Valuing) -> AnyView {
    let inputs = valuing.calculator.inputs;
    let group = move |&group: &StatGroup| {
        let control = move |stat: Stat| match group {
            StatGroup::Lacks => inputs.fact(move || lacks_fact(stat)).checkbox(),
            _ => field(valuing, stat),
        };
        let stats = move || Stat::all().iter().copied().filter(move |stat| stat.group() == group);
        view! { <Fold class="fold" summary=group.name().into_any()>{gridded(stats().map(control).collect())}</Fold> }.into_any()
    };
    let note = "Enter each as the game shows it with your modules on. None is needed until the advice asks for it.";
    titled("All your stats", note, StatGroup::all().iter().map(group).collect_view())
}
