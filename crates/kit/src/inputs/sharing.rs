//! What a page's shared links hold.

use std::sync::Arc;

use leptos::prelude::*;
use towerwright_store::{Address, Game, link};

use super::{Inputs, Question};
use crate::{
    answer::Content,
    share::{Portable, share_bar},
};

impl<A: Game> Inputs<A> {
    /// For a page whose answer needs more of the account than its facts say. Its links then hold `part`.
    pub fn carry(self, part: impl Fn(&A) -> Option<A> + Send + Sync + 'static) {
        self.carried.set_value(Some(Box::new(part)));
    }

    /// For questions that mean something by being left out: links hold them only if the address does.
    pub fn share_only_if_given(self, names: &[&str]) {
        let mut questions = self.questions.write_value();
        let named = questions.iter_mut().filter(|question| names.contains(&question.name));
        named.for_each(|question| question.text = None);
    }

    /// An address that gives this answer whatever the profile, and the record that it must carry.
    fn portable_address(self) -> Portable {
        let mut address = Address::parse(&self.router.address().path);
        for Question { name, text, .. } in self.questions.read_value().iter() {
            address.set(name, text.map(|text| text.get()).or_else(|| self.router.param(name)));
        }
        let mut address = self.router.with_shared_facts(address);
        address.set("profile", Some("none".to_owned()));
        let part = self.carried.read_value().as_ref().and_then(|part| part(&self.account.get()));
        (address, part.as_ref().map(link::record))
    }

    /// For a page of cards, which has no one answer. Its text is what they [`mention`](crate::mention).
    pub fn share_bar(self) -> AnyView {
        self.share_bar_of(Signal::stored(Arc::default()))
    }

    pub(super) fn share_bar_of(self, answer: Signal<Arc<Content>>) -> AnyView {
        let address = Callback::new(move |()| self.portable_address());
        let inputs = Memo::new_with_compare(
            move |_| drop((self.router.address(), self.account.get())),
            |_, _| true,
        );
        share_bar(inputs, address, answer)
    }
}
