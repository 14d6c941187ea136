//! The two cards under the goals: the next merge, and whether to draw or save.

use leptos::prelude::*;
use towerwright_engine::tower::{DrawOrSave, Plan};

use super::{PanelContext, merges};
use crate::{
    advice,
    badges::module_icon,
    step_card::{Reasons, StepCard, gain_line, paragraphs},
};

pub fn cards(context: PanelContext, plan: &Plan, reasons: Reasons) -> AnyView {
    let (account, rules) = (context.profile.account.get(), context.rules.get());
    let draw_or_save = DrawOrSave::for_goals(&account, plan).map(|choice| {
        let card = advice::draws::card(&rules, &choice).with_capital_gain();
        let notes = card.notes;
        StepCard {
            kind: "Draw or save",
            picture: module_icon(choice.module, choice.rarity),
            title: card.title,
            line: gain_line(card.gain, card.cost),
            action: ().into_any(),
            why: Some(Callback::new(move |()| paragraphs(&notes))),
        }
    });
    let cards =
        merges::next(context, plan).into_iter().chain(draw_or_save).map(|card| card.view(reasons));
    view! { <ul class="step-cards" aria-label="Next steps">{cards.collect_view()}</ul> }.into_any()
}
