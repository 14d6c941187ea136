//! The contracts that a blueprint meets, and the fewest changes that meet more.

use leptos::prelude::*;
use towerwright_engine::{
    Confidence, Named,
    amount::counted,
    tpt2::{
        Account, Module,
        blueprint::{Completion, CompletionError, Contract, Requirements, complete},
    },
};
use towerwright_kit::{
    Answer, Checkbox, Codec, ErrorAlert, Input, Inputs, button, button_row, figure, live, titled,
};

use super::open::OpenBlueprint;
use crate::modules::{icon, name_of};

/// What the player asks of a completion.
#[derive(Clone, Copy)]
pub struct CompletionInputs {
    contracts: Input<Vec<Contract>>,
    only_owned: Input<bool>,
    keep: Input<Vec<Module>>,
    avoid: Input<Vec<Module>>,
}

impl CompletionInputs {
    pub fn new(inputs: Inputs<Account>) -> Self {
        Self {
            contracts: inputs
                .question("contracts", "the contracts", Codec::named().list(), |_| Vec::new()),
            only_owned: inputs.question(
                "only-owned",
                "Add only modules that I own",
                Codec::yes_or_no("Only owned"),
                |_| false,
            ),
            keep: inputs
                .question("keep", "the modules to keep", Codec::named().list(), |_| Vec::new()),
            avoid: inputs
                .question("avoid", "the modules to avoid", Codec::named().list(), |_| Vec::new()),
        }
    }

    fn complete(self, open: OpenBlueprint) -> Option<Result<Completion, String>> {
        let visible = open.calculator.account.read().visible(|_| true);
        let explained = |error: CompletionError| match self.complete_from(open, Module::all()) {
            Some(Ok(_)) => format!(
                "{error} It takes modules that are hidden as spoilers, which the Modules page can show."
            ),
            _ => error.to_string(),
        };
        Some(self.complete_from(open, &visible)?.map_err(explained))
    }

    fn complete_from(
        self,
        open: OpenBlueprint,
        among: &[Module],
    ) -> Option<Result<Completion, CompletionError>> {
        let (calculator, contracts) =
            (open.calculator, Some(self.contracts.get()).filter(|all| !all.is_empty())?);
        let (avoid, only_owned) = (self.avoid.get(), self.only_owned.get());
        let mut allowed = among.to_vec();
        allowed
            .retain(|module| !avoid.contains(module) && (!only_owned || calculator.owns(*module)));
        let owned: Vec<Module> = calculator.account.read().owned.modules().collect();
        let wanted = Requirements {
            contracts: &contracts,
            capacity: open.capacity.get(),
            allowed: &allowed,
            owned: &owned,
            keep: &self.keep.get(),
        };
        Some(complete(&open.blueprint.read(), &wanted))
    }
}

pub fn panel(open: OpenBlueprint, choices: CompletionInputs) -> AnyView {
    let CompletionInputs { contracts, only_owned, keep, avoid } = choices;
    let row = move |&contract: &Contract| {
        let checked = Signal::derive(move || contracts.value.read().contains(&contract));
        let choose = move |is_on: bool| {
            contracts.update(|all| {
                all.retain(|other| *other != contract);
                all.extend(is_on.then_some(contract));
            })
        };
        let lacks = Memo::new(move |_| contract.lacks(&open.blueprint.read()));
        let standing = move || match lacks.get() {
            None => view! { <span class="tag good">"met"</span> }.into_any(),
            Some(lacks) => {
                view! { <span class="lacks">{format!("Needs {lacks}.")}</span> }.into_any()
            }
        };
        let footnote = if contract.confidence() == Confidence::Confirmed { "" } else { "*" };
        view! {
            <li>
                <Checkbox label=contract.name() checked on_toggle=choose />
                <span class="grow">{live(standing)} <span class="muted block">{format!("{}{footnote}", contract.condition())}</span></span>
            </li>
        }
    };
    let completion = Memo::new(move |_| choices.complete(open));
    let outcome = move || match completion.get()? {
        Ok(completion) => Some(changes(open, choices, completion)),
        Err(message) => Some(view! { <ErrorAlert message /> }.into_any()),
    };
    let exceptions = move || {
        let names = |modules: Vec<Module>| {
            modules.iter().map(|module| module.name()).collect::<Vec<_>>().join(", ")
        };
        let parts = [("Keeping", names(keep.get())), ("Avoiding", names(avoid.get()))];
        parts
            .iter()
            .filter(|(_, names)| !names.is_empty())
            .map(|(verb, names)| format!("{verb} {names}. "))
            .collect::<String>()
    };
    titled(
        "Contracts",
        "Tick those you want, to find the fewest changes that meet them. A * marks a rule from a single source.",
        view! {
            <ul class="rows contracts">{Contract::all().iter().map(row).collect_view()}</ul>
            {only_owned.checkbox()}
            <div aria-live="polite">{live(outcome)}</div>
            <Show when=move || !exceptions().is_empty()>
                <div class="row">
                    <p class="grow muted">{live(exceptions)}</p>
                    <button class="small" on:click=move |_| open.calculator.router.set_params(vec![("keep", None), ("avoid", None)])>"Allow any"</button>
                </div>
            </Show>
        },
    )
}

fn changes(
    open: OpenBlueprint,
    CompletionInputs { keep, avoid, .. }: CompletionInputs,
    completion: Completion,
) -> AnyView {
    let count = completion.changes();
    let row = |verb: &str, id: &str, list: Input<Vec<Module>>, objection: &'static str| {
        let module = Module::by_id(id);
        let is_missing =
            module.is_some_and(|module| verb == "Add" && !open.calculator.owns(module));
        let object = module.map(|module| {
            let press = move |_| list.update(|all| all.push(module));
            view! { <button class="small" aria-label=format!("{objection}: {module}") on:click=press>{objection}</button> }
        });
        view! {
            <li>
                {module.map(|module| icon(module.module_type()))}
                <span class="grow">{format!("{verb} {}", name_of(id))} {is_missing.then(|| view! { " " <span class="tag warn">"not owned"</span> })}</span>
                {object}
            </li>
        }
    };
    let removed = completion.removed.iter().map(|id| row("Remove", id, keep, "Keep it"));
    let rows = removed
        .chain(
            completion.added.iter().map(|module| row("Add", module.slug(), avoid, "Not this one")),
        )
        .collect_view();
    let disarmed = completion.disarms.then(|| {
        "This leaves the tower with no attack: these contracts allow none that you may use."
            .to_owned()
    });
    let apply = move || {
        open.calculator.profile.act("Changed the blueprint for the contracts", |account| {
            account.edit_blueprint(|blueprint| blueprint.clone_from(&completion.blueprint))
        })
    };
    let text = if count == 0 {
        "no change".to_owned()
    } else {
        counted(count as u64, "change", "changes")
    };
    let answer = Answer::new(format!("The chosen contracts take *{text}*.")).figures([figure(
        "changes",
        "Changes",
        count,
        count.to_string(),
    )]);
    match count {
        0 => answer,
        _ => answer
            .note("No fewer will do, among the modules that are not hidden as spoilers. A tower that has an attack keeps one if it can.")
            .warnings(disarmed)
            .action(view! { <ul class="rows">{rows}</ul> })
            .action(button_row(vec![button("Make the changes", apply)])),
    }
    .view()
}
