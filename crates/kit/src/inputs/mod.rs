//! A calculator's inputs. Each comes from the address, else from the profile, else from its default.

mod amount;
mod controls;
mod page;
mod param;

pub use amount::Amount;
pub use controls::named_select;
use leptos::prelude::*;
pub use param::{Codec, Param};
use param::{Reader, Value, Writer};
use towerwright_store::{Address, Game, link};

use crate::{
    Message, Router,
    share::{Portable, share_bar},
    store::Profile,
};

struct Declared {
    name: &'static str,
    /// Why the address's value cannot be read.
    error: Signal<Option<Message>>,
    /// Its value as an address would have it; `None` if that would not mean the same as leaving it out.
    text: Option<Signal<String>>,
}

/// The part of an account that a page's links carry, if they need any.
type Carried<A> = Box<dyn Fn(&A) -> Option<A> + Send + Sync>;

type Params = Vec<(String, String)>;

/// An input that the profile holds too.
struct Tie<A> {
    name: &'static str,
    /// Writes the address's value into an account.
    save: Box<dyn Fn(&mut A) + Send + Sync>,
}

#[derive(Clone)]
pub struct Inputs<A: Game> {
    /// The profile's account or a shared one, or else under `profile=none` a new one.
    pub account: Memo<A>,
    profile: Profile<A>,
    router: Router,
    declared: StoredValue<Vec<Declared>>,
    carried: StoredValue<Option<Carried<A>>>,
    also_shared: StoredValue<Option<Callback<(), Params>>>,
    ties: StoredValue<Vec<Tie<A>>>,
}

impl<A: Game> Copy for Inputs<A> {}

impl<A: Game> Inputs<A> {
    pub fn new(profile: Profile<A>) -> Self {
        let router = Router::current();
        let ignored = Memo::new(move |_| router.ignores_profile() && !profile.is_preview());
        let account =
            Memo::new(move |_| if ignored.get() { A::default() } else { profile.value().get() });
        let inputs = Self {
            account,
            profile,
            router,
            declared: StoredValue::default(),
            carried: StoredValue::default(),
            also_shared: StoredValue::default(),
            ties: StoredValue::default(),
        };
        router.blanks.set_value(Some(Callback::new(move |()| inputs.blanks())));
        inputs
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
        let value =
            Memo::new(move |_| given.get().and_then(Result::ok).unwrap_or_else(|| usual.get()));
        let param = Param { name, value, write: StoredValue::new(write), router };
        self.declared.write_value().push(Declared {
            name,
            error: Signal::derive(move || given.get()?.err()),
            text: Some(param.text()),
        });
        param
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

    /// For a page whose answer needs more of the account than its inputs say. Its links then hold `part`.
    pub fn carry(self, part: impl Fn(&A) -> Option<A> + Send + Sync + 'static) {
        self.carried.set_value(Some(Box::new(part)));
    }

    /// For a page that reads parameters of its own: those that its links hold.
    pub fn share_too(self, params: impl Fn() -> Params + Send + Sync + 'static) {
        self.also_shared.set_value(Some(Callback::new(move |()| params())));
    }

    /// For inputs that count as the player's own once they are in the address: links add none of them.
    pub fn share_only_if_given(self, names: &[&str]) {
        let mut declared = self.declared.write_value();
        declared.iter_mut().filter(|one| names.contains(&one.name)).for_each(|one| one.text = None);
    }

    /// An address that gives this answer whatever the profile, and the record that it must carry.
    fn portable_address(self) -> Portable {
        let mut address = Address::parse(&self.router.address().path);
        for Declared { name, text, .. } in self.declared.read_value().iter() {
            address.set(name, text.map(|text| text.get()).or_else(|| self.router.param(name)));
        }
        let params = self.also_shared.get_value().into_iter().flat_map(|params| params.run(()));
        params.for_each(|(name, text)| address.set(&name, Some(text)));
        address.set("profile", Some("none".to_owned()));
        let part = self.carried.read_value().as_ref().and_then(|part| part(&self.account.read()));
        (address, part.as_ref().map(link::record))
    }

    /// Share and Copy as text. `more` adds lines to that text.
    pub fn share_bar(self, more: fn(&A) -> Vec<String>) -> AnyView {
        let address = Callback::new(move |()| self.portable_address());
        let inputs = Memo::new_with_compare(
            move |_| drop((self.router.address(), self.account.read())),
            |_, _| true,
        );
        share_bar(inputs, address, Callback::new(move |()| more(&self.account.read())))
    }

    /// The first parameter that cannot be read, and why.
    pub fn invalid_param(self) -> Option<(&'static str, Message)> {
        self.declared.read_value().iter().find_map(|one| Some((one.name, one.error.get()?)))
    }

    /// The names of the tied inputs whose value in the address is not the profile's.
    fn differences(self) -> Vec<&'static str> {
        self.given_ties(&self.account.read(), true)
    }

    fn blanks(self) -> Vec<&'static str> {
        self.given_ties(&A::default(), false)
    }

    /// The tied inputs in the address that would change an account, or those that would not.
    fn given_ties(self, account: &A, changing: bool) -> Vec<&'static str> {
        let is_wanted = |tie: &&Tie<A>| {
            self.router.param(tie.name).is_some() && {
                let mut changed = account.clone();
                (tie.save)(&mut changed);
                (changed != *account) == changing
            }
        };
        self.ties.read_value().iter().filter(is_wanted).map(|tie| tie.name).collect()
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

    fn save(self) -> Result<(), Message> {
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
}
