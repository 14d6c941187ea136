//! Universal Tower Defense.

use towerwright_engine::{
    Job,
    utd::{Account, Example, Farm, Fight, Measure, Ranking, Rerolls, Rules},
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
    let team: Vec<_> = Example::all()[..6].iter().map(|unit| example(&unit.slug)).collect();
    let stock = rules.random_relics(1, 300);
    measure("relics-300-for-six", || {
        let found =
            rules.team_search(&team, &fight, &stock).expect("a sound team").start().finish();
        rules
            .best_team_relics(&team, &fight, &stock, &found)
            .expect("a sound team")
            .report
            .notes
            .concat()
    });
    let ranking = Ranking {
        rules: rules.clone(),
        builds: Example::attackers(),
        fight: fight.clone(),
        measure: Measure::Dps,
    };
    measure("ranking-75", || ranking.ranked(&ranking.start().finish()).swap_remove(0).name);
    measure("stat-points", || {
        rules.best_split(&spade, &fight).expect("a sound unit").report.answer
    });
    for in_hand in [300, 5000] {
        let (rerolls, berserker) =
            (Rerolls { in_hand: Some(in_hand), ..Rerolls::default() }, example("berserker"));
        measure(&format!("stopping-rule-{in_hand}"), || {
            rules.reroll_advice(&berserker, &fight, &rerolls).expect("an attacker").answer
        });
    }
    let costs = std::array::from_fn(|step| Some(1000.0 * (step + 1) as f64));
    let farm = Farm {
        costs,
        incomes: costs.map(|cost| Some(cost? / 4.0)),
        gold: Some(1000.0),
        gold_a_wave: Some(0.0),
        placements: Some(3),
        has_lovers: true,
        waves: Some(200),
        ..Farm::default()
    };
    measure("farm-order", || rules.plan_farm(&farm).expect("a sound farm").report.answer);
}
