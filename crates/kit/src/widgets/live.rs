//! Parts of a view that follow signals.

use std::time::Duration;

use leptos::prelude::*;
use towerwright_reactive::single_source;

/// Longer than the gap between two keystrokes.
const PAUSE: Duration = Duration::from_millis(300);

/// A view that is patched whenever a signal that it reads changes. Use it in place of a bare closure,
/// which can go stale; see [`single_source`].
pub fn live<V: IntoAny>(view: impl Fn() -> V + Send + Sync + 'static) -> AnyView {
    single_source(Box::new(move || view().into_any())).into_any()
}

/// Follows `input` once the typing pauses.
pub fn after_a_pause<T: Clone + PartialEq + Send + Sync + 'static>(input: Memo<T>) -> RwSignal<T> {
    let late = RwSignal::new(input.get_untracked());
    let mut settle = debounce(PAUSE, move |new| drop(late.try_set(new)));
    Effect::watch(move || input.get(), move |new, _, _| settle(new.clone()), false);
    late
}

/// For a secondary view that is too slow for every keystroke: it follows `input` once the typing pauses.
pub fn settled<T: Clone + PartialEq + Send + Sync + 'static>(
    input: Memo<T>,
    view: impl Fn(&T) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    let shown = after_a_pause(input);
    let is_busy = Memo::new(move |_| (*shown.read() != *input.read()).then_some("true"));
    view! { <div class="settled" aria-busy=is_busy>{live(move || view(&shown.read()))}</div> }
        .into_any()
}

/// A `<details>` whose content is built only while it is open.
#[component]
pub fn Fold(
    class: &'static str,
    summary: AnyView,
    #[prop(optional)] starts_open: bool,
    children: ChildrenFn,
) -> impl IntoView {
    let is_open = RwSignal::new(starts_open);
    let on_toggle =
        move |event| is_open.set(event_target::<web_sys::Element>(&event).has_attribute("open"));
    view! {
        <details class=class open=starts_open on:toggle=on_toggle>
            <summary>{summary}</summary>
            <Show when=move || is_open.get()>{children()}</Show>
        </details>
    }
}
