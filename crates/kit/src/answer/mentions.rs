//! What a page says besides its main answer, for its text and its picture.

use std::sync::Arc;

use leptos::prelude::*;

use crate::fresh_id;

type Lines = Arc<dyn Fn() -> Vec<String> + Send + Sync>;

struct Mention {
    id: String,
    lines: Lines,
    is_doubt: bool,
}

/// The shell provides it.
#[derive(Clone, Copy, Default)]
pub struct Mentions(StoredValue<Vec<Mention>>);

impl Mentions {
    fn add(lines: Lines, is_doubt: bool) {
        let (Self(all), id) = (expect_context(), fresh_id());
        all.write_value().push(Mention { id: id.clone(), lines, is_doubt });
        on_cleanup(move || all.update_value(|all| all.retain(|mention| mention.id != id)));
    }

    /// Each mention's lines: a headline, and then its items.
    pub(crate) fn of_kind(self, is_doubt: bool) -> Vec<Vec<String>> {
        let all = self.0.read_value();
        let lines = Vec::from_iter(
            all.iter().filter(|one| one.is_doubt == is_doubt).map(|one| one.lines.clone()),
        );
        drop(all);
        lines.into_iter().map(|lines| lines()).filter(|lines| !lines.is_empty()).collect()
    }
}

/// Adds a headline and its items to the page's text, for as long as the calling view lasts.
pub fn mention(lines: impl Fn() -> Vec<String> + Send + Sync + 'static) {
    Mentions::add(Arc::new(lines), false);
}

/// The same for a sentence that the answer must not travel without.
pub fn mention_doubt(text: String) {
    Mentions::add(Arc::new(move || vec![text.clone()]), true);
}
