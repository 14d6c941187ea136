//! What a game offers to the search.

use towerwright_store::Address;

use crate::Page;

/// Gives a game's hits for what is typed.
pub type Finder = Box<dyn Fn(&str) -> Vec<Hit> + Send + Sync>;

pub struct Hit {
    pub title: String,
    pub note: String,
    pub href: String,
}

impl Hit {
    pub fn new(
        title: impl ToString,
        note: impl ToString,
        page: &Page,
        params: &[(&str, &str)],
    ) -> Self {
        let mut address = Address::parse(page.path);
        params.iter().for_each(|(name, value)| address.set(name, Some((*value).to_owned())));
        Self { title: title.to_string(), note: note.to_string(), href: address.to_string() }
    }
}
