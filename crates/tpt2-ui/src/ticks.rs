//! The sheet in which some modules are ticked off, as owned or as maxed.

use leptos::prelude::*;
use towerwright_engine::{Named, tpt2::Module};
use towerwright_kit::{Checkbox, Sheet, button, button_row};

use crate::{calculator::Calculator, facts};

#[derive(Clone, Copy, PartialEq)]
pub enum Tick {
    Owned,
    Maxed,
}

/// It keeps its modules while the cards change under it, so that a wrong tick can be taken back.
#[derive(Clone, Copy)]
pub struct Ticks {
    calculator: Calculator,
    open: RwSignal<Option<(Tick, Vec<Module>)>>,
}

impl Ticks {
    pub fn new(calculator: Calculator) -> Self {
        Self { calculator, open: RwSignal::new(None) }
    }

    pub fn button(self, text: &'static str, tick: Tick, modules: Vec<Module>) -> AnyView {
        button(text, move || self.open.set(Some((tick, modules.clone()))))
    }

    pub fn sheet(self) -> AnyView {
        let title = Signal::derive(move || match *self.open.read() {
            Some((Tick::Maxed, _)) => "Modules that you have maxed".to_owned(),
            _ => "Modules that you own".to_owned(),
        });
        view! {
            <Sheet title is_open=Signal::derive(move || self.open.read().is_some()) on_close=Callback::new(move |()| self.open.set(None))>
                {self.open.get().map(|(tick, modules)| self.list(tick, modules))}
            </Sheet>
        }
        .into_any()
    }

    fn set(self, tick: Tick, what: &str, modules: &[Module], is_on: bool) {
        let label = format!("{} {what}", if is_on { "Maxed" } else { "Unticked" });
        match tick {
            Tick::Owned => self.calculator.set_owned(what, modules, is_on),
            Tick::Maxed => {
                self.calculator.profile.act(&label, |account| account.maxed.set(modules, is_on))
            }
        }
    }

    fn list(self, tick: Tick, modules: Vec<Module>) -> AnyView {
        let calculator = self.calculator;
        let row = |&module: &Module| {
            let checked = Signal::derive(move || match tick {
                Tick::Owned => calculator.owns(module),
                Tick::Maxed => calculator.account.read().maxed.has(module),
            });
            view! { <li><Checkbox label=module.name() checked on_toggle=move |is_on| self.set(tick, module.name(), &[module], is_on) /></li> }
        };
        let rows = view! { <ul class="rows">{modules.iter().map(row).collect_view()}</ul> };
        let all = (modules.len() > 1).then(|| {
            button_row(vec![button("Tick them all", move || {
                self.set(tick, "them all", &modules, true);
                self.open.set(None);
            })])
        });
        let tier = (tick == Tick::Maxed).then(|| {
            calculator
                .inputs
                .fact(facts::module_tier)
                .hinted_field("As the workshop shows it. A higher tier clears the ticks.".into())
        });
        (tier, all, rows).into_any()
    }
}
