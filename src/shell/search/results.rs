//! What a search finds: pages, and each game's things.

use leptos::prelude::*;
use towerwright_engine::Query;
use towerwright_store::Address;

use crate::{
    shell::{Route, Router, menu::Menu},
    tower, tpt2, utd,
    widgets::live,
};

const IN_A_GROUP: usize = 6;

/// Gives a game's hits for what is typed.
pub type Finder = Box<dyn Fn(&str) -> Vec<Hit> + Send + Sync>;

pub struct Hit {
    title: String,
    note: String,
    href: String,
}

impl Hit {
    pub fn new(
        title: impl ToString,
        note: impl ToString,
        route: Route,
        params: &[(&str, &str)],
    ) -> Self {
        let mut address = Address::parse(route.page().path);
        params.iter().for_each(|(name, value)| address.set(name, Some((*value).to_owned())));
        Self { title: title.to_string(), note: note.to_string(), href: address.to_string() }
    }
}

fn pages(query: &Query, router: Router, own: &Menu) -> Vec<Hit> {
    let mut routes: Vec<Route> = Route::all().collect();
    routes.sort_by_key(|route| Menu::of(*route) != Some(own));
    let hit = |route: Route| {
        let (page, menu) = (route.page(), Menu::of(route));
        let note =
            menu.map_or(page.about.to_owned(), |menu| format!("{}: {}", menu.nickname, page.about));
        let text =
            format!("{} {note} {} {}", page.title, page.path, menu.map_or("", |menu| menu.title));
        query.matches(&text).then(|| Hit {
            title: page.title.to_owned(),
            note,
            href: router.href(route),
        })
    };
    routes.into_iter().filter_map(hit).collect()
}

pub fn view(typed: RwSignal<String>) -> AnyView {
    let (router, menu) = (Router::current(), expect_context::<Memo<&'static Menu>>());
    let games = [
        (Route::Planner, tower::finder()),
        (Route::Catalogue, tpt2::finder()),
        (Route::UnitBuilder, utd::finder()),
    ];
    live(move || {
        let (typed, own) = (typed.read(), menu.get());
        let query = Query::new(&typed);
        let mut groups = vec![("Pages", true, pages(&query, router, own))];
        for (route, find) in games.iter().filter(|_| !query.is_empty()) {
            groups.extend(Menu::of(*route).map(|menu| (menu.title, menu == own, find(&typed))));
        }
        // What is called so comes before what only mentions it, and the open game before the others.
        let is_called = |hit: &Hit| query.matches(&hit.title);
        groups.retain(|(.., hits)| !hits.is_empty());
        groups.iter_mut().for_each(|(.., hits)| hits.sort_by_key(|hit| !is_called(hit)));
        groups.sort_by_key(|(_, is_own, hits)| (!is_called(&hits[0]), !is_own));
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
