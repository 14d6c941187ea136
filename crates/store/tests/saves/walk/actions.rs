//! What a player can do in one tab. Each action is made in the store and in the model.

use towerwright_engine::{HasReadings, tower, tpt2};
use towerwright_store::{Backup, BackupFile, Game, Origin, Saves, StoreError};

use super::{
    Walk,
    model::{GAMES, Made, Numbers, Place, Scratch, Thing, View, World},
    observe::{account, draft_id, numbers_in, world_in},
};

pub type Action = fn(&mut Walk);

/// With their names and weights.
pub const ACTIONS: [(&str, usize, Action); 16] = [
    ("edit", 10, Walk::edit),
    ("type", 5, Walk::type_in),
    ("import", 4, Walk::import),
    ("undo", 6, |walk| walk.reverse(true)),
    ("redo", 4, |walk| walk.reverse(false)),
    ("open a draft", 4, Walk::open_draft),
    ("switch drafts", 3, Walk::switch_draft),
    ("keep", 4, Walk::keep),
    ("keep as a profile", 1, Walk::keep_as_profile),
    ("discard", 2, Walk::discard),
    ("add a profile", 2, Walk::add_profile),
    ("open a profile", 2, Walk::open_profile),
    ("delete a profile", 4, Walk::delete_profile),
    ("delete a copy", 1, Walk::delete_copy),
    ("back up", 1, Walk::back_up),
    ("restore", 2, Walk::restore),
];

fn store<T: Game + HasReadings>(
    tab: &mut Saves,
    field: Option<&str>,
    name: &str,
    value: Option<u32>,
) {
    let set = |account: &mut T| {
        account.readings_mut().set(name, value.map(f64::from));
        Ok::<_, StoreError>(())
    };
    tab.edit("An edit", field, set).unwrap();
}

fn replace<T: Game + HasReadings>(tab: &mut Saves, numbers: &Numbers) {
    let set = |old: &mut T| {
        *old = account(numbers);
        Ok::<_, StoreError>(())
    };
    tab.replace("An import", set).unwrap();
}

fn open_link<T: Game + HasReadings>(tab: &mut Saves, link: &Scratch) {
    tab.open_draft::<T>(Origin::Link, "", &account(&link.base), &account(&link.opened));
}

/// Calls a function that is generic in the game.
macro_rules! in_game {
    ($game:expr, $function:ident($($argument:expr),*)) => {
        match $game {
            "tower" => $function::<tower::Account>($($argument),*),
            _ => $function::<tpt2::Account>($($argument),*),
        }
    };
}

impl Walk {
    fn saves(&mut self) -> &mut Saves {
        &mut self.tabs[self.active].saves
    }

    fn view(&self) -> View {
        self.tabs[self.active].view.clone()
    }

    fn show(&mut self, view: View) {
        self.tabs[self.active].view = view;
    }

    /// Changes the model as one step to undo, and then opens `view`.
    fn step(&mut self, mut view: View, change: impl FnOnce(&mut World)) {
        let old = self.world.clone();
        change(&mut self.world);
        let before = (self.world.patch_to(&old), self.view());
        let made = Made { before, after: (old.patch_to(&self.world), view.clone()) };
        self.open_or_first(&mut view);
        self.show(view);
        let tab = &mut self.tabs[self.active];
        tab.undone.clear();
        tab.done.push(made);
        if tab.done.len() > 50 {
            tab.done.remove(0);
        }
    }

    fn open_or_first(&self, view: &mut View) {
        if view.draft.is_none() && !self.world.ids().contains(&view.profile) {
            view.profile = self.world.ids().remove(0);
        }
    }

    fn some_name(&mut self) -> String {
        format!("n{}", self.random.below(6))
    }

    fn shown(&self, game: &'static str) -> Numbers {
        self.view().shown(&self.world, game).unwrap_or_default()
    }

    fn edit_to(&mut self, game: &'static str, numbers: Numbers) {
        if numbers != self.shown(game) {
            let view = self.view();
            self.step(view.clone(), |world| view.edit(world, game, numbers));
        }
    }

    pub fn edit(&mut self) {
        let game = self.random.pick(&GAMES);
        self.edit_game(game);
    }

    pub fn edit_game(&mut self, game: &'static str) {
        let (name, mut numbers) = (self.some_name(), self.shown(game));
        let value = Some(self.fresh_number()).filter(|_| self.random.below(4) > 0);
        in_game!(game, store(self.saves(), None, &name, value));
        numbers.remove(&name);
        numbers.extend(value.map(|value| (name, value)));
        self.edit_to(game, numbers);
    }

    fn type_in(&mut self) {
        let (game, name) = (self.random.pick(&GAMES), self.some_name());
        let mut numbers = self.shown(game);
        // Without room, storage may take one keystroke and refuse the next.
        for _ in 0..if self.is_full { 1 } else { 3 } {
            let value = self.fresh_number();
            in_game!(game, store(self.saves(), Some(&name), &name, Some(value)));
            numbers.insert(name.clone(), value);
        }
        self.saves().end_typing();
        self.edit_to(game, numbers);
    }

