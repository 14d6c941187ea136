//! Answers worked out elsewhere for the 28 epics of v29.2. They are here, and not among the tests of
//! the public interface, because only the crate can leave later epics out of its rules.

use std::sync::Arc;

use super::*;
use crate::{Job, Overrides};

fn with_28_epics() -> Arc<Rules> {
    let mut rules = Rules::load(Edition::Live, &Overrides::default());
    // The game's ids ran to 53, without a 49.
    rules.modules.retain(|module| matches!(module.save_id(), 1..=48 | 50..=53));
    assert_eq!(rules.epics().count(), 28);
    rules.into()
}

#[test]
fn copies_take_the_independently_computed_draws() {
    let (live, classic, epic) = (&with_28_epics(), Edition::Classic.rules(), "ad".parse().unwrap());
    for (rules, banner, pity, copies, mean, percentiles) in [
        (classic, Banner::Standard, 0, 1, 625.649325, [435, 1437, 2870]),
        (classic, Banner::Standard, 0, 8, 5005.194600, [4799, 7353, 9985]),
        (live, Banner::Standard, 54, 5, 5471.808832, [5113, 8740, 12682]),
        (live, Banner::Standard, 149, 5, 5436.328511, [5077, 8704, 12647]),
        (live, Banner::Standard, 0, 18, 19707.953738, [19345, 25829, 32056]),
        (live, Banner::Featured, 0, 8, 625.649325, [603, 908, 1219]),
    ] {
        let pool = Pool::new(rules, banner, epic, &[], pity).unwrap();
        let draws = pool.wait_for_copies(epic, copies).unwrap().wait.start().finish();
        assert!((draws.mean() - mean).abs() < 1e-6, "{} against {mean}", draws.mean());
        assert_eq!([0.5, 0.9, 0.99].map(|level| draws.percentile(level)), percentiles);
    }
}

/// The browser tests expect the same, and a separate implementation of the rules agrees on the counts.
#[test]
fn a_seed_is_pinned() {
    let (rules, batches) = (with_28_epics(), vec![DrawBatch::read("500:standard:ad").unwrap()]);
    let script =
        Script { rules, seed: 7, pity: 0, rare_pity: 0, epic_resets_rare_pity: false, batches };
    let sandbox = Sandbox::new(&Account::default(), &script).unwrap();
    assert_eq!(sandbox.counts, [329, 162, 9]);
    let first: Vec<_> =
        sandbox.epics[..3].iter().map(|epic| (epic.number, epic.module.to_string())).collect();
    let pinned = [(69, "Multiverse Nexus"), (143, "Being Annihilator"), (164, "Shrink Ray")];
    assert_eq!(first, pinned.map(|(number, name)| (number, name.to_owned())));
}
