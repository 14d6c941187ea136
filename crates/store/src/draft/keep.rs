//! Bringing a draft's changes into the profile, part by part.

use towerwright_engine::{Part, Versions};

use super::{Draft, Origin};
use crate::{
    Game, Saves, StoreError, Text, encode,
    format::decode_or_new,
    games::{GAMES, GameFormat},
    profiles,
};

/// Changes to one part of an account, which the player takes or leaves together.
#[derive(Debug, Clone, PartialEq)]
pub struct Offer {
    /// The game's title.
    pub game: &'static str,
    /// The part's title.
    pub part: &'static str,
    /// Whether they came with a link or the sample. If not, the player made them.
    pub is_from_link: bool,
    /// Someone else's balances and the like are not.
    pub is_suggested: bool,
    /// Each with what it is, and how it stands now and after.
    pub changes: Vec<[String; 3]>,
}

/// One game's texts, each `None` for a new account.
pub(crate) struct GameDraft {
    origin: Origin,
    /// The profile's.
    mine: Option<Text>,
    /// As copied, as opened, and now.
    versions: [Option<Text>; 3],
}

struct Accounts<T> {
    mine: T,
    base: T,
    opened: T,
    now: T,
}

impl<T: Game> Accounts<T> {
    fn read(
        GameDraft { mine, versions: [base, opened, now], .. }: &GameDraft,
    ) -> Result<Self, StoreError> {
        let read = |text| decode_or_new(text).map_err(StoreError::Unreadable);
        Ok(Self { mine: read(mine)?, base: read(base)?, opened: read(opened)?, now: read(now)? })
    }

    fn merge(&self, into: &mut T, part: &Part<T>, takes_link: bool, takes_edits: bool) {
        let now = if takes_edits { &self.now } else { &self.opened };
        (part.merge)(into, Versions { base: &self.base, opened: &self.opened, now, takes_link });
    }

    /// `None` if taking that much would change nothing.
    fn changes(
        &self,
        part: &Part<T>,
        takes_link: bool,
        takes_edits: bool,
    ) -> Option<Vec<[String; 3]>> {
        let mut after = self.mine.clone();
        self.merge(&mut after, part, takes_link, takes_edits);
        (after != self.mine).then(|| part.changes(&self.mine, &after))
    }
}

pub(crate) fn offers<T: Game>(draft: &GameDraft) -> Result<Vec<Offer>, StoreError> {
    let (accounts, mut offers) = (Accounts::<T>::read(draft)?, Vec::new());
    for part in T::PARTS {
        let offer = |is_from_link, is_suggested| {
            move |changes| Offer {
                game: T::TITLE,
                part: part.title,
                is_from_link,
                is_suggested,
                changes,
            }
        };
        if matches!(draft.origin, Origin::Trial | Origin::Unsaved) {
            offers.extend(accounts.changes(part, true, true).map(offer(false, true)));
            continue;
        }
        let edits = accounts.changes(part, false, true);
        // Edits that only take back some of the link's changes are no choice of their own, but they hold.
        let from_link =
            accounts.changes(part, true, edits.is_none()).map(offer(true, part.is_plan));
        // An edit to someone else's balances is no fact about this player either.
        let are_edits_suggested =
            part.is_plan || from_link.is_none() || draft.origin == Origin::Link;
        offers.extend(from_link);
        offers.extend(edits.map(offer(false, are_edits_suggested)));
    }
    Ok(offers)
}

/// The profile's account with the chosen changes in it.
pub(crate) fn merged<T: Game>(draft: &GameDraft, chosen: &[Offer]) -> Result<Text, StoreError> {
    let accounts = Accounts::<T>::read(draft)?;
    let mut account = accounts.mine.clone();
    for part in T::PARTS {
        let is_chosen = |is_from_link| {
            let wanted = (T::TITLE, part.title, is_from_link);
            chosen.iter().any(|offer| (offer.game, offer.part, offer.is_from_link) == wanted)
        };
        let takes_edits =
            is_chosen(false) || is_chosen(true) && accounts.changes(part, false, true).is_none();
        let takes_link = is_chosen(true) || takes_edits && draft.origin == Origin::Unsaved;
        accounts.merge(&mut account, part, takes_link, takes_edits);
    }
    account.check()?;
    Ok(encode(&account).into())
}

impl Saves {
    /// The games that a draft has touched.
    fn game_drafts(&self, draft: &Draft) -> Vec<(GameFormat, GameDraft)> {
        let of_game = |game: GameFormat| {
            let versions = match draft.keys(game.id).map(|key| self.texts.get(&key)) {
                [base, opened, now @ Some(_)] => [base.clone(), opened.or(base), now],
                _ => {
                    let start = draft.start_of(game.id)?;
                    [&start.base, &start.opened, &start.opened].map(|text| Some(text.clone()))
                }
            };
            let mine = self.texts.get(&profiles::key(&self.profile_id, game.id));
            Some((game, GameDraft { origin: draft.origin(), mine, versions }))
        };
        GAMES.into_iter().filter_map(of_game).collect()
    }

    /// What keeping the open draft could change in the profile.
    pub fn draft_offers(&self) -> Result<Vec<Offer>, StoreError> {
        let games = self.draft.iter().flat_map(|draft| self.game_drafts(draft));
        let offers: Result<Vec<_>, _> = games.map(|(game, draft)| (game.offers)(&draft)).collect();
        Ok(offers?.concat())
    }

    /// Brings the chosen changes into the profile, and ends the open draft.
    pub fn keep_draft(&mut self, chosen: &[Offer]) -> Result<(), StoreError> {
        self.refresh();
        let Some(draft) = self.draft.clone() else { return Ok(()) };
        let mut changes = self.removal_of(&draft);
        for (game, game_draft) in self.game_drafts(&draft) {
            if chosen.iter().any(|offer| offer.game == game.title) {
                let key = profiles::key(&self.profile_id, game.id);
                changes.extend(self.texts.replacement(key, (game.merged)(&game_draft, chosen)?));
            }
        }
        self.commit("Kept the changes", None, changes, Some(self.profile_id.clone()));
        Ok(())
    }

    /// Makes a profile of the open draft, and returns its name. A shared link gives it only that game.
    pub fn keep_draft_as_profile(&mut self) -> Result<String, StoreError> {
        self.refresh();
        let Some(draft) = self.draft.clone() else {
            return Ok(self.profile_name(&self.profile_id));
        };
        let name = match draft.origin() {
            Origin::Shared => "Shared".to_owned(),
            Origin::Sample => "Sample".to_owned(),
            _ => self.profile_name(&self.profile_id),
        };
        let account = |game: GameFormat| {
            let (key, stand_in) = self.source_of(game.id);
            let is_wanted = draft.origin() != Origin::Shared || key == draft.key(game.id);
            Some((game.id.to_owned(), self.texts.get(&key).or(stand_in).filter(|_| is_wanted)?))
        };
        let accounts = GAMES.into_iter().filter_map(account).collect();
        self.add_profile(&name, accounts, self.removal_of(&draft))
    }
}