    fn import(&mut self) {
        let game = self.random.pick(&GAMES);
        let numbers =
            (0..self.random.below(4)).map(|_| (self.some_name(), self.fresh_number())).collect();
        let old = self.view().shown(&self.world, game).filter(|old| *old != numbers);
        in_game!(game, replace(self.saves(), &numbers));
        self.expect_copies(old.filter(|_| self.view().draft.is_none()));
        self.edit_to(game, numbers);
    }

    fn expect_copies(&mut self, accounts: impl IntoIterator<Item = Numbers>) {
        // Even a new copy may have to give way, but not without a trace.
        if self.is_full && !self.saves().removed_copies().is_empty() {
            return;
        }
        let copies = self.saves().kept_copies();
        for numbers in accounts {
            assert!(
                copies.iter().any(|copy| numbers_in(&copy.text) == numbers),
                "no copy of {numbers:?}"
            );
        }
    }

    fn reverse(&mut self, is_undo: bool) {
        let tab = &mut self.tabs[self.active];
        let (outcome, from, to) = match is_undo {
            true => (tab.saves.undo(), &mut tab.done, &mut tab.undone),
            false => (tab.saves.redo(), &mut tab.undone, &mut tab.done),
        };
        let at = from.iter().rposition(|made| made.stands(&self.world, &tab.view));
        assert_eq!(outcome.is_ok(), at.is_some());
        let Some(Made { before, after }) = at.map(|at| from.remove(at)) else { return };
        self.world.apply(&before.0);
        let mut view = before.1.clone();
        to.push(Made { before: after, after: before });
        self.open_or_first(&mut view);
        self.show(view);
    }

    fn open_draft(&mut self) {
        let (game, profile) = (self.random.pick(&GAMES), self.view().profile);
        let link = (self.random.below(2) == 0).then(|| {
            let base = self.world.account(&profile, game).unwrap_or_default();
            let mut opened = base.clone();
            opened.insert(self.some_name(), self.fresh_number());
            (game, Scratch::new(base, opened))
        });
        match &link {
            Some((_, link)) => in_game!(game, open_link(self.saves(), link)),
            None => self.saves().try_changes(""),
        }
        let draft = self.saves().draft().map(draft_id);
        self.show(View { profile, draft, link });
    }

    fn switch_draft(&mut self) {
        self.saves().refresh();
        let waiting = self.saves().waiting_drafts();
        let draft = waiting.get(self.random.below(waiting.len() + 1));
        self.saves().switch_to(draft.cloned());
        self.show(View { draft: draft.map(draft_id), ..View::of(&self.view().profile) });
    }

    fn keep(&mut self) {
        let view = self.view();
        let Some(draft) = &view.draft else { return };
        let takes_link = self.random.below(2) == 0;
        self.saves().refresh();
        let mut offers = self.saves().draft_offers().unwrap();
        offers.retain(|offer| takes_link || !offer.is_from_link);
        self.saves().keep_draft(&offers).unwrap();
        let mut replaced = Vec::new();
        self.step(View::of(&view.profile), |world| {
            for game in GAMES {
                let Some(scratch) = view.scratch(world, game) else { continue };
                let old = world.account(&view.profile, game);
                let merged = scratch.merged_into(old.clone().unwrap_or_default(), takes_link);
                if merged != old.clone().unwrap_or_default() {
                    world.set(&view.profile, Place::Account(game), Thing::Account(merged));
                    replaced.extend(old);
                }
            }
            world.remove_draft(&view.profile, draft);
        });
        self.expect_copies(replaced);
    }

    fn keep_as_profile(&mut self) {
        let view = self.view();
        if view.draft.is_some() {
            let outcome = self.saves().keep_draft_as_profile();
            self.added(outcome, GAMES.map(|game| view.shown(&self.world, game)), view.draft);
        }
    }

    fn discard(&mut self) {
        self.saves().refresh();
        let mut drafts = self.saves().waiting_drafts();
        drafts.extend(self.saves().draft().cloned());
        if drafts.is_empty() {
            return;
        }
        let (draft, view) = (self.random.pick(&drafts), self.view());
        self.saves().discard_draft(&draft);
        let (id, draft) = (view.profile.clone(), draft_id(&draft));
        let view = if view.draft.as_ref() == Some(&draft) { View::of(&id) } else { view };
        self.step(view, |world| world.remove_draft(&id, &draft));
    }

    fn add_profile(&mut self) {
        if self.random.below(2) == 0 {
            let name = format!("P{}", self.fresh_number());
            let outcome = self.saves().create_profile(&name);
            return self.added(outcome, [None, None], None);
        }
        let id = self.random.pick(&self.world.ids());
        let outcome = self.saves().duplicate_profile(&id);
        self.added(outcome, GAMES.map(|game| self.world.account(&id, game)), None);
    }

