//! A plan's crafting list and ingredient tree.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    amount::decimal,
    tpt2::factory::{Counts, FactoryError, Item, Plan, Step},
};
use towerwright_kit::{Fold, hint, live, titled};

use super::form::Form;

#[derive(Clone, Copy)]
pub struct Steps {
    pub form: Form,
    pub wanted: Memo<Result<Counts, FactoryError>>,
    pub plan: Memo<Result<Plan, FactoryError>>,
}

impl Steps {
    pub fn view(self) -> AnyView {
        let is_valid = Memo::new(move |_| {
            self.plan.read().is_ok() && self.form.calculator.inputs.invalid_param().is_none()
        });
        let list = move || {
            let plan = self.plan.read();
            let steps = &plan.as_ref().ok().filter(|plan| !plan.steps.is_empty())?.steps;
            let list = view! { <ol class="factory-steps" tabindex="0" aria-label="Steps">{steps.iter().map(step).collect_view()}</ol> };
            Some(titled("Crafting list", "", vec![list.into_any()]))
        };
        let tree = move || {
            let wanted = self.wanted.get().unwrap_or_default();
            self.branches(&wanted, wanted.len() == 1)
        };
        live(move || {
            is_valid.get().then(|| {
                let about = hint("Open an item to see what goes into it, before your stock.");
                vec![live(list), titled("Ingredient tree", "", vec![about, live(tree)])]
            })
        })
    }

    /// A branch is built only while it is open, as a whole tree has thousands.
    fn branches(self, items: &[(Item, f64)], starts_open: bool) -> AnyView {
        let branch = |&(item, amount): &(Item, f64)| {
            let text = format!("{} × {}", decimal(amount, 3), item.name());
            let inputs = Memo::new(move |_| {
                self.form.ask(|factory| Ok(factory.ingredients(item, amount))).unwrap_or_default()
            });
            let content = match inputs.read_untracked().is_empty() {
                true => text.into_any(),
                false => view! {
                    <Fold class="fold" summary=text.into_any() starts_open>
                        {live(move || self.branches(&inputs.read(), false))}
                    </Fold>
                }
                .into_any(),
            };
            view! { <li>{content}</li> }
        };
        view! { <ul class="factory-tree">{items.iter().map(branch).collect_view()}</ul> }.into_any()
    }
}

fn step(step: &Step) -> AnyView {
    let [what, how] = step.describe();
    view! { <li>{what} " " <span class="muted block">{how}</span></li> }.into_any()
}
