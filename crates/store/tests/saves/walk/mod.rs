//! Two tabs do things at random to one storage, and must agree with a model after each. The seeds are fixed
//! in a test, and fresh under `./dev fuzz`.

mod actions;
mod model;
mod observe;

use std::{
    env, thread,
    time::{Duration, Instant, SystemTime},
};

use actions::ACTIONS;
use model::{GAMES, Made, Patch, View, World};
use observe::{draft_id, shows, world_in};
use towerwright_store::{Backup, Saves};

use crate::MemoryStorage;

const SEEDS: u64 = 20;
const STEPS: usize = 250;

/// SplitMix64.
struct Random(u64);

impl Random {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ mixed >> 31) % bound as u64) as usize
    }

    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())].clone()
    }
}

struct Tab {
    storage: MemoryStorage,
    saves: Saves,
    view: View,
    done: Vec<Made>,
    undone: Vec<Made>,
}

impl Tab {
    fn open(storage: &MemoryStorage) -> Self {
        let storage = storage.for_another_tab();
        let saves = storage.open_tab();
        let view = View::of(saves.profile_id());
        Self { storage, saves, view, done: Vec::new(), undone: Vec::new() }
    }

    /// Checks all that the tab shows.
    fn check(&self, world: &World) {
        let Self { saves, view, .. } = self;
        assert_eq!(saves.profile_ids(), world.ids());
        assert_eq!(
            (saves.profile_id(), saves.draft().map(draft_id)),
            (&*view.profile, view.draft.clone())
        );
        for game in GAMES {
            let numbers = view.shown(world, game).unwrap_or_default();
            assert!(shows(saves, game, &numbers), "{game} does not show {numbers:?}");
        }
        let mut waiting = world.drafts(&view.profile);
        waiting.retain(|draft| Some(draft) != view.draft.as_ref());
        assert_eq!(Vec::from_iter(saves.waiting_drafts().iter().map(draft_id)), waiting);
        let can_reverse = |steps: &[Made]| steps.iter().any(|made| made.stands(world, view));
        assert_eq!(saves.undoable().is_some(), can_reverse(&self.done));
        assert_eq!(saves.redoable().is_some(), can_reverse(&self.undone));
    }
}

struct Walk {
    seed: u64,
    random: Random,
    log: Vec<String>,
    storage: MemoryStorage,
    is_full: bool,
    tabs: [Tab; 2],
    active: usize,
    world: World,
    backups: Vec<(Backup, World)>,
    last_number: u32,
}

impl Drop for Walk {
    fn drop(&mut self) {
        if thread::panicking() {
            let last = &self.log[self.log.len().saturating_sub(30)..];
            eprintln!(
                "FUZZ_SEED={} fails after {} steps, ending: {last:#?}",
                self.seed,
                self.log.len()
            );
        }
    }
}

impl Walk {
    fn run(seed: u64) {
        let storage = MemoryStorage::default();
        let mut walk = Self {
            seed,
            random: Random(seed),
            log: Vec::new(),
            tabs: [Tab::open(&storage), Tab::open(&storage)],
            storage,
            is_full: false,
            active: 0,
            world: World::default(),
            backups: Vec::new(),
            last_number: 0,
        };
        walk.back_up();
        while walk.log.len() < STEPS {
            match walk.random.below(40) {
                0 => walk.restart(),
                1..4 => walk.edit_at_once(),
                4..8 => walk.run_out_of_room(),
                8..16 => walk.active = 1 - walk.active,
                _ => walk.act(),
            }
            walk.check();
        }
    }

    /// No two are the same, and their lengths vary.
    fn fresh_number(&mut self) -> u32 {
        self.last_number += 1;
        self.last_number + self.random.pick(&[0, 10_000, 1_000_000])
    }

    fn note(&mut self, what: &str) {
        self.log.push(format!("tab {}: {what}", self.active));
    }

    fn act(&mut self) {
        let actions = ACTIONS.iter().flat_map(|action| vec![action; action.1]);
        let (name, _, action) = self.random.pick(&Vec::from_iter(actions));
        self.note(name);
        action(self);
    }

