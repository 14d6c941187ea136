//! Entering a relic by touch, and changing one that is in the inventory.

use leptos::{html, prelude::*};
use towerwright_engine::{
    Named,
    utd::{Account, OwnedRelic, Relic, RelicError, Rules, Set as RelicSet, Slot, Stat, suffixes},
};
use towerwright_kit::{
    AmountField, Fact, Input, LastError, Message, NamedSelect, Segments, hint, live, open_section,
    paired, titled,
};

use crate::{calculator::Calculator, unit::relic_codec};

const TITLE: &str = "Add a relic";

#[derive(Debug, thiserror::Error)]
#[error("Put right the marked field first.")]
struct InvalidFieldError;

type Change<'a> = &'a dyn Fn(&Rules, &mut Relic) -> Result<(), RelicError>;

fn owned_relic(place: Option<usize>) -> Fact<Account, Option<Relic>> {
    let get = move |account: &Account| Some(account.relics().get(place?)?.relic.clone());
    Fact::new("owned-relic", "a relic", relic_codec().optional(), get, move |account, relic| {
        place.zip(relic).map_or(Ok(()), |(place, relic)| account.set_relic(place, relic))
    })
}

#[derive(Clone, Copy)]
pub struct Form {
    calculator: Calculator,
    /// The relic that "Add the relic" would add.
    new: RwSignal<Relic>,
    /// In the inventory, of the relic being changed. `None` while adding one.
    place: RwSignal<Option<usize>>,
    /// The relic at that place, which every change goes straight to.
    owned: Input<Option<Relic>>,
    /// Whichever of the two is shown.
    relic: Memo<Relic>,
    /// For each sub-stat and then the level, whether its field holds text that the relic has not taken.
    invalid_fields: [RwSignal<bool>; Stat::SUBS.len() + 1],
    error: LastError,
    heading: NodeRef<html::H3>,
}

impl Form {
    pub fn new(calculator: Calculator) -> Self {
        let new = RwSignal::new(Relic::new(Slot::Top, RelicSet::all()[0], Stat::Damage));
        let place = RwSignal::new(None);
        let owned = calculator.inputs.fact(move || owned_relic(place.get()));
        // When others come or go, the relic's place moves with them. If it goes itself, the change is over.
        Effect::watch(
            move || calculator.account.get(),
            move |now, before, _| {
                let Some(before) = before.filter(|old| old.relics().len() != now.relics().len())
                else {
                    return;
                };
                if let Some(at) = place.get_untracked() {
                    place.set(before.relics().get(at).and_then(|owned| now.place_of(owned).ok()));
                }
            },
            false,
        );
        Self {
            calculator,
            new,
            place,
            owned,
            relic: Memo::new(move |_| owned.get().unwrap_or_else(|| new.get())),
            invalid_fields: Default::default(),
            error: LastError::default(),
            heading: NodeRef::new(),
        }
    }

    pub fn edit(self, owned: &OwnedRelic) {
        self.open(self.calculator.account.read_untracked().place_of(owned).ok());
    }

    pub fn open(self, place: Option<usize>) {
        self.place.set(place);
        self.error.clear();
        open_section(TITLE);
        self.heading.get_untracked().into_iter().for_each(|heading| drop(heading.focus()));
    }

    /// Makes a change only if the game could have such a relic. `field` is where it was typed.
    fn try_change(self, field: Option<&str>, change: Change) -> Result<(), Message> {
        let (rules, mut relic) =
            (self.calculator.rules.get_untracked(), self.relic.get_untracked());
        self.error.clear();
        change(&rules, &mut relic).and_then(|()| rules.check_relic(&relic))?;
        match (self.place.get_untracked(), field) {
            (None, _) => self.new.set(relic),
            (Some(_), None) => self.owned.try_set(Some(relic))?,
            (Some(_), Some(field)) => self.owned.type_in(field, Some(relic))?,
        }
        Ok(())
    }

    fn change(self, change: impl Fn(&Rules, &mut Relic) -> Result<(), RelicError>) {
        self.error.report(self.try_change(None, &change));
    }

