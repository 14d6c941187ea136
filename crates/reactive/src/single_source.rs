//! An effect that reads two memos, of which the first reads the second, misses the second's change if the
//! first stays the same. A memo does not miss it.

use std::sync::Mutex;

use reactive_graph::{computed::Memo, traits::Read};

/// Runs `build` in a memo, which is then the only source of the effect that calls the result.
pub fn single_source<T: Send + 'static>(
    build: Box<dyn Fn() -> T + Send + Sync>,
) -> impl Fn() -> Option<T> + Send + Sync {
    // The mutex lets the memo hand over a view, which is neither `Clone` nor `Sync`.
    let built = Memo::new_with_compare(move |_| Mutex::new(Some(build())), |_, _| true);
    move || built.read().lock().ok()?.take()
}

#[cfg(test)]
mod tests {
    use any_spawner::Executor;
    use reactive_graph::{effect::RenderEffect, owner::Owner, prelude::*, signal::RwSignal};

    use super::*;

    type View = Box<dyn Fn() -> u32 + Send + Sync>;

    /// What a view of twice a count shows once the count has gone from 1 to 2.
    fn shown_after_a_change<F: Fn() -> Option<u32> + 'static>(wrap: fn(View) -> F) -> Option<u32> {
        let _ = Executor::init_futures_executor();
        Owner::new().with(|| {
            let count = RwSignal::new(1);
            let twice = Memo::new(move |_| count.get() * 2);
            let is_positive = Memo::new(move |_| twice.get() > 0);
            let view = wrap(Box::new(move || if is_positive.get() { twice.get() } else { 0 }));
            let effect = RenderEffect::new(move |_| view());
            count.set(2);
            Executor::poll_local();
            effect.take_value()?
        })
    }

    #[test]
    fn a_bare_effect_goes_stale() {
        assert_eq!(shown_after_a_change(|view| move || Some(view())), Some(2));
    }

    #[test]
    fn an_effect_with_a_single_source_follows() {
        assert_eq!(shown_after_a_change(single_source), Some(4));
    }
}
