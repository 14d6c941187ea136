//! The frame around the pages.

use leptos::{ev, html, prelude::*};
use towerwright_engine::Named;

use super::{
    Route, Router, Toasts,
    games::{GAMES, open_games, refused_link},
    header, keeping,
    lazy::Pages,
    link,
};
use crate::{store::Saves, widgets::live};

#[component]
pub fn App() -> impl IntoView {
    let saves = Saves::open(&GAMES);
    let settings = saves.settings;
    let (router, toasts) = (Router::start(saves), Toasts::default());
    provide_context(saves);
    provide_context(router);
    provide_context(toasts);
    let games = open_games();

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

    let link_fault = Memo::new(move |_| match router.is_too_long() {
        true => Some(link::TOO_LONG.to_owned()),
        false => games.iter().find_map(|game| game.link_fault.get()),
    });
    let page = move || match link_fault.get() {
        Some(message) => refused_link(message),
        None => router.route.get().map_or_else(no_such_page, |route| pages.view(route)),
    };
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
                {header::standing(games)}
                {header::undo_buttons(games)}
            </header>
            {keeping::notices()}
            {games.map(|game| game.notices.run(()))}
            {live(page)}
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
