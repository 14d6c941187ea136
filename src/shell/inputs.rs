//! A calculator's inputs. Each comes from the address, else from the profile, else from its default.

use std::{fmt::Display, sync::Arc};

use leptos::{html, prelude::*};
use towerwright_engine::{
    Named,
    amount::{Limits, Suffixes},
};

use super::{Router, Toasts};
use crate::{
    store::{Format, Profile},
    widgets::{Refusal, live},
};

pub trait Value: Clone + PartialEq + Send + Sync + 'static {}

impl<T: Clone + PartialEq + Send + Sync + 'static> Value for T {}

type Reader<T> = Box<dyn Fn(&str) -> Result<T, String> + Send + Sync>;
type Answer = Box<dyn Fn() -> Result<AnyView, String> + Send + Sync>;
type Writer<T> = Arc<dyn Fn(&T) -> String + Send + Sync>;

/// How a value is written in an address.
pub struct Codec<T> {
    read: Reader<T>,
    write: Writer<T>,
}

impl<T: Value> Codec<T> {
    pub fn new<E: Display>(
        read: impl Fn(&str) -> Result<T, E> + Send + Sync + 'static,
        write: impl Fn(&T) -> String + Send + Sync + 'static,
    ) -> Self {
        let read = Box::new(move |text: &str| read(text).map_err(|fault| fault.to_string()));
        Self { read, write: Arc::new(write) }
    }

    /// One of these, or nothing for none.
    pub fn optional(self) -> Codec<Option<T>> {
        let Self { read, write } = self;
        Codec::new(
            move |text| Some(text).filter(|text| !text.is_empty()).map(&read).transpose(),
            move |item: &Option<T>| item.as_ref().map(&*write).unwrap_or_default(),
        )
    }

    /// Any number of these, with commas between.
    pub fn list(self) -> Codec<Vec<T>> {
        let Self { read, write } = self;
        Codec::new(
            move |text| {
                text.split(',').map(str::trim).filter(|t| !t.is_empty()).map(&read).collect()
            },
            move |items: &Vec<T>| items.iter().map(&*write).collect::<Vec<_>>().join(","),
        )
    }
}

impl<T: Named + Value> Codec<T> {
    pub fn named() -> Self {
        Self::new(T::read, |choice| choice.slug().to_owned())
    }
}

impl Codec<f64> {
    pub fn amount(suffixes: &'static Suffixes, limits: Signal<Limits>) -> Self {
        let write = |amount: &f64| suffixes.exact(*amount).replace(',', "");
        Self::new(move |text| suffixes.read(text, limits.get()), write)
    }
}

#[derive(Clone)]
pub struct Param<T: Value> {
    name: &'static str,
    /// The usual value, if the address has none or a bad one.
    pub value: Memo<T>,
    write: StoredValue<Writer<T>>,
    router: Router,
}

impl<T: Value> Copy for Param<T> {}

impl<T: Value> Param<T> {
    pub fn get(self) -> T {
        self.value.get()
    }

    pub fn set(self, value: T) {
        let text = self.write.read_value()(&value);
        self.router.set_param(self.name, Some(text));
    }

    /// Leaves the address alone if that is the value already.
    pub fn change_to(self, value: T) {
        if value != *self.value.read_untracked() {
            self.set(value);
        }
    }

    pub fn update(self, change: impl FnOnce(&mut T)) {
        let mut value = self.value.get_untracked();
        change(&mut value);
        self.set(value);
    }

    /// Whether the address has it.
    pub fn is_given(self) -> bool {
        self.router.param(self.name).is_some()
    }
}

