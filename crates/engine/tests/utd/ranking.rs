use towerwright_engine::Job;

use super::*;

/// Every trait, set, main stat and split of a unit's few points, each rated as the builder rates it.
fn slow_best(rules: &Rules, start: &Build, fight: &Fight, measure: Measure) -> f64 {
    let points = rules.points_earned(&start.unit);
    let splits =
        Vec::from_iter((0..=points).flat_map(|spa| {
            (0..=points - spa).map(move |range| [points - spa - range, spa, range])
        }));
    let pieces = |slot| {
        let mains = rules.main_stats(slot);
        Set::all().iter().flat_map(move |set| {
            mains.clone().into_iter().map(move |main| Relic::new(slot, *set, main))
        })
    };
    let is_made = |relic: &Relic| rules.check_relic(relic).is_ok();
    let accessories = Vec::from_iter(
        pieces(Slot::Accessory).filter(|relic| relic.main == Stat::Elemental).filter(is_made),
    );
    let pairs = pieces(Slot::Top)
        .flat_map(|top| pieces(Slot::Bottom).map(move |bottom| [top.clone(), bottom]));
    let pairs = Vec::from_iter(
        pairs.filter(|[top, bottom]| top.set == bottom.set && is_made(top) && is_made(bottom)),
    );
    let (mut build, mut best) = (start.clone(), 0.0_f64);
    for trait_ in Trait::listed() {
        build.unit.traits = vec![*trait_];
        let gold = figure(&rules.rate(&build, fight).unwrap(), "cost");
        for split in &splits {
            (0..3).for_each(|stat| build.unit.enter(Field::POINTS[stat], Some(split[stat].into())));
            // The relic search has a brute-force test of its own.
            let stock = [accessories.clone(), pairs.concat()].concat();
            let outfit = rules.relic_search(&build, fight, &stock).unwrap().start().finish();
            let dps = figure(
                &rules.best_relics(&build, fight, &stock, outfit).unwrap().report,
                "best-dps",
            );
            best = best.max(if measure == Measure::Dps { dps } else { dps / gold * 1000.0 });
        }
    }
    best
}

#[test]
fn the_ranking_matches_brute_force_on_units_with_few_points() {
    for seed in 0..3 {
        let cases = [0, 10].map(|offset| random_case(seed + offset));
        let (rules, _, fight) = cases[0].clone();
        let builds = cases.map(|(_, mut build, _)| {
            build.unit.enter(Field::Level, Some(3.0));
            build.unit.enter(Field::Ethereal, Some(0.0));
            build
        });
        let ranking = Ranking {
            rules,
            builds: builds.into(),
            fight,
            measure: Measure::all()[seed as usize % 2],
        };
        let Ranking { rules, builds, fight, measure } = &ranking;
        let mut slow =
            Vec::from_iter(builds.iter().map(|build| slow_best(rules, build, fight, *measure)));
        slow.sort_by(|a, b| b.total_cmp(a));
        let ranked = ranking.ranked(&ranking.start().finish());
        assert_eq!(ranked.len(), 2);
        ranked.iter().zip(slow).for_each(|(unit, slow)| assert_close(unit.score, slow));
    }
}

#[test]
fn each_build_in_the_ranking_gives_its_dps_in_the_builder_and_has_the_best_split() {
    let (rules, fight) = (Rules::default(), Fight::default());
    let ranking = Ranking {
        rules: rules.clone(),
        builds: Example::attackers(),
        fight: fight.clone(),
        measure: Measure::Dps,
    };
    let ranked = ranking.ranked(&ranking.start().finish());
    assert_eq!(ranked.len(), 75);
    for RankedUnit { name, best, .. } in ranked {
        let mut build = Account::default().build(&name, None).unwrap();
        build.unit.traits = vec![best.trait_];
        let set = |set: Option<Set>| set.unwrap_or(Set::JuniorNinja);
        let accessory = best.accessory.map(|set| Relic::new(Slot::Accessory, set, Stat::Elemental));
        let pair = [(Slot::Top, 0), (Slot::Bottom, 1)]
            .map(|(slot, at)| Relic::new(slot, set(best.pair), best.mains[at]));
        build.wear(accessory.into_iter().chain(pair).collect());
        assert_close(
            figure(&rules.best_split(&build, &fight).unwrap().report, "best-split-dps"),
            best.dps,
        );
    }
}

#[test]
fn rerolls_go_to_the_unit_that_gains_most_by_its_own_page() {
    let (rules, fight) = (Rules::default(), Fight::default());
    let rerolls = Rerolls { in_hand: Some(40), ..Rerolls::default() };
    let builds = vec![build("berserker", "ruler"), build("kriatu", ""), build("spade", "agile")];
    let gains = builds.iter().map(|build| {
        let report = rules.reroll_advice(build, &fight, &rerolls).unwrap();
        (figure(&report, "reroll-dps") - figure(&report, "keep-dps"), &build.unit.name)
    });
    let (gain, name) = gains.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
    let question = rules.reroll_uses(builds.clone(), &fight, &rerolls).unwrap();
    let report = question.report(&question.start().finish());
    assert!(report.answer.contains(name), "{}", report.answer);
    assert_close(figure(&report, "reroll-gain"), gain);
    let question = rules.reroll_uses(builds[..1].to_vec(), &fight, &rerolls).unwrap();
    assert!(question.report(&question.start().finish()).answer.contains("Keep your traits"));
}
