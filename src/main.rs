//! The Towerwright app. Pages gather inputs and show answers; all game arithmetic is the engine's.

mod shell;
mod store;
mod tower;
mod tpt2;
mod utd;
mod widgets;

fn main() {
    std::panic::set_hook(Box::new(|panic| {
        console_error_panic_hook::hook(panic);
        // `web/rescue.js` takes over.
        shell::tell_scripts("panic");
    }));
    if let Some(loading) = leptos::prelude::document().get_element_by_id("loading") {
        loading.remove();
    }
    leptos::mount::mount_to_body(shell::App);
}
