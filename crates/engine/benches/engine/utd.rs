//! Universal Tower Defense.

use towerwright_engine::{
    Job,
    utd::{Account, Example, Farm, Fight, Rerolls, Rules},
};

use crate::measure;

pub fn all() {
    let (rules, fight, account) = (Rules::default(), Fight::default(), Account::default());
    let example = |slug: &str| account.build(slug, None).expect("an example");
    let spade = example("spade");
    for count in [300, 1000] {
        let stock = rules.random_relics(1, count);
        measure(&format!("relics-{count}"), || {
            let best =
                rules.relic_search(&spade, &fight, &stock).expect("a sound unit").start().finish();
            rules.best_relics(&spade, &fight, &stock, best).expect("a sound unit").report.answer
        });
    }
    let team: Vec<_> = Example::all()[..6].iter().map(|own| example(&own.slug)).collect();
    let stock = rules.random_relics(1, 300);
    measure("relics-300-for-six", || {
        let shares = rules.sharing(&team, &fight, &stock).expect("a sound team").start().finish();
        rules
            .shared_out(&team, &fight, &stock, &shares)
            .expect("a sound team")
            .report
            .notes
            .concat()
    });
    measure("stat-points", || {
        rules.best_split(&spade, &fight).expect("a sound unit").report.answer
    });
    for in_hand in [300, 5000] {
        let (mut rerolls, berserker) = (Rerolls::default(), example("berserker"));
        rerolls.in_hand = in_hand;
        measure(&format!("stopping-rule-{in_hand}"), || {
            rules.reroll_advice(&berserker, &fight, &rerolls).expect("an attacker").answer
        });
    }
    let mut farm = Farm::default();
    farm.costs = std::array::from_fn(|step| Some(1000.0 * (step + 1) as f64));
    (farm.incomes, farm.gold, farm.gold_a_wave) =
        (farm.costs.map(|cost| cost.map(|own| own / 4.0)), Some(1000.0), Some(0.0));
    (farm.placements, farm.has_lovers, farm.waves) = (Some(3), true, Some(200));
    measure("farm-order", || rules.harvest(&farm).expect("a sound farm").report.answer);
}