    fn stored(&self) -> World {
        let texts = self.storage.player_data();
        world_in(&Vec::from_iter(texts.iter().map(|(key, text)| (&**key, &**text))))
    }

    /// A tab that is not looked at hears nothing of the other's changes.
    fn check(&mut self) {
        assert_eq!(self.stored().patch_to(&self.world), Patch::new(), "storage lacks this");
        for tab in &mut self.tabs {
            assert_eq!((tab.saves.storage_error(), tab.saves.has_unsaved_work()), (None, false));
            if self.random.below(2) == 0 {
                tab.saves.refresh();
                tab.check(&self.world);
                assert!(tab.saves.kept_copies().len() <= 60, "copies pile up");
            }
        }
    }

    fn restart(&mut self) {
        self.note("restart");
        self.tabs[self.active] = Tab::open(&self.storage);
        assert!(self.world.ids().contains(&self.tabs[self.active].view.profile));
    }

    /// Both tabs edit before either has its turn.
    fn edit_at_once(&mut self) {
        let (game, base) = (self.random.pick(&GAMES), self.world.clone());
        // The first edits to one draft are not merged: the later ones become a kept copy.
        let [first, second] = self.tabs.each_ref().map(|tab| &tab.view);
        if first.draft.as_ref().is_some_and(|draft| {
            first.draft == second.draft && base.in_draft(&first.profile, draft, game).is_none()
        }) {
            return;
        }
        let mut merged = base.clone();
        for _ in 0..2 {
            self.active = 1 - self.active;
            self.note("edit out of turn");
            self.world = base.clone();
            self.tabs[self.active].storage.withhold_turn();
            (0..=self.random.below(3)).for_each(|_| self.edit_game(game));
            let tab = &self.tabs[self.active].saves;
            assert_eq!((tab.storage_error(), tab.has_unsaved_work()), (None, false));
            merged.add_edits(&base, &self.world);
        }
        assert_eq!(self.stored(), base);
        for at in [1 - self.active, self.active] {
            let tab = &mut self.tabs[at];
            tab.storage.give_turn(&mut tab.saves);
        }
        self.world = merged;
    }

    /// Storage then holds the whole of some of the actions, and nothing of the others.
    fn run_out_of_room(&mut self) {
        let room = self.random.pick(&[0, 20, 300, 1500]);
        self.note(&format!("leave room for {room} bytes"));
        self.tabs[self.active].saves.refresh();
        self.tabs[self.active].saves.forget_removed_copies();
        self.storage.leave_room(Some(room));
        self.is_full = true;
        let mut outcomes = vec![self.world.clone()];
        for _ in 0..=self.random.below(4) {
            let before = self.world.clone();
            self.act();
            let patch = before.patch_to(&self.world);
            let mut with_it = outcomes.clone();
            with_it.iter_mut().for_each(|world| world.apply(&patch));
            outcomes.append(&mut with_it);
            let stored = self.stored();
            assert!(outcomes.contains(&stored), "half of an action is stored: {stored:#?}");
            let saves = &mut self.tabs[self.active].saves;
            assert!(stored == self.world || saves.has_unsaved_work(), "it is said to be saved");
            saves.refresh();
            self.tabs[self.active].check(&self.world);
        }
        self.storage.leave_room(None);
        self.is_full = false;
        if self.random.below(2) == 0 {
            self.world = self.stored();
            self.restart();
        }
        self.tabs[self.active].saves.refresh();
    }
}

#[test]
fn a_random_walk_agrees_with_the_model() {
    let setting = |name| env::var(name).ok().map(|text| text.parse::<u64>().unwrap());
    match (setting("FUZZ_SEED"), setting("FUZZ_SECONDS")) {
        (Some(seed), _) => Walk::run(seed),
        (None, None) => (0..SEEDS).for_each(Walk::run),
        (None, Some(seconds)) => {
            let end = Instant::now() + Duration::from_secs(seconds);
            let seeds = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_micros() as u64..;
            let walks = seeds.take_while(|_| Instant::now() < end).map(Walk::run).count();
            print!("{walks} walks of {STEPS} steps ... ");
        }
    }
}
