//! What the shell knows of a page and of a game. Each game lists its pages in one [`page_table!`].

use leptos::prelude::*;

use crate::{AnyFacts, Finder, OpenAccount};

/// The shell's page of imports, backups and profiles.
pub const YOUR_DATA_HREF: &str = "#/data";

/// The tab of each game's Today.
pub const SUN_ICON: &str = "M12 8a4 4 0 1 0 .01 0M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.5 1.5M19 19l-1.5-1.5M5 19l1.5-1.5M19 5l-1.5 1.5";

pub struct Page {
    /// Public: none is ever renamed or removed.
    pub path: &'static str,
    pub title: &'static str,
    /// The question that it answers.
    pub about: &'static str,
    /// Other words that players would search for it by.
    pub keywords: &'static str,
    pub view: fn() -> AnyView,
    pub is_sandbox: bool,
    pub subpages: &'static [Page],
    /// If it has a tab, its icon: an SVG path in a box of 24.
    pub tab_icon: Option<&'static str>,
    facts: Option<&'static dyn AnyFacts>,
}

impl PartialEq for Page {
    fn eq(&self, other: &Self) -> bool {
        self.path == other.path
    }
}

impl Page {
    pub const fn new(
        path: &'static str,
        title: &'static str,
        about: &'static str,
        view: fn() -> AnyView,
    ) -> Self {
        Self {
            path,
            title,
            about,
            keywords: "",
            view,
            is_sandbox: false,
            subpages: &[],
            tab_icon: None,
            facts: None,
        }
    }

    /// Gives it a tab on a phone. A game opens at its first tab.
    pub const fn tab(self, icon: &'static str) -> Self {
        Self { tab_icon: Some(icon), ..self }
    }

    pub const fn keywords(self, keywords: &'static str) -> Self {
        Self { keywords, ..self }
    }

    /// The facts that its address can hold, in place of the game's usual ones.
    pub const fn facts(self, facts: &'static dyn AnyFacts) -> Self {
        Self { facts: Some(facts), ..self }
    }

    /// It plays with no real account, so its Undo stops short of the account's edits.
    pub const fn sandbox(self) -> Self {
        Self { is_sandbox: true, ..self }
    }

    /// Pages that it links to and stands for in the menu.
    pub const fn with(self, subpages: &'static [Page]) -> Self {
        Self { subpages, ..self }
    }

    /// Whether the menu shows this page as the current one while `open` is.
    pub fn stands_for(&self, open: &Self) -> bool {
        self == open || self.subpages.contains(open)
    }
}

/// A heading of the menu, and the pages under it.
pub struct MenuGroup {
    pub heading: &'static str,
    pub pages: &'static [&'static Page],
}

/// Declares a constant for each page, and `MENU`. A row is `NAME = Component, path, title, about;`, with any
/// of [`Page`]'s options before the semicolon.
#[macro_export]
macro_rules! page_table {
    ($($heading:literal {$(
        $name:ident = $view:path, $path:literal, $title:literal, $about:literal
            $(, $option:ident $(($argument:expr))?)*;
    )+})+) => {
        $($(
            pub const $name: &$crate::Page =
                &$crate::Page::new($path, $title, $about, || leptos::prelude::IntoAny::into_any($view()))
                    $(.$option($($argument)?))*;
        )+)+

        const MENU: &[$crate::MenuGroup] =
            &[$($crate::MenuGroup { heading: $heading, pages: &[$($name),+] }),+];
    };
}

/// A game's part of the app.
pub struct GameUi {
    pub id: &'static str,
    pub title: &'static str,
    /// As players shorten it.
    pub nickname: &'static str,
    /// What its pages answer, in a line.
    pub about: &'static str,
    pub menu: &'static [MenuGroup],
    /// Those of a page that lists none of its own.
    pub facts: &'static dyn AnyFacts,
    pub open_account: fn() -> OpenAccount,
    pub finder: fn() -> Finder,
}

impl PartialEq for GameUi {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl GameUi {
    /// Those in its menu.
    pub fn pages(&self) -> impl Iterator<Item = &'static Page> + use<> {
        self.menu.iter().flat_map(|group| group.pages.iter().copied())
    }

    pub fn tabs(&self) -> impl Iterator<Item = &'static Page> + use<> {
        self.pages().filter(|page| page.tab_icon.is_some())
    }

    pub fn first_tab(&self) -> &'static Page {
        self.tabs().next().expect("a game has a tab")
    }
}

/// Every page of the app.
pub struct Sitemap {
    pub games: &'static [&'static GameUi],
    /// The pages that belong to no game.
    pub app: &'static MenuGroup,
}

impl Sitemap {
    pub fn pages(&self) -> impl Iterator<Item = &'static Page> {
        let listed = || {
            self.games.iter().flat_map(|game| game.pages()).chain(self.app.pages.iter().copied())
        };
        listed().chain(listed().flat_map(|page| page.subpages))
    }

    pub fn page_at(&self, path: &str) -> Option<&'static Page> {
        self.pages().find(|page| page.path.eq_ignore_ascii_case(path))
    }

    /// `None` unless it is a game's page.
    pub(crate) fn facts_at(&self, path: &str) -> Option<&'static dyn AnyFacts> {
        let page = self.page_at(path)?;
        Some(page.facts.unwrap_or(self.game_of(page)?.facts))
    }

    pub fn game_of(&self, page: &Page) -> Option<&'static GameUi> {
        self.games.iter().copied().find(|game| game.pages().any(|listed| listed.stands_for(page)))
    }
}
