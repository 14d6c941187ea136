use towerwright_engine::{
    Job,
    odds::{Distribution, Need},
    tower::{Banner, Edition, Module, Pool, Purse, TowerError},
};

use crate::{assert_fails, epic_count, live, module, out_of_range};

fn pool(banner: Banner, maxed: &[Module], pity: u32) -> Pool {
    Pool::new(live(), banner, module("ad"), maxed, pity).unwrap()
}

fn draws(pool: &Pool, copies: u32) -> Distribution {
    pool.wait_for_copies(module("ad"), copies).unwrap().wait.start().finish()
}

#[test]
fn the_lucky_banner_draws_epics_at_four_percent() {
    let per_epic = (1.0 - 0.96f64.powi(150)) / 0.04;
    assert!((draws(&pool(Banner::Lucky, &[], 0), 1).mean() - epic_count() * per_epic).abs() < 1e-9);
}

#[test]
fn any_and_all_of_several_follow_the_coupon_collector() {
    let mean = |count: usize, need| {
        let wanted: Vec<_> = live().epics().take(count).map(|epic| (epic, 1)).collect();
        pool(Banner::Standard, &[], 0).wait_for(&wanted, need).unwrap().wait.start().finish().mean()
    };
    let per_epic = (1.0 - 0.975f64.powi(150)) / 0.025;
    assert!((mean(4, Need::Any) - epic_count() / 4.0 * per_epic).abs() < 1e-6);
    let all = live().epics().count();
    let harmonic: f64 = (1..=all).map(|n| 1.0 / n as f64).sum();
    assert!((mean(all, Need::All) - epic_count() * harmonic * per_epic).abs() < 1e-6);
}

#[test]
fn five_star_epics_keep_a_quarter_of_their_weight() {
    let epics: Vec<Module> = live().epics().collect();
    let close = |a: f64, b: f64| assert!((a - b).abs() < 1e-12, "{a} against {b}");
    let share = |banner, maxed: &[Module], index: usize| pool(banner, maxed, 0).share(epics[index]);
    let ad = epics.iter().position(|epic| *epic == module("ad")).unwrap();

    let (count, last) = (epic_count(), epics.len() - 1);
    close(share(Banner::Standard, &epics[last - 1..], last), 0.25 / count);
    close(share(Banner::Standard, &epics[last - 1..], 0), (1.0 + 1.5 / (count - 2.0)) / count);
    close(share(Banner::Standard, &epics, 5), 1.0 / count);
    // The last one left is held to half, and the rest goes back.
    close(share(Banner::Standard, &epics[1..], 0), 0.5);
    close(share(Banner::Standard, &epics[1..], 5), 0.5 / (count - 1.0));
    // The featured epic is never adjusted.
    close(share(Banner::Featured, &epics[..3], ad), 0.5);
    close(share(Banner::Featured, &[epics[ad], epics[last]], last), 0.5 / (count - 1.0) / 4.0);
    for banner in [Banner::Standard, Banner::Featured] {
        for maxed in 0..=epics.len() {
            close(
                (0..=last).map(|index| share(banner, &epics[epics.len() - maxed..], index)).sum(),
                1.0,
            );
        }
    }
}

#[test]
fn a_budget_and_a_wait_tell_the_same_story() {
    let pool = pool(Banner::Standard, &[], 54);
    let purse = Purse::new(live(), 102_019, 13, 0).unwrap();
    let budget = pool.budget(purse, &[module("ad")]).unwrap();
    assert_eq!(budget.draws, 5113);
    let five_or_more = budget.copies.start().finish().at_least(5);
    assert!((five_or_more - draws(&pool, 5).at_most(5113)).abs() < 1e-10);

    let to_the_pity = pool.budget(Purse::new(live(), 0, 96, 0).unwrap(), &[module("ad")]).unwrap();
    assert!(to_the_pity.epics.start().finish().at_most(0) < 1e-15);
}

#[test]
fn a_purse_turns_draws_into_days() {
    let purse = Purse::new(live(), 5990, 0, 450).unwrap();
    assert_eq!([299, 5113, 8740].map(|draws| purse.day_of(draws)), [Some(0), Some(214), Some(376)]);
    assert!(purse.draws_by(213) < 5113 && purse.draws_by(214) >= 5113);
    let idle = Purse::new(live(), 100, 2, 0).unwrap();
    assert_eq!([7, 8].map(|draws| idle.day_of(draws)), [Some(0), None]);
}

#[test]
fn impossible_questions_name_their_limit() {
    let (ad, classic) = (module("ad"), Edition::Classic.rules());
    let standard = pool(Banner::Standard, &[], 0);
    assert_fails(Pool::new(live(), Banner::Standard, ad, &[], 150), out_of_range("Pity", 0, 149));
    assert_fails(
        Pool::new(classic, Banner::Lucky, ad, &[], 0),
        TowerError::BannerNotInClassic(Banner::Lucky),
    );
    assert_fails(standard.wait_for(&[(ad, 101)], Need::All), out_of_range("Copies", 1, 100));
    assert_fails(standard.wait_for(&[(ad, 1), (ad, 2)], Need::All), TowerError::ListedTwice(ad));
    assert_fails(
        standard.wait_for(&[(module("bb"), 1)], Need::All),
        TowerError::NotAnEpic(module("bb")),
    );
    assert_fails(standard.wait_for(&[], Need::Any), TowerError::NothingWanted);
    let fortune = Purse::new(live(), 10_000_020, 0, 0).unwrap();
    assert_fails(standard.budget(fortune, &[ad]), TowerError::BudgetTooLarge(500_000));
}
