//! The frame around the pages.

use leptos::{ev, html, prelude::*};
use towerwright_engine::{Named, tower::Account};

use super::{Route, Router, Toasts, lazy::Pages, saving::saving_notice};
use crate::{
    store::{Profile, Record, Settings, Standing, storage::Fault},
    widgets::{When, live},
};

#[component]
pub fn App() -> impl IntoView {
    let settings = Record::<Settings>::open();
    let profile = Profile::<Account>::open();
    let (router, toasts) = (Router::start(settings), Toasts::default());
    provide_context(settings);
    provide_context(profile);
    provide_context(router);
    provide_context(toasts);

    let pages = Pages::new();
    let heading = NodeRef::<html::H1>::new();
    let title = move || match router.route.get() {
        Some(Route::Home) => "Towerwright",
        Some(route) => route.page().title,
        None => "No such page",
    };
    let focus_heading = move || heading.get_untracked().map(|heading| heading.focus());
    Effect::new(move |earlier: Option<()>| {
        let is_home = router.route.get() == Some(Route::Home);
        document().set_title(&format!(
            "{}{}",
            title(),
            if is_home { "" } else { " · Towerwright" }
        ));
        if earlier.is_some() {
            toasts.clear();
            focus_heading();
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    });
    Effect::new(move || {
        let theme = settings.value().read().theme.slug();
        document().document_element().map(|root| root.set_attribute("data-theme", theme));
    });
    // A file dropped beside the drop zone would otherwise replace the app.
    window_event_listener(ev::dragover, keep_files_out);
    window_event_listener(ev::drop, keep_files_out);

    // Blocked storage needs saying only once.
    let blocked = Memo::new(move |_| settings.standing() == Standing::Unsaved(Fault::Blocked));
    view! {
        <button
            class="skip"
            on:click=move |_| {
                focus_heading();
            }
        >
            "Skip to the page"
        </button>
        <Navigation />
        <main>
            <header>
                <h1 node_ref=heading tabindex="-1">
                    {live(title)}
                </h1>
                <UndoBar profile />
            </header>
            {saving_notice(profile.record)}
            <When is=move || !blocked.get()>{saving_notice(settings)}</When>
            {live(move || router.route.get().map_or_else(no_such_page, |route| pages.view(route)))}
            <footer>
                "Towerwright is an unofficial fan tool, not affiliated with or endorsed by the \
                 makers of any game."
            </footer>
            {toasts.view()}
        </main>
    }
}

fn keep_files_out(event: ev::DragEvent) {
    if event.data_transfer().is_some_and(|data| data.types().includes(&"Files".into(), 0)) {
        event.prevent_default();
    }
}

fn no_such_page() -> AnyView {
    view! {
        <section>
            <p role="alert">"There is no page at this address."</p>
            <p>
                <a href="#/">"Go to the home page"</a>
            </p>
        </section>
    }
    .into_any()
}

#[component]
fn UndoBar(profile: Profile<Account>) -> impl IntoView {
    let toasts = Toasts::current();
    let undoable = Memo::new(move |_| profile.undoable());
    let undo = move |_| match profile.undo() {
        Ok(label) => toasts.report(Ok(()), &format!("Undone: {label}")),
        Err(why) => toasts.report(Err(why), ""),
    };
    // There it would seem to undo the sandbox's last merge, and change the real account.
    let router = Router::current();
    let in_sandbox = move || router.route.get() == Some(Route::Simulator);
    let is_saved = move || profile.record.standing() == Standing::Saved;
    view! {
        <span class="standing" class:unsaved=move || !is_saved()>
            {live(move || if is_saved() { "Profile saved on this device" } else { "Not saved" })}
        </span>
        <When is=move || undoable.read().is_some() && !in_sandbox()>
            <button title=undoable on:click=undo>
                "Undo"
            </button>
        </When>
    }
}

#[component]
fn Navigation() -> impl IntoView {
    let router = Router::current();
    let menu_open = RwSignal::new(false);
    window_event_listener(ev::hashchange, move |_| menu_open.set(false));
    window_event_listener(ev::keydown, move |event| {
        if event.key() == "Escape" {
            menu_open.set(false);
        }
    });
    let link = move |route: Route| {
        let current = move || (router.route.get() == Some(route)).then_some("page");
        view! {
            <a
                href=move || router.href(route)
                aria-current=current
                on:click=move |_| menu_open.set(false)
            >
                {route.page().title}
            </a>
        }
    };
    let group = |(heading, routes): (&'static str, &[Route])| {
        view! {
            <small>{heading}</small>
            {routes.iter().copied().map(link).collect_view()}
        }
    };
    let elsewhere = move || router.route.get().is_none_or(|route| !Route::TABS.contains(&route));
    view! {
        <nav class="tabs" aria-label="Main pages">
            {Route::TABS.map(link)}
            <button
                class:current=elsewhere
                aria-controls="pages"
                aria-expanded=move || menu_open.get().to_string()
                on:click=move |_| menu_open.update(|open| *open = !*open)
            >
                "More"
            </button>
        </nav>
        <nav id="pages" class:open=menu_open aria-label="All pages">
            <a class="brand" href="#/">
                <svg viewBox="0 0 20 20" aria-hidden="true">
                    <path d="M10 2 19 18H1Z" />
                </svg>
                "Towerwright"
            </a>
            <p class="game">"The Tower"</p>
            {Route::GROUPS.map(group)}
        </nav>
    }
}
