//! The current address, and the last one of each page.

mod links;

use leptos::{ev, prelude::*};
use towerwright_reactive::{forget_readers, lasting};
use towerwright_store::{Address, Params, Saves, Step, StoreError, link::LinkError};
use wasm_bindgen::JsValue;

use crate::{Page, Sitemap, Store, facts::OpenedLink};

/// Parameters, each with its new value or `None` to remove it.
type NewParams<'a> = Vec<(&'a str, Option<String>)>;

#[derive(Clone, Copy)]
pub struct Router {
    address: RwSignal<Address>,
    /// `None` at an address that no page has.
    pub page: Memo<Option<&'static Page>>,
    /// What came of the address's facts, while it has any.
    link: RwSignal<Option<Result<OpenedLink, LinkError>>>,
    sitemap: &'static Sitemap,
    store: Store,
}

impl Router {
    pub fn start(store: Store, sitemap: &'static Sitemap) -> Self {
        let in_location_bar = || Address::parse(&location().hash().unwrap_or_default());
        let address = lasting(Address::default());
        let page = Memo::new(move |_| sitemap.page_at(&address.read().path));
        let router = Self { address, page, link: lasting(None), sitemap, store };
        router.recover_unsaved_queries();
        router.arrive(in_location_bar());
        router.drop_outdated_links();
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
        self.store.write(Saves::leave_page);
        let address = self.open_link(address);
        let page = self.sitemap.page_at(&address.path);
        // Somebody's shared link is no place to come back to.
        if let Some(page) =
            page.filter(|page| self.sitemap.game_of(page).is_some() && !address.ignores_profile())
        {
            self.store.change_settings(|settings| page.path.clone_into(&mut settings.page));
        }
        self.show(address);
    }

    fn show(self, address: Address) {
        let page = self.sitemap.page_at(&address.path);
        self.address.set(address);
        if let Some(page) = page.filter(|_| untrack(|| self.link_error()).is_none()) {
            let query = untrack(|| self.question()).query();
            self.store.write(|saves| saves.remember_query(page.path, &query));
        }
    }

    /// The game's page that was open last, in any tab.
    pub fn last_page(self) -> Option<&'static Page> {
        let page = self.sitemap.page_at(&self.store.settings().read().page);
        page.filter(|page| self.sitemap.game_of(page).is_some())
    }

    /// The open page's, with its game's.
    pub(crate) fn full_title(self) -> String {
        let Some(page) = self.page.get_untracked() else { return String::new() };
        let game = self.sitemap.game_of(page).map(|game| format!(" · {}", game.title));
        format!("{}{}", page.title, game.unwrap_or_default())
    }

    pub(crate) fn address(self) -> Address {
        self.address.get()
    }

    pub fn param(self, name: &str) -> Option<String> {
        self.address.read().get(name).map(String::from)
    }

    /// Lets Back return to the question as it is now, before a change that replaces much of it.
    pub fn checkpoint(self) {
        let _ = window().history().map(|history| history.push_state(&entry_state(), ""));
    }

    /// Changes the question, as a step to undo. It adds nothing to the browser's history.
    pub fn set_param(self, name: &str, value: Option<String>) {
        self.set_params(vec![(name, value)]);
    }

    pub fn set_params(self, params: NewParams) {
        self.ask("Changed the question", None, params);
    }

    /// The same with a name for the step. Keystrokes in one `field` make a single step.
    pub fn ask(self, label: &str, field: Option<&str>, params: NewParams) {
        let from =
            params.iter().map(|(name, _)| ((*name).to_owned(), untrack(|| self.param(name))));
        let to = params.iter().map(|(name, value)| ((*name).to_owned(), value.clone()));
        let (from, to): (Params, Params) = (from.collect(), to.collect());
        self.store.write(|saves| saves.change_question(label, field, from, to));
        self.replace_params(params);
    }

    /// For a change that is not the player's, and so is no step to undo.
    pub fn replace_params(self, params: NewParams) {
        let mut address = self.address.get_untracked();
        params.into_iter().for_each(|(name, value)| address.set(name, value));
        let address = self.with_current_facts(address);
        write_location(&address, &entry_state());
        self.show(address);
    }

    /// Takes [`Saves::undo`] or [`Saves::redo`], and returns the step's label.
    pub fn reverse(
        self,
        reverse: fn(&mut Saves) -> Result<Step, StoreError>,
    ) -> Result<String, StoreError> {
        let step = self.store.write(reverse)?;
        self.store.reversals.update(|count| *count += 1);
        self.replace_params(
            step.params().iter().map(|(name, value)| (name.as_str(), value.clone())).collect(),
        );
        let is_elsewhere = |(id, _): &(&str, _)| {
            self.page
                .get_untracked()
                .is_some_and(|page| page.path.contains('/') && !page.path.starts_with(id))
        };
        let game = step.game().filter(is_elsewhere).map(|(_, title)| format!(", in {title}"));
        Ok(format!("{}{}", step.label(), game.unwrap_or_default()))
    }

    /// As a tap on a link does.
    pub fn go_to(self, address: &str) {
        let _ = location().set_hash(address);
    }

    /// A page as the player last left it.
    pub fn href(self, page: &Page) -> String {
        self.store.read(|saves| format!("#/{}{}", page.path, saves.last_query(page.path)))
    }

    /// Another page with this one's question, and perhaps one part of it changed.
    pub fn href_with_question(self, page: &Page, change: Option<(&str, String)>) -> String {
        let mut address = self.question();
        change.into_iter().for_each(|(name, value)| address.set(name, Some(value)));
        format!("#/{}{}", page.path, address.query())
    }
}

/// What the browser keeps with the current entry of its history.
fn entry_state() -> JsValue {
    window().history().and_then(|history| history.state()).unwrap_or_default()
}

fn write_location(address: &Address, state: &JsValue) {
    if let Ok(history) = window().history() {
        // Safari refuses a burst of these. The page still follows, and the next one catches up.
        let _ = history.replace_state_with_url(state, "", Some(&address.to_string()));
    }
}
