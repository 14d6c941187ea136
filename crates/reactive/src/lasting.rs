//! Signals that outlive the pages which read them.
//!
//! A signal never forgets a reader that has been dropped, so each page would leave some
//! kilobytes behind, and slow every later change. Between pages these drop all their readers, after marking
//! them stale: those that are alive then read again.

use std::cell::RefCell;

use reactive_graph::{
    computed::{ArcMemo, Memo},
    graph::{ReactiveNode, Source, untrack},
    prelude::*,
    signal::RwSignal,
};

thread_local! {
    /// Sources come before the memos that read them.
    static RENEWALS: RefCell<Vec<Box<dyn Fn()>>> = RefCell::default();
}

pub fn lasting<T: Send + Sync + 'static>(value: T) -> RwSignal<T> {
    let signal = RwSignal::new(value);
    let renew = move || {
        signal.notify();
        signal.clear_subscribers();
    };
    RENEWALS.with_borrow_mut(|all| all.push(Box::new(renew)));
    signal
}

/// Unlike a plain memo, it passes on every change of its sources.
pub fn lasting_memo<T: Send + Sync + 'static>(
    value: impl Fn() -> T + Send + Sync + 'static,
) -> Memo<T> {
    let memo = ArcMemo::new_with_compare(move |_| value(), |_, _| true);
    let renewed = memo.clone();
    let renew = move || {
        renewed.mark_dirty();
        renewed.update_if_necessary();
        renewed.clear_subscribers();
    };
    RENEWALS.with_borrow_mut(|all| all.push(Box::new(renew)));
    memo.into()
}

/// Call it between pages.
pub fn forget_readers() {
    untrack(|| RENEWALS.with_borrow(|all| all.iter().for_each(|renew| renew())));
}

#[cfg(test)]
mod tests {
    use std::sync::Weak;

    use reactive_graph::{graph::ToAnySubscriber, owner::Owner};

    use super::*;

    /// Whether `source` still refers to a reader that does not read it again, after a change of page.
    fn keeps_an_idle_reader(source: impl Get<Value = u32> + Send + Sync + 'static) -> bool {
        let reader = ArcMemo::new(move |_| source.get());
        let references = || Weak::weak_count(&reader.to_any_subscriber().1);
        let before = references();
        reader.get_untracked();
        forget_readers();
        references() > before
    }

    #[test]
    fn a_plain_signal_keeps_its_readers_and_a_lasting_one_lets_go() {
        Owner::new().with(|| {
            assert!(keeps_an_idle_reader(RwSignal::new(1)));
            let signal = lasting(1);
            assert!(!keeps_an_idle_reader(signal));
            assert!(!keeps_an_idle_reader(lasting_memo(move || signal.get())));
        });
    }

    #[test]
    fn a_reader_that_is_still_in_use_goes_on_following() {
        Owner::new().with(|| {
            let signal = lasting(1);
            let memo = lasting_memo(move || signal.get() * 10);
            let reader = Memo::new(move |_| memo.get() + signal.get());
            for value in [2, 3] {
                reader.get_untracked();
                forget_readers();
                signal.set(value);
                assert_eq!(reader.get_untracked(), 11 * value);
            }
        });
    }
}
