//! The two cards under the goals: the next merge, and whether to draw or save.

use leptos::prelude::*;
use towerwright_engine::tower::{DrawOrSave, Plan};
use towerwright_kit::{CardLine, Reasons, StepCard, paragraphs};

use super::{PanelContext, merges};
use crate::{advice, badges::module_icon};

pub fn cards(context: PanelContext, plan: &Plan, reasons: Reasons) -> AnyView {
    let (account, rules) = (context.profile.account.get(), context.rules.get());
    let draw_or_save = DrawOrSave::for_goals(&account, plan).map(|choice| {
        let card = advice::draws::card(&rules, &choice).with_capital_gain();
        let notes = card.notes;
        StepCard {
            kind: "Draw or save",
            picture: module_icon(choice.module, choice.rarity),
            title: card.title,
            line: CardLine::new(card.gain, card.cost).into(),
            action: ().into_any(),
            why: Some(Callback::new(move |()| paragraphs(&notes))),
        }
    });
    reasons.list("Next steps", merges::next(context, plan).into_iter().chain(draw_or_save))
}
