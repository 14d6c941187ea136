//! What to roll for on an owned module, offered until the player has said.

use leptos::prelude::*;
use towerwright_engine::{
    Named, listed,
    tower::{Advice, Mode, ModuleRerolls, Question, RerollBlock, RerollSubject, Topic},
};
use towerwright_kit::{Answer, Solver, button, button_row};

use super::form::Form;
use crate::{badges::effect_list, collection::ModuleSheet, pages, short};

#[derive(Clone, Copy)]
pub struct Proposal {
    form: Form,
    own: Solver<Question>,
    /// Asked only if the player's own stats and aim give no list.
    typical: Solver<Question>,
    pub module_sheet: ModuleSheet,
}

impl Proposal {
    pub fn new(form: Form) -> Self {
        let account = form.calculator.inputs.account;
        let module = Memo::new(move |_| match form.subject.get() {
            RerollSubject::Module(module) if form.is_undecided() => Some(module),
            _ => None,
        });
        let own = Solver::in_worker(move || {
            let (module, account) = (module.get()?, account.get());
            let is_equipped = account.main_copy(module)?.equipped.is_some();
            let mut question = Question::new(&account, Mode::Farming, &[Topic::Rerolls]).ok()?;
            // The equipped ones share the shards, as on Today.
            question.module = Some(module).filter(|_| !is_equipped);
            Some(question)
        });
        let typical = Solver::in_worker(move || {
            let rerolls = of(form, &*own.solved()?)?;
            let question = Question::typical_rerolls(&account.get(), module.get()?).ok();
            question.filter(|_| rerolls.block.is_none() && rerolls.lists.is_empty())
        });
        Self { form, own, typical, module_sheet: ModuleSheet::default() }
    }

    /// `None` if there is nothing to propose.
    pub fn answer(self) -> Option<Answer> {
        let RerollSubject::Module(module) = self.form.subject.get() else { return None };
        let account = self.form.calculator.inputs.account.get();
        let is_valued =
            self.form.is_undecided() && Question::new(&account, Mode::Farming, &[]).is_ok();
        account.main_copy(module).filter(|_| is_valued)?;
        let own = match self.own.answer() {
            Ok(advice) => of(self.form, &advice)?,
            Err(pending) => return Some(Answer::pending(pending)),
        };
        match own.block {
            Some(RerollBlock::NoEffects) => Some(
                Answer::new("First enter *the sub-effects that it has*, so that no good one is rolled away.")
                    .action(button_row(vec![button("Enter its sub-effects", move || self.module_sheet.open(module))])),
            ),
            Some(RerollBlock::Asleep { level, .. }) => {
                let text = format!("Some of its sub-effects do nothing below level {level}. Level it first, or enter its level on Today.");
                Some(self.form.invitation().unwrap_or_default().warnings([text]))
            }
            None if !own.lists.is_empty() => self.offer(&own, false),
            None => self.typical.answer().map_or_else(|pending| Some(Answer::pending(pending)), |advice| self.offer(&of(self.form, &advice)?, true)),
        }
    }

    fn offer(self, rerolls: &ModuleRerolls, is_typical: bool) -> Option<Answer> {
        let (list, held, inputs) =
            (rerolls.chosen()?, rerolls.held.clone(), self.form.calculator.inputs);
        let (rules, wish, module) = (&list.reroll.rules, list.reroll.wish.clone(), held.module);
        let [lost, at_risk] = [&list.lost, &list.at_risk]
            .map(|effects| listed(&Vec::from_iter(effects.iter().map(|one| one.name(rules)))));
        let notes = [
            is_typical.then(|| {
                "This suits a typical tower, as your own stats and aim give no list.".to_owned()
            }),
            (list.chance < 0.5).then(|| "Your shards are unlikely to finish it yet.".to_owned()),
            (!lost.is_empty()).then(|| format!("You lose {lost}.")),
            (!at_risk.is_empty()).then(|| format!("On the way you roll away {at_risk}, and get it back.")),
            (held.effects.len() < list.reroll.slots).then(|| "Some of its slots have no effect entered. If they hold good ones, enter those first.".to_owned()),
        ];
        let effects = if is_typical { Vec::new() } else { list.gain.side_effects() };

        let gain = if is_typical { "Better effects".to_owned() } else { list.gain.text() };
        let wants = Vec::from_iter(wish.wants.iter().map(|want| want.least));
        let accept = move |_| {
            inputs.profile.act(&format!("Chose what to roll for on {module}"), |account| {
                account.want_on(&held, &wish)
            })
        };
        let (others, href) = match is_typical {
            true => ("Enter my stats", format!("#/{}", pages::VALUE.path)),
            false => (
                "Other lists",
                format!("#/{}?topic=rerolls&module={}", pages::ADVICE.path, module.slug()),
            ),
        };
        let answer = Answer::new(format!("*{gain}* for about {} shards", short(list.mean)))
            .eyebrow(view! { <small class="eyebrow">"Proposed"</small> }.into_any())
            .list(
                effect_list(rules, wants.clone()),
                wants.iter().map(|want| want.name(rules)).collect(),
            )
            .notes(notes.into_iter().flatten().chain(effects))
            .note("You can change the list once you take it.");
        Some(answer.action(view! {
            <div class="two-buttons">
                <a class="button" href=href>{others}</a>
                <button class="primary" on:click=accept>"Roll for these"</button>
            </div>
        }))
    }
}

fn of(form: Form, advice: &Advice) -> Option<ModuleRerolls> {
    advice
        .rerolls
        .iter()
        .find(|rerolls| Some(rerolls.module()) == form.subject.get().module())
        .cloned()
}
