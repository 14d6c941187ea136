//! The Towerwright app. Pages gather inputs and show answers; all game arithmetic is the engine's.

mod shell;
mod store;
mod tower;
mod widgets;

fn main() {
    console_error_panic_hook::set_once();
    if let Some(loading) = leptos::prelude::document().get_element_by_id("loading") {
        loading.remove();
    }
    leptos::mount::mount_to_body(shell::App);
}
