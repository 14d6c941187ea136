//! Entering a relic by touch.

use leptos::{html, prelude::*};
use towerwright_engine::{
    Named,
    utd::{OwnedRelic, Relic, RelicError, Rules, Set as RelicSet, Slot, Stat, suffixes},
};
use towerwright_kit::{
    AmountField, Message, Segments, error_alert, hint, live, named_select, paired, single_click,
};

use crate::calculator::Calculator;

#[derive(Debug, thiserror::Error)]
#[error("Put right the marked field first.")]
struct InvalidFieldError;

#[derive(Clone, Copy)]
pub struct Form {
    calculator: Calculator,
    relic: RwSignal<Relic>,
    /// The relic being changed; `None` while adding one.
    edited: RwSignal<Option<OwnedRelic>>,
    error: RwSignal<Option<Message>>,
    heading: NodeRef<html::H2>,
}

impl Form {
    pub fn new(calculator: Calculator) -> Self {
        let relic = RwSignal::new(Relic::new(Slot::Top, RelicSet::all()[0], Stat::Damage));
        Self {
            calculator,
            relic,
            edited: RwSignal::default(),
            error: RwSignal::default(),
            heading: NodeRef::new(),
        }
    }

    pub fn edit(self, owned: OwnedRelic) {
        self.relic.set(owned.relic.clone());
        self.edited.set(Some(owned));
        self.error.set(None);
        self.heading.get_untracked().into_iter().for_each(|heading| drop(heading.focus()));
    }

    /// Makes a change only if the game could have such a relic.
    fn try_change(
        self,
        change: &dyn Fn(&Rules, &mut Relic) -> Result<(), RelicError>,
    ) -> Result<(), Message> {
        let (rules, mut relic) =
            (self.calculator.rules.read_untracked(), self.relic.get_untracked());
        change(&rules, &mut relic).and_then(|()| rules.check_relic(&relic))?;
        self.relic.set(relic);
        self.error.set(None);
        Ok(())
    }

    fn change(self, change: impl Fn(&Rules, &mut Relic) -> Result<(), RelicError>) {
        self.error.set(self.try_change(&change).err());
    }

    /// The next relic is often much like the last, so only its sub-stats are cleared.
    fn clear(self) {
        self.edited.set(None);
        self.change(|_, relic| {
            Stat::SUBS.into_iter().try_for_each(|stat| relic.set_sub(stat, None))
        });
    }

    fn submit(self) {
        // An invalid field leaves the relic unchanged, so saving now would not save what the player sees.
        let section = self.heading.get_untracked().and_then(|heading| heading.parent_element());
        if section
            .is_some_and(|section| matches!(section.query_selector("[aria-invalid]"), Ok(Some(_))))
        {
            return self.error.set(Some(InvalidFieldError.into()));
        }
        let (relic, edited) = (self.relic.get_untracked(), self.edited.get_untracked());
        let label =
            format!("{} the {}", if edited.is_some() { "Changed" } else { "Added" }, relic.title());
        let outcome = self.calculator.editor.try_act(&label, &|account| match &edited {
            Some(old) => account.replace_relic(old, relic.clone()),
            None => account.add_relic(relic.clone()),
        });
        outcome.map_or_else(|error| self.error.set(Some(error)), |()| self.clear());
    }

    pub fn view(self) -> AnyView {
        let (relic, rules) = (self.relic, self.calculator.rules);
        let slot = Memo::new(move |_| relic.read().slot);
        let set_slot = move |index: usize| {
            self.change(|rules, relic| {
                relic.slot = Slot::all()[index];
                let mains = rules.main_stats(relic.slot);
                relic.main = if mains.contains(&relic.main) { relic.main } else { mains[0] };
                Ok(())
            })
        };
        let set_main = move |slug: String| {
            self.change(|_, relic| Ok(Stat::read(&slug).map(|stat| relic.main = stat)?))
        };
        let set_set = move |slug: String| {
            self.change(|_, relic| Ok(RelicSet::read(&slug).map(|set| relic.set = set)?))
        };
        let main = Signal::derive(move || relic.read().main.slug().to_owned());
        let set_level = Callback::new(move |level: f64| {
            self.try_change(&|_, relic| {
                relic.level = level as u8;
                Ok(())
            })
        });
        let level = Signal::derive(move || Some(relic.read().level.into()));
        let stars = Signal::derive(move || usize::from(relic.read().stars) - 1);
        let set_stars =
            move |index: usize| self.change(|rules, relic| rules.set_stars(relic, index as u8 + 1));
        let is_edit = move || self.edited.read().is_some();
        let fields = vec![
            named_select("Set", None, RelicSet::all(), Signal::derive(move || relic.read().set.slug().to_owned()), set_set.into()),
            live(move || named_select("Main stat", None, &rules.read().main_stats(slot.get()), main, set_main.into())),
            view! { <AmountField label="Relic level" value=level limits=Relic::LEVEL suffixes=suffixes() on_amount=set_level /> }.into_any(),
            view! { <div class="stars"><Segments label="Stars" choices=vec!["1 ★", "2 ★", "3 ★"] chosen=stars on_pick=set_stars /></div> }.into_any(),
        ];
        let slots = Slot::all().iter().map(|slot| slot.name()).collect();
        view! {
            <section class="titled" aria-label="Relic form">
                <h2 node_ref=self.heading tabindex="-1">{live(move || if is_edit() { "Change a relic" } else { "Add a relic" })}</h2>
                <Segments label="Slot" choices=slots chosen=Signal::derive(move || slot.get() as usize) on_pick=set_slot />
                {paired(fields)}
                <div class="sub-stats">{Stat::SUBS.map(|stat| self.sub_stat(stat))}</div>
                {hint("Tap + for each roll of a sub-stat, or type what the game shows, without its sign.")}
                {live(move || self.error.get().map(error_alert))}
                <p class="remark">{live(move || rules.read().describe(&relic.read()))}</p>
                <div class="row">
                    <button class="primary" on:click=single_click(move || self.submit())>{live(move || if is_edit() { "Save the relic" } else { "Add the relic" })}</button>
                    <Show when=is_edit><button on:click=move |_| self.clear()>"Cancel"</button></Show>
                </div>
            </section>
        }
        .into_any()
    }

    fn sub_stat(self, stat: Stat) -> AnyView {
        let step = move |by: i32| {
            self.change(|rules, relic| {
                rules.set_rolls(relic, stat, rules.rolls(relic, stat).saturating_add_signed(by))
            })
        };
        let set = move |percent| self.try_change(&|_, relic| relic.set_sub(stat, percent));
        let on_amount = Callback::new(move |percent| set(Some(percent)));
        let on_empty = Some(Callback::new(move |()| drop(set(None))));
        let value = Signal::derive(move || self.relic.read().sub(stat));
        view! {
            <div class="sub-stat">
                <AmountField label=format!("{stat}, %") value limits=Relic::SUB suffixes=suffixes() on_amount on_empty />
                <button aria-label=format!("{stat}: one roll fewer") on:click=move |_| step(-1)>"−"</button>
                <button aria-label=format!("{stat}: one roll more") on:click=move |_| step(1)>"+"</button>
            </div>
        }
        .into_any()
    }
}