    /// A new profile, which may take the place of a draft.
    fn added(
        &mut self,
        name: Result<String, StoreError>,
        accounts: [Option<Numbers>; 2],
        draft: Option<String>,
    ) {
        let Some(name) = self.unless_refused(name) else { return };
        let (old_id, id) = (self.view().profile, self.saves().profile_id().to_owned());
        assert!(!self.world.ids().contains(&id));
        self.step(View::of(&id), |world| {
            let is_saved =
                |(_, place): &(String, Place)| matches!(place, Place::Name | Place::Account(_));
            if world.ids() == ["default"] && !world.0.keys().any(is_saved) {
                world.set("default", Place::Name, Thing::Name("Main".to_owned()));
            }
            draft.inspect(|draft| world.remove_draft(&old_id, draft));
            world.set(&id, Place::Name, Thing::Name(name));
            for (game, numbers) in GAMES.into_iter().zip(accounts) {
                numbers.into_iter().for_each(|numbers| {
                    world.set(&id, Place::Account(game), Thing::Account(numbers))
                });
            }
        });
    }

    fn unless_refused<T>(&self, outcome: Result<T, StoreError>) -> Option<T> {
        outcome.inspect_err(|error| assert!(self.is_full && *error == StoreError::NoRoom)).ok()
    }

    fn open_profile(&mut self) {
        let id = self.random.pick(&self.world.ids());
        self.saves().open_profile(&id);
        self.show(View::of(&id));
    }

    fn delete_profile(&mut self) {
        let (ids, mut view) = (self.world.ids(), self.view());
        // Most walks should have a profile with a history.
        if self.world.0.is_empty() || self.random.below(4) >= ids.len() {
            return;
        }
        let id = self.random.pick(&ids);
        self.saves().delete_profile(&id);
        let things = self.world.0.iter().filter(|((owner, _), _)| *owner == id);
        let accounts =
            things.filter(|(_, thing)| matches!(thing, Thing::Account(_) | Thing::InDraft(_)));
        self.expect_copies(Vec::from_iter(accounts.map(|(_, thing)| thing.numbers())));
        if view.profile == id {
            view =
                View::of(ids.iter().find(|other| **other != id).map_or("default", |other| other));
        }
        self.step(view, |world| world.0.retain(|(owner, _), _| *owner != id));
    }

    fn delete_copy(&mut self) {
        self.saves().refresh();
        if let Some(copy) = self.saves().kept_copies().first() {
            self.saves().delete_kept_copy(copy);
            self.step(self.view(), |_| {});
        }
    }

    /// The file, and what it holds.
    fn backup(&mut self) -> (Backup, World) {
        let text = self.saves().back_up();
        let records = BackupFile::read(&text).unwrap().unwrap().records;
        let world = world_in(&Vec::from_iter(records.iter().map(|(key, text)| (&**key, &**text))));
        (Backup::read(&text).unwrap().unwrap(), world)
    }

    pub fn back_up(&mut self) {
        let (file, world) = self.backup();
        assert_eq!(world, self.world);
        self.backups.push((file, world));
    }

    /// Where a profile lands is the store's choice, so the model checks the outcome and then adopts it.
    fn restore(&mut self) {
        let ((file, wanted), keep_both) =
            (self.random.pick(&self.backups), self.random.below(3) > 0);
        self.saves().refresh();
        let changes = self.saves().plan_restore(&file, keep_both).changes;
        let copies = self.saves().kept_copies();
        let outcome = self.saves().restore(&file, keep_both);
        if self.unless_refused(outcome).is_none() {
            return;
        }
        let has_new_copy = self.saves().kept_copies().iter().any(|copy| !copies.contains(copy));
        let again = self.saves().plan_restore(&file, keep_both).changes;
        assert!(again.iter().all(|[what, ..]| what == "A kept copy"), "it would add {again:?}");
        let world = self.backup().1;
        for id in wanted.ids() {
            assert!(
                world.ids().iter().any(|here| holds(&world, here, &wanted, &id)),
                "{id} is not restored"
            );
        }
        for (key, old) in world.patch_to(&self.world) {
            match old {
                None | Some(Thing::Name(_)) => {}
                Some(Thing::Account(numbers)) if !keep_both => self.expect_copies([numbers]),
                Some(old) => panic!("{old:?} at {key:?} is lost"),
            }
        }
        let changes_profiles = changes.iter().any(|[what, ..]| what != "A kept copy");
        let mut view =
            if changes_profiles { View::of(self.saves().profile_id()) } else { self.view() };
        if world != self.world || has_new_copy {
            return self.step(view, |old| *old = world);
        }
        self.open_or_first(&mut view);
        self.show(view);
    }
}

/// Whether a profile has every account and draft of another world's.
fn holds(world: &World, id: &str, other: &World, other_id: &str) -> bool {
    let drafts = |world: &World, id: &str| {
        let games = |draft: String| GAMES.map(|game| world.in_draft(id, &draft, game));
        Vec::from_iter(world.drafts(id).into_iter().map(games))
    };
    let has_account = |game| {
        other.account(other_id, game).is_none_or(|wanted| world.account(id, game) == Some(wanted))
    };
    GAMES.into_iter().all(has_account)
        && drafts(other, other_id).iter().all(|draft| drafts(world, id).contains(draft))
}
