//! The frame around the pages.

use leptos::{html, prelude::*};
use towerwright_engine::Named;
use towerwright_kit::{
    ErrorAlert, ImportSheet, Mentions, Router, Store, Toasts, ignore_double_taps, live,
};
use towerwright_store::link::LinkError;

use crate::{
    draft, header,
    menu::{CurrentGame, Navigation},
    pages::{HOME, READERS, SITEMAP},
    search::Search,
    storage_notices, updates,
};

#[component]
pub fn App() -> impl IntoView {
    let store = Store::open();
    let settings = store.settings();
    provide_context(store);
    let (router, toasts) = (Router::start(store, &SITEMAP), Toasts::default());
    provide_context(router);
    provide_context(toasts);
    provide_context(READERS);
    provide_context(Mentions::default());
    let accounts = Vec::from_iter(SITEMAP.games.iter().map(|game| (game.open_account)()));
    let accounts = StoredValue::new(accounts);
    let search = Search::default();
    provide_context(search);
    provide_context(CurrentGame::follow(router));

    let heading = NodeRef::<html::H1>::new();
    let title = move || match router.page.get() {
        Some(page) if page == HOME => "Towerwright",
        Some(page) => page.title,
        None => "No such page",
    };
    let focus_heading = move || heading.get_untracked().map(|heading| heading.focus());
    Effect::new(move |earlier: Option<()>| {
        let is_home = router.page.get() == Some(HOME);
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
        let theme = settings.read().theme.slug();
        document().document_element().map(|root| root.set_attribute("data-theme", theme));
    });
    ignore_double_taps();
    let import_sheet = ImportSheet::provide();

    let link_error = Memo::new(move |_| router.link_error());
    let page = move || match link_error.get() {
        Some(error) => broken_link(error),
        None => router.page.get().map_or_else(no_such_page, |page| (page.view)()),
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
                {header::save_status(accounts)}
                {header::undo_buttons()}
            </header>
            {storage_notices::notices()}
            {accounts.read_value().iter().map(|account| account.notice.run(())).collect_view()}
            {draft::offer()}
            {live(page)}
            {draft::bar()}
            <footer>
                "Towerwright is an unofficial fan tool, not affiliated with or endorsed by the \
                 makers of any game."
            </footer>
            <div class="toasts">{toasts.view()} {updates::offer()}</div>
        </main>
        {search.view()}
        {import_sheet.view()}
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

fn broken_link(error: LinkError) -> AnyView {
    view! {
        <section>
            <ErrorAlert message=error />
            <p><a href="#/">"Go to the home page"</a></p>
        </section>
    }
    .into_any()
}
