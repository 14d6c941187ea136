//! The advisers, against brute force and against carrying their advice out.

mod labs;
mod levels;
mod merges;
mod rerolls;
mod wear;

use towerwright_engine::{Job, Named, tower::*};

use super::{
    value::{EVERY_STAT, add_rolled, random_account, with_stats},
    *,
};

fn ask(account: &Account, topic: Topic, keeps_unvalued: bool) -> Advice {
    let mut question = Question::new(account, Mode::Farming, &[topic]).unwrap();
    question.keeps_unvalued = keeps_unvalued;
    question.start().finish()
}

fn aiming(mut account: Account, seed: u64) -> Account {
    let aims =
        [vec![Measure::Damage], vec![Measure::Coins], vec![Measure::Damage, Measure::Health]];
    account.aims.farming =
        std::collections::BTreeSet::from_iter(aims[seed as usize % 3].clone()).try_into().unwrap();
    account
}

/// What another account's loadout gives, over this one's.
fn worth(account: &Account, other: &Account) -> f64 {
    Model::new(account, Mode::Farming).unwrap().gain_of(&account.aims.farming, other).ratio
}

fn advice_for(account: &Account) -> Advice {
    Question::new(account, Mode::Farming, Topic::all()).unwrap().start().finish()
}

#[test]
fn an_empty_account_and_the_classic_edition_get_advice_that_claims_nothing_false() {
    let advice = advice_for(&Account::default());
    assert_eq!((advice.rerolls.len(), advice.levels.next.len(), advice.stones.len()), (0, 0, 0));
    assert_eq!(advice.loadout.unwrap().swaps, []);
    let mut classic = Example::Middle.account();
    classic.edition = Edition::Classic;
    let advice = advice_for(&classic);
    assert_eq!((advice.stones, advice.draws), (vec![], None));
    assert!(!advice.levels.next.is_empty());
}

#[test]
fn with_no_stats_nothing_is_given_up_whose_worth_is_unknown() {
    for seed in 0..12 {
        let known = aiming(random_account(seed, 3, seed % 2 == 0), seed);
        let mut blank = known.clone();
        blank.readings = Default::default();
        let best = advice_for(&blank).loadout.unwrap();
        let mut changed = known.clone();
        changed.equip_loadout(&best).unwrap();
        assert!(worth(&known, &changed) >= best.gain.ratio * (1.0 - 1e-9), "seed {seed}");
    }
}