    /// Adds the new relic, or ends the change of one.
    fn finish(self) {
        // What is stored would not be what the player sees.
        if self.invalid_fields.iter().any(RwSignal::get_untracked) {
            return self.error.set(InvalidFieldError);
        }
        if self.place.get_untracked().is_some() {
            return self.open(None);
        }
        let relic = self.new.get_untracked();
        let label = format!("Added the {}", relic.title());
        match self.calculator.profile.try_act(&label, |account| account.add_relic(relic.clone())) {
            Err(error) => self.error.set(error),
            // The next relic is often much like the last, so only its sub-stats are cleared.
            Ok(()) => self.change(|_, relic| {
                Stat::SUBS.into_iter().try_for_each(|stat| relic.set_sub(stat, None))
            }),
        }
    }

    pub fn view(self) -> AnyView {
        let text = move |adding: &'static str, changing| {
            live(move || if self.place.read().is_some() { changing } else { adding })
        };
        let content = view! {
        <h3 node_ref=self.heading tabindex="-1">{text("A new relic", "Change a relic")}</h3>
                        {live(move || self.fields(self.place.get().and_then(|_| self.owned.fact_name())))}
                        {hint("Tap + for each roll of a sub-stat, or type what the game shows, without its sign. A relic that drops with only three sub-stats spends more of its upgrades on new ones.")}
                        {self.error.view()}
                        <p class="remark">{live(move || self.calculator.rules.read().describe(&self.relic.read()))}</p>
                        <div class="row">
                            <button class="primary" on:click=move |_| self.finish()>{text("Add the relic", "Done")}</button>
                        </div>
                    };
        titled(TITLE, "", content)
    }

    /// `fact` is given while they edit the inventory.
    fn fields(self, fact: Option<String>) -> AnyView {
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
        let set_set = move |set| {
            self.change(|_, relic| {
                relic.set = set;
                Ok(())
            })
        };
        let set_main = move |main| {
            self.change(|_, relic| {
                relic.main = main;
                Ok(())
            })
        };
        let set_level = Callback::new(move |level: Option<f64>| {
            self.try_change(Some("level"), &|_, relic| {
                relic.level = level.unwrap_or_default() as u8;
                Ok(())
            })
        });
        let set_stars =
            move |index: usize| self.change(|rules, relic| rules.set_stars(relic, index as u8 + 1));
        let (set, main) =
            (Signal::derive(move || relic.read().set), Signal::derive(move || relic.read().main));
        let mains = Signal::derive(move || rules.read().main_stats(slot.get()));
        let level = Signal::derive(move || Some(relic.read().level.into()));
        let stars = Signal::derive(move || usize::from(relic.read().stars) - 1);
        let [.., is_invalid] = self.invalid_fields;
        let fields = vec![
            view! { <NamedSelect label="Set" value=set on_pick=set_set fact=fact.clone() /> }.into_any(),
            view! { <NamedSelect label="Main stat" value=main among=mains on_pick=set_main fact=fact.clone() /> }.into_any(),
            view! { <AmountField label="Relic level" value=level limits=Relic::LEVEL suffixes=suffixes() on_amount=set_level is_invalid fact=fact.clone() /> }.into_any(),
            view! { <div class="stars"><Segments label="Stars" choices=vec!["1 ★", "2 ★", "3 ★"] chosen=stars on_pick=set_stars /></div> }.into_any(),
        ];
        let slots = Slot::all().iter().map(|slot| slot.name()).collect();
        view! {
            <Segments label="Slot" choices=slots chosen=Signal::derive(move || slot.get() as usize) on_pick=set_slot />
            {paired(fields)}
            <div class="sub-stats">{Stat::SUBS.map(|stat| self.sub_stat(stat, fact.clone()))}</div>
        }
        .into_any()
    }

    fn sub_stat(self, stat: Stat, fact: Option<String>) -> AnyView {
        let step = move |by: i32| {
            self.change(|rules, relic| {
                rules.set_rolls(relic, stat, rules.rolls(relic, stat).saturating_add_signed(by))
            })
        };
        let on_amount = Callback::new(move |percent| {
            self.try_change(Some(stat.slug()), &|_, relic| relic.set_sub(stat, percent))
        });
        let value = Signal::derive(move || self.relic.read().sub(stat));
        let is_invalid = self.invalid_fields[stat as usize];
        view! {
            <div class="sub-stat">
                <AmountField label=format!("{stat}, %") value limits=Relic::SUB suffixes=suffixes() on_amount may_be_empty=true is_invalid fact />
                <button data-repeats aria-label=format!("{stat}: one roll fewer") on:click=move |_| step(-1)>"−"</button>
                <button data-repeats aria-label=format!("{stat}: one roll more") on:click=move |_| step(1)>"+"</button>
            </div>
        }
        .into_any()
    }
}
