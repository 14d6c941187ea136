//! Which epics are wanted, how many of each, and which are held at five stars.

use std::sync::Arc;

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    amount::counted,
    odds::Need,
    tower::{Account, Module, Plan, Rules, TowerError, limits, suffixes},
};
use towerwright_kit::{Amount, AmountField, Codec, Input, button, button_row, live};

use crate::{
    fields::{Calculator, usual_epic},
    picker::{ModuleAdder, ModuleSelect},
};

/// An epic, with its own number of copies if it has one: `om-chip` or `om-chip:4`.
type Entry = (Module, Option<u32>);

fn read_entry(text: &str) -> Result<Entry, TowerError> {
    let (name, copies) = text.split_once(':').map_or((text, None), |(name, n)| (name, Some(n)));
    let copies = copies.map(|copies| suffixes().read(copies, limits::COPIES)).transpose()?;
    Ok((name.parse()?, copies.map(|copies| copies as u32)))
}

fn write_entry((epic, copies): &Entry) -> String {
    copies.map_or(epic.slug().to_owned(), |copies| format!("{}:{copies}", epic.slug()))
}

#[derive(Clone, Copy)]
pub struct Wanted {
    rules: Memo<Arc<Rules>>,
    /// For an epic with no number of its own.
    copies: Amount,
    entries: Input<Vec<Entry>>,
    need: Input<Need>,
    /// With none chosen: the player's first goal, or another epic that is not at five stars.
    stand_in: Memo<Module>,
}

impl Wanted {
    pub fn new(calculator: Calculator, maxed: Input<Vec<Module>>) -> Self {
        let inputs = calculator.inputs;
        let stand_in = Memo::new(move |_| {
            let maxed = maxed.get();
            let first_goal = inputs.account.read().goals.first().map(|goal| goal.module);
            let order = |epic: &Module| {
                (maxed.contains(epic), Some(*epic) != first_goal, *epic != usual_epic())
            };
            calculator.rules.get().epics().min_by_key(order).expect("every edition has epics")
        });
        let codec = Codec::new(read_entry, write_entry).list();
        Self {
            rules: calculator.rules,
            copies: inputs.amount("copies", "Copies", limits::COPIES, |_| 8.0),
            // Named, so that a shared link asks about the same epic for any player.
            entries: inputs
                .question("modules", "the epics", codec, move |_| vec![(stand_in.get(), None)]),
            need: inputs.question("need", "Done when you have", Codec::named(), |_| Need::All),
            stand_in,
        }
    }

    /// Never empty.
    fn entries(self) -> Vec<Entry> {
        let entries = self.entries.get();
        if entries.is_empty() { vec![(self.stand_in.get(), None)] } else { entries }
    }

    pub fn epics(self) -> Vec<(Module, u32)> {
        let with_copies =
            |(epic, copies): Entry| (epic, copies.unwrap_or(self.copies.get() as u32));
        self.entries().into_iter().map(with_copies).collect()
    }

    pub fn need(self) -> Need {
        self.need.get()
    }

    /// `Om Chip`, or `your 3 epics`.
    pub fn names(self) -> String {
        match self.epics().as_slice() {
            [(epic, _)] => epic.to_string(),
            several => format!("your {} epics", several.len()),
        }
    }

    /// `8 copies of Om Chip`, or `the copies for all 3 epics`.
    pub fn description(self) -> String {
        match (self.epics().as_slice(), self.need()) {
            ([(epic, copies)], _) => format!("{} of {epic}", counted(*copies, "copy", "copies")),
            ([_, _], Need::All) => "the copies for both epics".to_owned(),
            (several, Need::All) => format!("the copies for all {} epics", several.len()),
            (several, Need::Any) => format!("the copies for any one of {} epics", several.len()),
        }
    }

