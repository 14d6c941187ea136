//! The current address, and the last one of each page.

use leptos::{ev, prelude::*};
use towerwright_reactive::{forget_readers, lasting};
use towerwright_store::{Address, link::ACCOUNT};
use wasm_bindgen::JsValue;

use crate::{Page, Sitemap, Store};

/// A longer query is not remembered, so that addresses cannot fill the storage.
const LONGEST_REMEMBERED: usize = 8_000;

#[derive(Clone, Copy)]
pub struct Router {
    address: RwSignal<Address>,
    /// `None` at an address that no page has.
    pub page: Memo<Option<&'static Page>>,
    sitemap: &'static Sitemap,
    store: Store,
    /// The open page's inputs that say no more than a new account does.
    pub(crate) blanks: StoredValue<Option<Callback<(), Vec<&'static str>>>>,
}

impl Router {
    pub fn start(store: Store, sitemap: &'static Sitemap) -> Self {
        let in_location_bar = || Address::parse(&location().hash().unwrap_or_default());
        let address = lasting(Address::default());
        let page = Memo::new(move |_| sitemap.page_at(&address.read().path));
        let router = Self { address, page, sitemap, store, blanks: StoredValue::default() };
        router.arrive(in_location_bar());
        window_event_listener(ev::hashchange, move |_| {
            router.arrive(in_location_bar());
            forget_readers();
        });
        router
    }

    pub fn current() -> Self {
        expect_context()
    }

    fn arrive(self, address: Address) {
        // Somebody's shared link is no place to come back to.
        if let Some(page) =
            self.sitemap.page_at(&address.path).filter(|_| !address.ignores_profile())
        {
            self.remember(page, &address);
            if self.sitemap.game_of(page).is_some() {
                self.store.change_settings(|settings| page.path.clone_into(&mut settings.page));
            }
        }
        self.address.set(address);
    }

    /// The game's page that was open last, in any tab.
    pub fn last_page(self) -> Option<&'static Page> {
        let page = self.sitemap.page_at(&self.store.settings().read().page);
        page.filter(|page| self.sitemap.game_of(page).is_some())
    }

    fn remember(self, page: &Page, address: &Address) {
        let path = page.path;
        let profile = untrack(|| self.store.profile_id());
        self.store.change_settings(|settings| {
            let queries = settings.last_queries.entry(profile.clone()).or_default();
            match address.query() {
                query if query.is_empty() || query.len() > LONGEST_REMEMBERED => {
                    queries.remove(path)
                }
                query => queries.insert(path.to_owned(), query),
            };
            settings.last_queries.retain(|_, queries| !queries.is_empty());
        });
    }

    pub(crate) fn address(self) -> Address {
        self.address.get()
    }

    pub fn param(self, name: &str) -> Option<String> {
        self.address.read().get(name).map(String::from)
    }

    pub fn ignores_profile(self) -> bool {
        self.address.read().ignores_profile()
    }

    pub fn is_too_long(self) -> bool {
        self.address.read().is_too_long
    }

    /// The packed account in the address, if this page is of that game.
    pub fn shared_account(self, game: &str) -> Option<String> {
        let address = self.address.read();
        let page = self.sitemap.page_at(&address.path);
        let is_ours =
            page.and_then(|page| self.sitemap.game_of(page)).is_some_and(|its| its.id == game);
        address.get(ACCOUNT).filter(|_| is_ours).map(String::from)
    }

    /// Keeps a shared link's inputs as what-ifs on the player's own account, less those that its sender
    /// left blank: they would hide the player's figures, and saving them would erase those.
    pub fn use_profile(self) {
        let blanks = self.blanks.get_value().and_then(|blanks| untrack(|| blanks.try_run(())));
        self.set_params(blanks.into_iter().flatten().map(|name| (name, None)).collect());
        self.leave_link();
    }

    /// Keeps all of a shared link's inputs.
    pub fn leave_link(self) {
        self.set_params(vec![(ACCOUNT, None), ("profile", None)]);
    }

    /// Lets Back return to the inputs as they are now, before a change that replaces several.
    pub fn checkpoint(self) {
        let _ = window().history().map(|history| history.push_state(&JsValue::NULL, ""));
    }

    /// Rewrites the address without adding to the history.
    pub fn set_param(self, name: &str, value: Option<String>) {
        self.set_params(vec![(name, value)]);
    }

    pub fn set_params(self, params: Vec<(&str, Option<String>)>) {
        let mut address = self.address.get_untracked();
        params.into_iter().for_each(|(name, value)| address.set(name, value));
        self.rewrite(address);
    }

    pub(crate) fn rewrite(self, address: Address) {
        if let Ok(history) = window().history() {
            // Safari refuses a burst of these. The page still follows, and the next one catches up.
            let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&address.to_string()));
        }
        self.arrive(address);
    }

    /// A page as the player last left it.
    pub fn href(self, page: &Page) -> String {
        let (path, settings) = (page.path, self.store.settings().read());
        let queries = settings.last_queries.get(&self.store.profile_id());
        format!(
            "#/{path}{}",
            queries.and_then(|queries| queries.get(path)).map_or("", String::as_str)
        )
    }

    /// Another page with this one's inputs, and perhaps one of them changed.
    pub fn href_with_inputs(self, page: &Page, change: Option<(&str, String)>) -> String {
        let mut address = self.address.get();
        change.into_iter().for_each(|(name, value)| address.set(name, Some(value)));
        format!("#/{}{}", page.path, address.query())
    }

    /// A page with one input, and none of those that it was left with.
    pub fn href_with_only(self, page: &Page, name: &str, value: String) -> String {
        let mut address = Address::parse(page.path);
        address.set(name, Some(value));
        for kept in ["profile", ACCOUNT] {
            address.set(kept, untrack(|| self.param(kept)));
        }
        address.to_string()
    }

    /// Drops the parameters that `stale` names from the last addresses of a game's pages.
    pub(crate) fn drop_what_ifs(self, game: &str, stale: &dyn Fn(&Address) -> Vec<&'static str>) {
        let games = self.sitemap.games.iter().filter(|other| other.id == game);
        for page in games.flat_map(|game| game.pages()).filter(|page| page.has_what_ifs) {
            let mut address = Address::parse(&untrack(|| self.href(page)));
            let mut names = stale(&address);
            names.retain(|name| address.get(name).is_some());
            if names.is_empty() {
                continue;
            }
            names.iter().for_each(|name| address.set(name, None));
            self.remember(page, &address);
            if self.page.get_untracked() == Some(page) {
                names.iter().for_each(|name| self.set_param(name, None));
            }
        }
    }
}
