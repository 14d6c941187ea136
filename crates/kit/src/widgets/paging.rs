//! Long lists, shown a few rows at a time.

use leptos::prelude::*;

use super::live;

/// The first `step` of `items`, and a button for more. A row stays in place while its item does.
pub fn paged<T: Clone + PartialEq + Send + Sync + 'static>(
    label: &'static str,
    items: Memo<Vec<T>>,
    step: usize,
    row: impl Fn(T) -> AnyView + Copy + Send + Sync + 'static,
) -> AnyView {
    let shown = RwSignal::new(step);
    let at = move |at: usize| {
        let item = Memo::new(move |_| items.read().get(at).cloned());
        live(move || item.get().map(|item| untrack(|| row(item))))
    };
    let left = Memo::new(move |_| items.read().len().saturating_sub(shown.get()));
    view! {
        <ul class="rows" aria-label=label>
            <For each=move || 0..items.read().len().min(shown.get()) key=|at| *at children=at />
        </ul>
        <Show when=move || items.read().is_empty()><p class="muted">"Nothing matches."</p></Show>
        <Show when=move || { left.get() > 0 }>
            <button class="wide" on:click=move |_| *shown.write() += 2 * step>
                {live(move || format!("Show more ({} left)", left.get()))}
            </button>
        </Show>
    }
    .into_any()
}
