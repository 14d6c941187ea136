//! Dust, refining, producers, the shop, and the second floor.

use towerwright_engine::tpt2::factory::{Refine, TreeFarm};

use super::*;

#[test]
fn dust_goes_up_at_eight_or_four_to_one() {
    let plain = player().factory().dust(1, 3, 5.0).unwrap();
    let both = [("plain-dust", 320.0), ("chemical-dust", 80.0)];
    assert_figures(&plain, &[("dust-needed", 320.0), ("lumps", 45.0), ("ore-needed", 160.0)]);
    assert_figures(&plain, &both);
    assert_eq!(figure(&plain, "seconds"), None);
    let chemical = player().skill(Skill::ChemicalLumps).lists(ItemList::STOCK, "dust@1:50");
    let chemical = chemical.owns(Machine::Mixer, 2).lists(ItemList::SECONDS, "lump@1:2,lump@2:6");
    let report = chemical.factory().dust(1, 3, 5.0).unwrap();
    assert_figures(&report, &[("dust-needed", 80.0), ("seconds", 35.0)]);
    assert_figures(&report, &both);
    assert_notes(&report, "would give 3 of T3");
    assert_eq!(figure(&chemical.factory().dust(1, 4, 5.0).unwrap(), "seconds"), None);
    assert_figures(
        &player().factory().dust(1, 10, 1e6).unwrap(),
        &[("dust-needed", 134_217_728e6)],
    );
    assert_error(player().factory().dust(2, 2, 1.0), FactoryError::SameTier(2));
    assert_out_of_range(player().factory().dust(0, 2, 1.0), Limits::whole("The tier", 1.0, 10.0));
}

#[test]
fn the_rounds_of_mixing_match_doing_it() {
    for (count, start) in (1..40).flat_map(|count| [1, 2, 5].map(|start| (count, start))) {
        let (mut held, mut rounds) = (start, 0);
        while held < start + count {
            (held, rounds) = (2 * held, rounds + 1);
        }
        let player = player().lists(ItemList::STOCK, &format!("dust@2:{start}"));
        let report = player.factory().dust(1, 2, count.into()).unwrap();
        assert_eq!(report.tables[0].rows[0][3], rounds.to_string());
    }
}

#[test]
fn spare_dust_of_the_tiers_between_lowers_the_need() {
    let player = player().lists(ItemList::STOCK, "dust@2:3");
    let notes = |from, to, count| player.factory().dust(from, to, count).unwrap().notes.concat();
    assert!(notes(1, 3, 5.0).contains("between, it takes 296 "));
    assert!(notes(3, 1, 17.0).contains("between, it takes 1 "));
    assert!(!notes(1, 2, 5.0).contains("between"));
}

#[test]
fn dust_goes_down_at_one_to_four_in_whole_batches() {
    // 2 of T3 at 8 s give 8 of T2, of which 5 at 6 s give 20 of T1.
    let report = player().factory().dust(3, 1, 17.0).unwrap();
    assert_figures(&report, &[("dust-needed", 2.0), ("seconds", 46.0)]);
    assert_eq!(report.tables[0].rows[0], ["T3 to T2", "2", "8", "3", "16 s"]);
}

fn refine(player: &Player, tier: u8, shards: Option<f64>) -> Report {
    player.factory().refining(Refine { tier, shards }).unwrap()
}

#[test]
fn each_ore_starts_at_its_breakpoint_and_needs_its_kinds() {
    let sizes = [13, 165, 982, 5224, 26_920, 137_813, 707_793, 3_662_531, 19_131_555, 100_964_072];
    for (tier, size) in (1..).zip(sizes.map(f64::from)) {
        let reached = f64::from(tier);
        let report = refine(&player(), tier, Some(size));
        assert_figures(
            &report,
            &[("shards", size), ("seconds", 5.0 * size), ("tier-reached", reached)],
        );
        assert_figures(
            &refine(&player(), tier, Some(size - 1.0)),
            &[("tier-reached", reached - 1.0)],
        );
    }
    let few = player().reads(Reading::SHARD_KINDS, 3.0);
    assert_figures(&refine(&few, 3, Some(1e9)), &[("tier-reached", 3.0)]);
    assert_error(
        few.factory().refining(Refine { tier: 4, shards: None }),
        FactoryError::TooFewKinds { tier: 4, kinds: 3 },
    );
}

#[test]
fn an_equal_split_reaches_the_breakpoint_with_the_kinds_at_hand() {
    assert_figures(&refine(&player(), 4, None), &[("shards-each", 1306.0)]);
    let many = player().reads(Reading::SHARD_KINDS, 5.0);
    assert_figures(&refine(&many, 4, None), &[("shards-each", 1045.0)]);
}

