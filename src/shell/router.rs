//! The current address, and the last one of each page.

use leptos::{ev, prelude::*};
use wasm_bindgen::JsValue;

use super::{Route, address::Address, link::ACCOUNT};
use crate::store::{Record, Settings};

/// A longer query is not remembered, so that addresses cannot fill the storage.
const LONGEST_REMEMBERED: usize = 8_000;

#[derive(Clone, Copy)]
pub struct Router {
    address: RwSignal<Address>,
    pub route: Memo<Option<Route>>,
    settings: Record<Settings>,
}

impl Router {
    pub fn start(settings: Record<Settings>) -> Self {
        let in_location_bar = || Address::parse(&location().hash().unwrap_or_default());
        let address = RwSignal::new(Address::default());
        let route = Memo::new(move |_| Route::at(&address.read().path));
        let router = Self { address, route, settings };
        router.arrive(in_location_bar());
        window_event_listener(ev::hashchange, move |_| router.arrive(in_location_bar()));
        router
    }

    pub fn current() -> Self {
        expect_context()
    }

    fn arrive(self, address: Address) {
        // Somebody's shared link is no place to come back to.
        if let Some(route) = Route::at(&address.path).filter(|_| !address.ignores_profile()) {
            self.remember(route, &address);
        }
        self.address.set(address);
    }

    fn remember(self, route: Route, address: &Address) {
        let path = route.page().path;
        self.settings.change(|settings| {
            match address.query() {
                query if query.is_empty() || query.len() > LONGEST_REMEMBERED => {
                    settings.last_queries.remove(path)
                }
                query => settings.last_queries.insert(path.to_owned(), query),
            };
        });
    }

    pub(super) fn address(self) -> Address {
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
        let is_ours =
            address.path.split('/').next().is_some_and(|of| of.eq_ignore_ascii_case(game));
        address.get(ACCOUNT).filter(|_| is_ours).map(String::from)
    }

    /// Keeps a shared link's other inputs, as what-ifs on the player's own account.
    pub fn use_profile(self) {
        self.set_param(ACCOUNT, None);
        self.set_param("profile", None);
    }

    /// Rewrites the address without adding to the history.
    pub fn set_param(self, name: &str, value: Option<String>) {
        let mut address = self.address.get_untracked();
        address.set(name, value);
        if let Ok(history) = window().history() {
            // Safari refuses a burst of these. The page still follows, and the next one catches up.
            let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&address.to_string()));
        }
        self.arrive(address);
    }

    /// A page as the player last left it.
    pub fn href(self, route: Route) -> String {
        let (path, settings) = (route.page().path, self.settings.value().read());
        format!("#/{path}{}", settings.last_queries.get(path).map_or("", String::as_str))
    }

    /// Another page with this one's inputs.
    pub fn href_with_inputs(self, route: Route) -> String {
        format!("#/{}{}", route.page().path, self.address.read().query())
    }

    /// Drops what-ifs that would hide newer values in the profile from some pages' addresses.
    pub fn forget(self, routes: &[Route], names: &[&str]) {
        for route in routes.iter().copied().filter(|_| !names.is_empty()) {
            let mut address = Address::parse(&untrack(|| self.href(route)));
            names.iter().for_each(|name| address.set(name, None));
            self.remember(route, &address);
            if self.route.get_untracked() == Some(route) {
                names.iter().for_each(|name| self.set_param(name, None));
            }
        }
    }
}
