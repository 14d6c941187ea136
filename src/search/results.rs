//! What a search finds: pages, and each game's things.

use leptos::prelude::*;
use towerwright_engine::Query;
use towerwright_kit::{GameUi, Hit, Page, Router, live};

use crate::{menu::CurrentGame, pages::SITEMAP};

const IN_A_GROUP: usize = 6;

/// Those of the current game come first.
fn pages(query: &Query, router: Router, current: &GameUi) -> Vec<Hit> {
    let mut pages = Vec::from_iter(SITEMAP.pages());
    pages.sort_by_key(|page| SITEMAP.game_of(page) != Some(current));
    let hit = |page: &Page| {
        let game = SITEMAP.game_of(page);
        let note =
            game.map_or(page.about.to_owned(), |game| format!("{}: {}", game.nickname, page.about));
        let text = format!(
            "{} {note} {} {} {}",
            page.title,
            page.keywords,
            page.path,
            game.map_or("", |game| game.title)
        );
        query.matches(&text).then(|| Hit {
            title: page.title.to_owned(),
            note,
            href: router.href(page),
        })
    };
    pages.into_iter().filter_map(hit).collect()
}

pub fn view(typed: RwSignal<String>) -> AnyView {
    let (router, CurrentGame(current)) = (Router::current(), expect_context());
    let finders = Vec::from_iter(SITEMAP.games.iter().map(|game| (*game, (game.finder)())));
    live(move || {
        let (typed, current) = (typed.read(), current.get());
        let query = Query::new(&typed);
        let mut groups = vec![("Pages", true, pages(&query, router, current))];
        for (game, find) in finders.iter().filter(|_| !query.is_empty()) {
            groups.push((game.title, *game == current, find(&typed)));
        }
        // What is called so comes before what only mentions it, and the open game before the others.
        let is_called = |hit: &Hit| query.matches(&hit.title);
        groups.retain(|(.., hits)| !hits.is_empty());
        groups.iter_mut().for_each(|(.., hits)| hits.sort_by_key(|hit| !is_called(hit)));
        groups.sort_by_key(|(_, is_current, hits)| (!is_called(&hits[0]), !is_current));
        let status = groups.is_empty().then_some("Nothing matches that. Try fewer letters.");
        view! { <p class="muted" role="status">{status}</p> {groups.into_iter().map(group).collect_view()} }
    })
}

fn group((heading, _, hits): (&'static str, bool, Vec<Hit>)) -> AnyView {
    let heading = match hits.len() {
        ..=IN_A_GROUP => heading.to_owned(),
        count => format!("{heading}: {IN_A_GROUP} of {count}"),
    };
    let hit = |Hit { title, note, href }| view! { <a href=href>{title} <span class="muted block">{note}</span></a> };
    view! { <h2 class="muted">{heading}</h2> {hits.into_iter().take(IN_A_GROUP).map(hit).collect_view()} }.into_any()
}
