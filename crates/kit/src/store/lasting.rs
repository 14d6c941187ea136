//! Signals that outlive the pages which read them.
//!
//! A signal never forgets a reader that has been dropped (reactive_graph 0.2), so each page would leave some
//! kilobytes behind, and slow every later change. Between pages these drop all their readers, after marking
//! them stale: those that are alive then read again.

use std::cell::RefCell;

use leptos::{
    prelude::*,
    reactive::graph::{ReactiveNode, Source},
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
    let own = memo.clone();
    let renew = move || {
        own.mark_dirty();
        own.update_if_necessary();
        own.clear_subscribers();
    };
    RENEWALS.with_borrow_mut(|all| all.push(Box::new(renew)));
    memo.into()
}

pub fn forget_readers() {
    untrack(|| RENEWALS.with_borrow(|all| all.iter().for_each(|renew| renew())));
}