/// A parameter's name, and why it cannot be read.
type Fault = (&'static str, Signal<Option<String>>);

/// An input that the profile holds too.
struct Tie<A> {
    name: &'static str,
    /// Writes the address's value into an account.
    save: Box<dyn Fn(&mut A) + Send + Sync>,
}

#[derive(Clone)]
pub struct Inputs<A: Format> {
    /// The profile's account, or a new one under `profile=none`.
    pub account: Memo<A>,
    profile: Profile<A>,
    router: Router,
    faults: StoredValue<Vec<Fault>>,
    ties: StoredValue<Vec<Tie<A>>>,
}

impl<A: Format> Copy for Inputs<A> {}

impl<A: Format> Inputs<A> {
    pub fn new(profile: Profile<A>) -> Self {
        let router = Router::current();
        let ignored = Memo::new(move |_| router.ignores_profile());
        let account =
            Memo::new(move |_| if ignored.get() { A::default() } else { profile.value().get() });
        Self {
            account,
            profile,
            router,
            faults: StoredValue::default(),
            ties: StoredValue::default(),
        }
    }

    /// An input that lives in the address alone.
    pub fn free<T: Value>(
        self,
        name: &'static str,
        Codec { read, write }: Codec<T>,
        usual: impl Fn(&A) -> T + Send + Sync + 'static,
    ) -> Param<T> {
        let usual = Signal::derive(move || usual(&self.account.read()));
        self.param(name, read, write, usual)
    }

    fn param<T: Value>(
        self,
        name: &'static str,
        read: Reader<T>,
        write: Writer<T>,
        usual: Signal<T>,
    ) -> Param<T> {
        let router = self.router;
        let given = Memo::new(move |_| router.param(name).map(|text| read(&text)));
        self.faults.write_value().push((name, Signal::derive(move || given.get()?.err())));
        let value =
            Memo::new(move |_| given.get().and_then(Result::ok).unwrap_or_else(|| usual.get()));
        Param { name, value, write: StoredValue::new(write), router }
    }

    /// An input that can be saved to the profile.
    pub fn tied<T: Value>(
        self,
        name: &'static str,
        codec: Codec<T>,
        get: impl Fn(&A) -> T + Send + Sync + 'static,
        set: impl Fn(&mut A, T) + Send + Sync + 'static,
    ) -> Param<T> {
        let param = self.free(name, codec, get);
        let save = Box::new(move |account: &mut A| set(account, param.get()));
        self.ties.write_value().push(Tie { name, save });
        param
    }

    /// The first parameter that cannot be read, and why.
    pub fn fault(self) -> Option<(&'static str, String)> {
        self.faults.read_value().iter().find_map(|(name, fault)| Some((*name, fault.get()?)))
    }

    /// The names of the tied inputs whose value in the address is not the profile's.
    fn differences(self) -> Vec<&'static str> {
        let account = self.account.read();
        let differs = |tie: &&Tie<A>| {
            self.router.param(tie.name).is_some() && {
                let mut changed = account.clone();
                (tie.save)(&mut changed);
                changed != *account
            }
        };
        self.ties.read_value().iter().filter(differs).map(|tie| tie.name).collect()
    }

    /// The account as it would be with the address saved to it.
    pub fn applied(self) -> A {
        let mut account = self.account.get();
        let ties = self.ties.read_value();
        ties.iter()
            .filter(|tie| self.router.param(tie.name).is_some())
            .for_each(|tie| (tie.save)(&mut account));
        account
    }

    fn save(self) -> Result<(), String> {
        let names = self.differences();
        self.profile.edit("Save to profile", None, &mut |account| {
            let ties = self.ties.read_value();
            ties.iter().filter(|tie| names.contains(&tie.name)).for_each(|tie| (tie.save)(account));
            Ok(())
        })?;
        self.reset();
        Ok(())
    }

    fn reset(self) {
        self.ties.read_value().iter().for_each(|tie| self.router.set_param(tie.name, None));
    }

    /// A bad parameter or a refusal takes the answer's place.
    pub fn page(self, answer: Answer, fields: AnyView, more: AnyView) -> AnyView {
        let refused = |message: String| view! { <Refusal message /> }.into_any();
        // Through a memo, so that the answer is not built again for a parameter that it does not read.
        let is_faulty = Memo::new(move |_| self.fault().is_some());
        let answer = live(move || match is_faulty.get() {
            true => self.fault_view().into_any(),
            false => answer().unwrap_or_else(refused),
        });
        let inputs = NodeRef::<html::Div>::new();
        let jump = move |_| {
            inputs.get_untracked().into_iter().for_each(|inputs| inputs.scroll_into_view())
        };
        view! {
            <div class="calculator">
                <section class="result">
                    <button class="jump" on:click=jump>
                        "Change the inputs ↓"
                    </button>
                    {answer}
                </section>
                <div class="inputs" node_ref=inputs>
                    {fields}
                </div>
                <div class="more">{more}</div>
            </div>
            {self.what_if()}
        }
        .into_any()
    }

    /// Says where the address departs from the profile, and offers to keep or drop that.
    fn what_if(self) -> AnyView {
        let (router, toasts) = (self.router, Toasts::current());
        let differences = Memo::new(move |_| self.differences().join(", ").replace('-', " "));
        let ignored = Memo::new(move |_| router.ignores_profile());
        let save = move |_| toasts.report(untrack(|| self.save()), "Saved to your profile.");
        let bar = move || {
            if ignored.get() {
                let drop = move |_| router.set_param("profile", None);
                return view! {
                    <div class="what-if">
                        <p>"This link ignores your profile."</p>
                        <button class="small" on:click=drop>
                            "Use my profile"
                        </button>
                    </div>
                }
                .into_any();
            }
            (!differences.read().is_empty() && self.fault().is_none())
                .then(|| {
                    view! {
                        <div class="what-if">
                            <p>{format!("Unsaved: {}", differences.get())}</p>
                            <button class="small primary" on:click=save>
                                "Save to profile"
                            </button>
                            <button class="small" on:click=move |_| self.reset()>
                                "Reset"
                            </button>
                        </div>
                    }
                })
                .into_any()
        };
        live(bar)
    }

    /// Shows a bad parameter's message, with a way out.
    pub fn fault_view(self) -> Option<AnyView> {
        let (name, message) = self.fault()?;
        let router = self.router;
        let view = view! {
            <Refusal message />
            <p>
                <button on:click=move |_| {
                    router.set_param(name, None)
                }>{format!("Drop “{name}” from the address")}</button>
            </p>
        };
        Some(view.into_any())
    }
}
