//! The shell: start-up, navigation, search and the pages that belong to no game. It knows the games, and they
//! do not know it.

mod data;
mod draft;
mod header;
mod home;
mod layout;
mod menu;
mod pages;
mod search;
mod storage_notices;
mod updates;

fn main() {
    std::panic::set_hook(Box::new(|panic| {
        console_error_panic_hook::hook(panic);
        // `web/rescue.js` takes over.
        updates::tell_scripts("panic");
    }));
    if let Some(loading) = leptos::prelude::document().get_element_by_id("loading") {
        loading.remove();
    }
    leptos::mount::mount_to_body(layout::App);
}