#[test]
fn belts_skills_and_the_boost_speed_up_refining() {
    let quick = player().skill(Skill::AdvancedRefining).owns(Machine::Belt, 3).boost(2.5);
    let report = refine(&quick, 2, None);
    assert_figures(&report, &[("seconds", 16.5)]);
    assert_eq!(figure(&report, "ore"), None);
    let rich = quick.lists(ItemList::ORE_YIELD, "ore@2:11").skill(Skill::MoreOres);
    assert_figures(&refine(&rich, 2, None), &[("ore", 22.0), ("ore-an-hour", 4800.0)]);
    // 13 × 5 s, then 165 × 2.5 s, then 982 × 1.25 s.
    assert_notes(
        &refine(&player(), 3, None),
        "up to T2 on the way cuts all the refining to 28 min 25 s",
    );
}

#[test]
fn town_perks_speed_up_machines_and_refining() {
    let perks =
        || player().reads(Reading::PROCESSING_PERK, 180.0).reads(Reading::REFINING_PERK, 25.0);
    assert_figures(&refine(&perks(), 2, None), &[("seconds", 825.0 / 1.25)]);
    assert_figures(&refine(&perks().owns(Machine::Belt, 1), 2, None), &[("seconds", 412.5 / 3.5)]);
    let seconds = |player: Player| {
        figure(&player.factory().plan(&super::want("chip@2")).unwrap().report, "bottleneck-seconds")
            .unwrap()
    };
    assert_close(seconds(perks()), seconds(player()) / 2.8);
}

#[test]
fn producers_earn_the_wikis_rates() {
    for (name, t4, t5) in [
        ("town", 2.5e12, 1e20),
        ("power-plant", 1.5625e10, 1.25e18),
        ("mine", 1.04167e11, 8.3333e18),
        ("factory", 8.3333e10, 6.6667e18),
        ("headquarters", 1.6667e10, 1.3333e18),
        ("arcade", 1.25e8, 1e16),
        ("laboratory", 3.125e10, 2.5e18),
        ("shipyard", 1.25e8, 1e16),
        ("trading-post", 2.0833e9, 1.6667e17),
        ("workshop", 2.5e11, 2e19),
        ("museum", 2.8333e8, 2.2222e16),
        ("construction-firm", 2.0833e11, 1.6667e19),
        ("statue-of-cubos", 5e7, 4e15),
    ] {
        let low = if name == "town" { [0.25, 150.0, 3e5] } else { [0.02, 10.0, 27_500.0] };
        for (tier, rate) in (1..).zip(low.into_iter().chain([t4, t5])) {
            let player = player().lists(ItemList::PRODUCERS, &format!("T{tier} {name} producer"));
            assert_figures(
                &player.factory().producers(0.0).unwrap(),
                &[(&format!("{name}-a-second"), rate)],
            );
        }
    }
}

#[test]
fn producer_bonuses_multiply_and_battle_spares_exotic_gems() {
    let grid = "producer.town@2:3,producer.gems,producer.exoticgems,pumpkin.producer";
    let player = (player().lists(ItemList::PRODUCERS, grid).boost(2.0))
        .skill(Skill::FullCapacity)
        .skill(Skill::BattleProducers)
        .reads(Reading::OTHER_TYPES, 1.0)
        .reads(Reading::TRADING_BONUS, 5.0);
    // 1.1 × 5 × 2, and × 3 after 200 s.
    let report = player.factory().producers(200.0).unwrap();
    let rates =
        [("town-a-second", 14_850.0), ("gems-a-second", 33_000.0), ("exotic-gems-a-second", 0.011)];
    assert_figures(&report, &rates);
    assert_eq!(figure(&report, "pumpkin-a-second"), None);
    let player = player.reads(Reading::PUMPKIN_RATE, 2.0);
    assert_figures(&player.factory().producers(0.0).unwrap(), &[("pumpkin-a-second", 22.0)]);
    assert_error(
        player.lists(ItemList::PRODUCERS, "chip").factory().producers(0.0),
        FactoryError::NotAProducer(item("chip")),
    );
}

#[test]
fn the_shop_is_unknown_until_entered_and_follows_infinite_rubber() {
    let shop = |player: &Player, name, count| player.factory().shop(item(name), count).unwrap();
    assert!(shop(&player(), "rubber", 100.0).figures.iter().all(|figure| figure.value.is_none()));
    let plain = (player().lists(ItemList::SHOP_PRICE, "rubber:3,ingot:7"))
        .lists(ItemList::SHOP_LIMIT, "rubber:10,ingot:20")
        .lists(ItemList::SHOP_REFILL, "rubber:6,ingot:8");
    let expected = [("shop-cost", 300.0), ("shop-seconds", 540.0), ("shop-full-seconds", 60.0)];
    assert_figures(&shop(&plain, "rubber", 100.0), &expected);
    let skilled = plain.skill(Skill::InfiniteRubber);
    assert_figures(
        &shop(&skilled, "rubber", 100.0),
        &[("shop-limit", 20.0), ("shop-seconds", 8.0)],
    );
    assert_figures(
        &shop(&skilled, "ingot", 40.0),
        &[("shop-seconds", 0.0), ("shop-an-hour", 900.0)],
    );
    assert_figures(&shop(&skilled.boost(4.0), "ingot", 100.0), &[("shop-seconds", 60.0)]);
}

