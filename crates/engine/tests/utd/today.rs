use towerwright_engine::{
    Job,
    utd::today::{Step, Task},
};

use super::*;

fn gear_tasks(rules: &Rules, account: &Account) -> Vec<Task> {
    let outfits =
        Vec::from_iter(rules.relic_searches(account).iter().map(|search| search.start().finish()));
    rules.gear_tasks(account, &outfits)
}

#[test]
fn each_card_gains_what_it_says_and_the_cards_run_out() {
    let (rules, mut account) = (rules("", &[]), Account::default().with_sample());
    let relics = account.relics().len();
    let mut done = 0;
    while let Some(task) = gear_tasks(&rules, &account).first() {
        let rated = |account: &Account| {
            dps(&rules, &account.build(&task.unit, None).unwrap(), &Fight::default())
        };
        assert_close(rated(&account), task.dps[0]);
        account.mark_done(task).unwrap();
        assert_close(rated(&account), task.dps[1]);
        assert!(task.dps[1] > task.dps[0] && done < 50);
        done += 1;
    }
    assert!(done > 0);
    assert_eq!(account.relics().len(), relics);
}

#[test]
fn a_weak_trait_is_rerolled_and_a_strong_one_kept() {
    let (rules, rerolls) = (rules("", &[]), Rerolls { in_hand: Some(20), ..Rerolls::default() });
    let step = |held: Option<&str>| {
        let mut account = Account::default();
        account.add_example("Spade", held.map(|name| name.parse().unwrap())).unwrap();
        rules.trait_task(&account, &rerolls).unwrap().step
    };
    assert_eq!(step(None), Step::Reroll);
    assert_eq!(step(Some("ruler")), Step::Keep("ruler".parse().unwrap()));
}
