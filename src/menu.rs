//! The navigation, which lists one game's pages at a time.

use leptos::{ev, prelude::*};
use towerwright_kit::{GameUi, MenuGroup, Page, Router, line_icon, live};
use towerwright_reactive::lasting_memo;

use crate::{pages::SITEMAP, search::Search};

/// The open page's game, or else that of the last page that had one.
#[derive(Clone, Copy)]
pub struct CurrentGame(pub Memo<&'static GameUi>);

impl CurrentGame {
    pub fn follow(router: Router) -> Self {
        let game_of = |page: Option<&Page>| SITEMAP.game_of(page?);
        Self(Memo::new(move |last| {
            let stored = || game_of(untrack(|| router.last_page()));
            game_of(router.page.get()).or(last.copied()).or_else(stored).unwrap_or(SITEMAP.games[0])
        }))
    }
}

#[component]
pub fn Navigation() -> impl IntoView {
    let (router, CurrentGame(current_game)) = (Router::current(), expect_context());
    let search = Search::current();
    let is_open = RwSignal::new(false);
    window_event_listener(ev::hashchange, move |_| is_open.set(false));
    window_event_listener(ev::keydown, move |event| {
        if event.key() == "Escape" {
            is_open.set(false);
        }
    });
    // The links are made again with each change of game.
    let open_page = lasting_memo(move || router.page.get());
    let link = move |page: &'static Page| {
        let current =
            move || open_page.get().is_some_and(|open| page.stands_for(open)).then_some("page");
        view! {
            <a href=move || router.href(page) aria-current=current on:click=move |_| is_open.set(false)>
                {page.tab_icon.map(line_icon)} {page.title}
            </a>
        }
    };
    let group = move |&MenuGroup { heading, pages }: &MenuGroup| {
        view! {
            <small>{heading}</small>
            {pages.iter().copied().map(link).collect_view()}
        }
    };
    let game = move |game: &'static GameUi| {
        let current = move || (current_game.get() == game).then_some("true");
        view! {
            <a href=move || router.href(game.first_tab()) title=game.title aria-current=current>
                {game.nickname}
            </a>
        }
    };
    let elsewhere = move || current_game.get().tabs().all(|tab| Some(tab) != router.page.get());
    view! {
        <nav class="tabs" aria-label="Main pages">
            {live(move || current_game.get().tabs().map(link).collect_view())}
            {search.button()}
            <button
                class:current=elsewhere
                aria-controls="pages"
                aria-expanded=move || is_open.get().to_string()
                on:click=move |_| is_open.update(|open| *open = !*open)
            >
                {line_icon("M5 12h.01M12 12h.01M19 12h.01")} "More"
            </button>
        </nav>
        <nav id="pages" class:open=is_open aria-label="All pages">
            <a class="brand" href="#/">
                <svg viewBox="0 0 20 20" aria-hidden="true">
                    <path d="M10 2 19 18H1Z" />
                </svg>
                "Towerwright"
            </a>
            {search.button()}
            <div class="games" role="group" aria-label="Games">
                {SITEMAP.games.iter().copied().map(game).collect_view()}
            </div>
            <p class="game">{live(move || current_game.get().title)}</p>
            {live(move || current_game.get().menu.iter().map(group).collect_view())}
            {group(SITEMAP.app)}
        </nav>
    }
}