#[test]
fn a_scan_costs_its_tiers_price_after_those_of_its_ingredients() {
    let prices = [100e9, 100e12, 100e15, 100e18, 100e21, 100e24, 100e27, 100e30, 100e33, 100e36];
    for (tier, (price, quantity)) in
        (1..).zip(prices.into_iter().zip([100, 50, 30, 25, 20, 15, 10, 10, 10, 5]))
    {
        let scans = player().factory().scans(item(&format!("ore@{tier}"))).unwrap();
        assert_eq!(scans.items, want(&format!("ore@{tier}:{quantity}")));
        assert_figures(&scans.report, &[("scan-cost", price)]);
    }
    // Ore, dust, ingot, plate, circuit plate, cable and circuit wire at two tiers, and the chip.
    let chip = player().factory().scans(item("chip")).unwrap();
    assert_figures(&chip.report, &[("scans", 15.0), ("scan-cost", 8e11 + 7e14)]);
    let partly = player().lists(ItemList::SCANNED, "plate.circuit@1,plate.circuit@2,circuit@1");
    let scans = partly.factory().scans(item("chip")).unwrap();
    assert_eq!(scans.items, want("cable@2:50,circuit@2:50,chip:100"));
    assert_figures(&scans.report, &[("scan-dust", 450.0)]);
    assert_figures(&partly.factory().scans(item("ingot")).unwrap().report, &[("scan-cost", 0.0)]);
}

#[test]
fn trees_grow_for_a_week_and_match_a_count_by_the_second() {
    let trees = |player: &Player, hours_grown, rubber| {
        player.factory().trees(TreeFarm { hours_grown, rubber })
    };
    let unknown = trees(&player(), 0.0, 100.0).unwrap();
    assert_figures(&unknown, &[("growing-seconds", 7.0 * 86_400.0)]);
    assert_eq!(figure(&unknown, "tree-seconds"), None);
    let young = player().reads(Reading::TREES, 2.0).reads(Reading::TREE_RATE, 0.5);
    assert!(trees(&young, 1.0, 120.0).unwrap().answer.contains("at most 2 min"));
    assert_figures(&trees(&young, 500.0, 120.0).unwrap(), &[("tree-seconds", 120.0)]);
    let known = young.reads(Reading::GROWN_RATE, 2.0);
    for rubber in [10.0, 5000.0, 18_000.0, 50_000.0] {
        let (mut made, mut seconds) = (0.0, 0.0_f64);
        while made < rubber {
            made += 1.0 + 3.0 * ((seconds + 0.5) / 7200.0).min(1.0);
            seconds += 1.0;
        }
        let exact = figure(&trees(&known, 166.0, rubber).unwrap(), "tree-seconds").unwrap();
        assert!((exact - seconds).abs() <= 1.0, "{exact} against {seconds}");
    }
    assert_error(
        trees(&known.reads(Reading::GROWN_RATE, 0.1), 1.0, 1.0),
        FactoryError::ShrinkingTree,
    );
}

#[test]
fn fabricating_costs_four_times_the_mass_and_dissolving_gives_half() {
    let ask = |player: &Player, name, stored| {
        player.factory().fabricator(item(name), 10.0, stored).unwrap()
    };
    assert!(ask(&player(), "chip", 0.0).figures.iter().all(|figure| figure.value.is_none()));
    let player = (player().lists(ItemList::MASS, "chip:30,ore@1:8"))
        .reads(Reading::FABRICATING, 6.0)
        .reads(Reading::DISSOLVING, 3.0)
        .reads(Reading::MASS_PRODUCTION, 2.0)
        .reads(Reading::MASS_CAPACITY, 500.0);
    let report = ask(&player, "chip", 200.0);
    assert_figures(&report, &[("fabricating-mass", 1200.0), ("fabricating-seconds", 200.0)]);
    assert_figures(
        &report,
        &[("dissolving-mass", 150.0), ("dissolving-seconds", 50.0), ("mass-seconds", 500.0)],
    );
    assert_notes(&report, "pays for 4 at a time");
    // An ingot is half an ore, which is why smelting the ore loses half.
    assert_figures(&ask(&player, "ingot", 0.0), &[("item-mass", 4.0)]);
    assert_eq!(figure(&ask(&player, "motor", 0.0), "item-mass"), None);
    let whole = player.reads(Reading::DISSOLVED_SHARE, 100.0);
    assert_figures(&ask(&whole, "chip", 0.0), &[("dissolving-mass", 300.0)]);
    let boosted = [("fabricating-seconds", 50.0), ("mass-seconds", 150.0)];
    assert_figures(&ask(&whole.boost(4.0), "chip", 0.0), &boosted);
}
