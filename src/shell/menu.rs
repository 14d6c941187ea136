//! Each game's pages, and the navigation that lists them.

use leptos::{ev, prelude::*};
use towerwright_engine::{tower, tpt2, utd};
use towerwright_store::Game;

use super::{Route, Router, search::Search};
use crate::widgets::live;

#[derive(PartialEq)]
pub struct Menu {
    pub id: &'static str,
    pub title: &'static str,
    /// As players shorten it.
    pub nickname: &'static str,
    /// What its pages answer, in a line.
    pub about: &'static str,
    /// Headings, and the pages under each.
    groups: &'static [(&'static str, &'static [Route])],
    /// The pages with a tab of their own on a phone. The game opens at the first.
    pub tabs: [Route; 3],
}

pub static MENUS: [Menu; 3] = {
    use Route::*;
    [
        Menu {
            id: tower::Account::ID,
            title: tower::Account::TITLE,
            nickname: "Tower",
            about: "What to merge, draw and reroll for your modules, and when you will have them.",
            groups: &[
                ("Plan", &[Planner, Inventory, Loadout, Income]),
                ("Odds", &[Draws, Simulator, Luck]),
                ("Sub-effects", &[Reroll, Practice]),
                ("Look up", &[Costs, Reference, Rules]),
            ],
            tabs: [Planner, Inventory, Draws],
        },
        Menu {
            id: tpt2::Account::ID,
            title: tpt2::Account::TITLE,
            nickname: "TPT2",
            about: "Modules and blueprints, drops, the laboratory, the factory and the town.",
            groups: &[
                ("Set up", &[Progress, Town, Tpt2Rules]),
                ("Workshop", &[Catalogue, Blueprints, UpgradeCosts, InfinityGrid]),
                ("Drops", &[Farming, Essence, DropSimulator]),
                ("Town", &[Construction, Headquarters, Laboratory, Endless, Bosses]),
                ("Factory", &[Factory, Dust, Refining, Producers, Crafter]),
                ("Specializations", &[Dyson, Asteroids]),
                ("Power plant", &[PowerPlant, Boosts]),
            ],
            tabs: [Catalogue, Blueprints, Farming],
        },
        Menu {
            id: utd::Account::ID,
            title: utd::Account::TITLE,
            nickname: "UTD",
            about: "The strongest build for a unit, and the rerolls and summons that it takes.",
            groups: &[
                ("Build", &[UnitBuilder, Relics, Team]),
                ("Odds", &[Traits, Summons, RollSimulator]),
                ("Progress", &[Ethereal, Evolution]),
                ("In a match", &[Farms, BossFight, Modes]),
                ("Set up", &[UtdRules]),
            ],
            tabs: [UnitBuilder, Relics, Traits],
        },
    ]
};

impl Menu {
    pub fn of(route: Route) -> Option<&'static Self> {
        MENUS.iter().find(|menu| menu.routes().any(|own| own == route.listed_as()))
    }

    /// That of the open page's game, or else of the last page that had one.
    pub fn current() -> Memo<&'static Self> {
        let router = Router::current();
        Memo::new(move |last: Option<&&'static Self>| {
            let stored = || untrack(|| router.last_page()).and_then(Self::of);
            router
                .route
                .get()
                .and_then(Self::of)
                .or(last.copied())
                .or_else(stored)
                .unwrap_or(&MENUS[0])
        })
    }

    pub fn routes(&self) -> impl Iterator<Item = Route> {
        self.groups.iter().flat_map(|(_, routes)| routes.iter().copied())
    }
}

#[component]
pub fn Navigation() -> impl IntoView {
    let (router, menu) = (Router::current(), expect_context::<Memo<&'static Menu>>());
    let search = Search::current();
    let is_open = RwSignal::new(false);
    window_event_listener(ev::hashchange, move |_| is_open.set(false));
    window_event_listener(ev::keydown, move |event| {
        if event.key() == "Escape" {
            is_open.set(false);
        }
    });
    let link = move |route: Route| {
        let current =
            move || (router.route.get().map(Route::listed_as) == Some(route)).then_some("page");
        view! {
            <a href=move || router.href(route) aria-current=current on:click=move |_| is_open.set(false)>
                {route.page().title}
            </a>
        }
    };
    let group = move |&(heading, routes): &(&'static str, &[Route])| {
        view! {
            <small>{heading}</small>
            {routes.iter().copied().map(link).collect_view()}
        }
    };
    let game = move |own: &'static Menu| {
        let current = move || (menu.get() == own).then_some("true");
        view! {
            <a href=move || router.href(own.tabs[0]) title=own.title aria-current=current>
                {own.nickname}
            </a>
        }
    };
    let elsewhere =
        move || router.route.get().is_none_or(|route| !menu.get().tabs.contains(&route));
    view! {
        <nav class="tabs" aria-label="Main pages">
            {live(move || menu.get().tabs.map(link))}
            {search.button()}
            <button
                class:current=elsewhere
                aria-controls="pages"
                aria-expanded=move || is_open.get().to_string()
                on:click=move |_| is_open.update(|open| *open = !*open)
            >
                "More"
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
                {MENUS.iter().map(game).collect_view()}
            </div>
            <p class="game">{live(move || menu.get().title)}</p>
            {live(move || menu.get().groups.iter().map(group).collect_view())}
            {group(&("App", &Route::OF_THE_APP))}
        </nav>
    }
}
