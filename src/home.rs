//! What the app does, and the way back to where the player was.

use leptos::prelude::*;
use towerwright_kit::{GameUi, Page, Router, live};

use crate::pages::{DATA, SITEMAP};

#[component]
pub fn HomePage() -> impl IntoView {
    let router = Router::current();
    let link = move |page: &'static Page, class: &'static str, text: String| view! { <a class=class href=move || router.href(page)>{text}</a> };
    let resume = move || {
        let page = router.last_page()?;
        let text = format!("Continue: {} · {}", page.title, SITEMAP.game_of(page)?.nickname);
        Some(view! { <p>{link(page, "button primary", text)}</p> })
    };
    let game = move |game: &'static GameUi| {
        view! {
            <section aria-label=game.title>
                <h2>{game.title}</h2>
                <p class="muted">{game.about}</p>
                <div class="row tight">{game.tabs().map(|page| link(page, "button small", page.title.to_owned())).collect_view()}</div>
            </section>
        }
    };
    let card = move |page: &'static Page| {
        // The menu leaves subpages out, so the browser tests find them here.
        let subpages = Vec::from_iter(page.subpages.iter().map(|subpage| subpage.path));
        let subpages = (!subpages.is_empty()).then(|| subpages.join(" "));
        view! {
            <a class="card" href=move || router.href(page) data-subpages=subpages>
                <b>{page.title}</b>
                <span class="muted">{page.about}</span>
            </a>
        }
    };
    let shelf = move |title: &'static str, pages: Vec<&'static Page>| {
        view! {
            <h2 class="shelf">{title}</h2>
            <div class="cards">{pages.into_iter().map(card).collect_view()}</div>
        }
    };
    view! {
        <section class="hero">
            <p class="answer">"Know what it takes " <em>"before you spend"</em> " months on it."</p>
            <p class="lead">
                "What to do next, what it costs and when you will have it, from exact odds and your own account. "
                "It works offline, and nothing leaves your browser."
            </p>
            {live(resume)}
        </section>
        <div class="doors">{SITEMAP.games.iter().copied().map(game).collect_view()}</div>
        <p class="muted">"Have an export, a spreadsheet or a backup? " {link(DATA, "", "Import it".to_owned())} "."</p>
        <details class="fold">
            <summary>"Every page"</summary>
            {SITEMAP.games.iter().copied().map(|game| shelf(game.title, game.pages().collect())).collect_view()}
            {shelf("Every game", vec![DATA])}
        </details>
    }
}