    /// What the player's goal for the one epic lacks, if that is not what is asked.
    pub fn offer_for_goal(self, account: &Account) -> Option<AnyView> {
        let [(epic, asked)] = self.epics()[..] else { return None };
        let goals =
            Vec::from_iter(account.goals.iter().filter(|goal| goal.module == epic).cloned());
        let lacking = Plan::new(&self.rules.get(), account, &goals).ok()?.missing_copies();
        let ask = move || {
            self.entries.set(vec![(epic, None)]);
            self.copies.set(lacking.into());
        };
        (lacking > 0 && lacking != asked).then(|| {
            button_row(vec![button(format!("Use the {lacking} that your goal lacks"), ask)])
        })
    }

    fn edit(self, change: impl FnOnce(&mut Vec<Entry>)) {
        let mut entries = untrack(|| self.entries());
        change(&mut entries);
        self.entries.set(entries);
    }

    pub fn fields(self) -> AnyView {
        let count = Memo::new(move |_| self.epics().len());
        let unused = Signal::derive(move || {
            let used = self.epics();
            self.rules
                .get()
                .epics()
                .filter(|epic| used.iter().all(|(wanted, _)| wanted != epic))
                .collect::<Vec<_>>()
        });
        let add = Callback::new(move |epic| self.edit(|entries| entries.push((epic, None))));
        view! {
            <For each=move || 0..count.get() key=|index| *index children=move |index| self.row(index, count, unused) />
            <Show when=move || !unused.read().is_empty()>
                <ModuleAdder label="Add another epic" among=unused on_add=add />
            </Show>
            <Show when=move || { count.get() > 1 }>
                {self.need.select()}
            </Show>
        }
        .into_any()
    }

    fn row(self, index: usize, count: Memo<usize>, unused: Signal<Vec<Module>>) -> AnyView {
        let entry = Memo::new(move |_| self.epics().get(index).copied());
        let set_copies = Callback::new(move |copies: Option<f64>| {
            let Some(copies) = copies else { return Ok(()) };
            let mut entries = self.entries.value.get_untracked();
            if let [] | [(_, None)] = entries[..] {
                return self.copies.type_in("", copies);
            }
            entries[index].1 = Some(copies as u32);
            self.entries.type_in(&index.to_string(), entries)
        });
        view! {
            <div class="wanted" role="group" aria-label=format!("Epic {}", index + 1)>
                <ModuleSelect
                    label="Epic"
                    value=Signal::derive(move || Some(entry.get()?.0))
                    among=unused
                    on_pick=Callback::new(move |epic| self.edit(|entries| entries[index].0 = epic))
                />
                <AmountField
                    label="Copies"
                    value=Signal::derive(move || Some(entry.get()?.1.into()))
                    limits=limits::COPIES
                    suffixes=suffixes()
                    on_amount=set_copies
                />
                <Show when=move || { count.get() > 1 }>
                    <button
                        class="disclose remove"
                        on:click=move |_| {
                            self
                                .edit(|entries| {
                                    entries.remove(index);
                                })
                        }
                    >
                        "Remove"
                    </button>
                </Show>
            </div>
        }
        .into_any()
    }
}

/// The epics held at five stars, which the game makes rarer.
#[component]
pub fn MaxedEpics(rules: Memo<Arc<Rules>>, maxed: Input<Vec<Module>>) -> impl IntoView {
    let others =
        move || rules.get().epics().filter(|epic| !maxed.value.read().contains(epic)).collect();
    let chip = move |epic: Module| {
        let remove = move |_| maxed.update(|epics| epics.retain(|other| *other != epic));
        view! { <button class="small" aria-label=format!("Remove {epic} from those at 5 stars") on:click=remove>{format!("{epic} ×")}</button> }
    };
    view! {
        <ModuleAdder label="Add an epic that you hold at 5 stars" among=Signal::derive(others) on_add=Callback::new(move |epic| maxed.update(|epics| epics.push(epic))) />
        <div class="row tight chips">{live(move || maxed.get().into_iter().map(chip).collect_view())}</div>
    }
}
