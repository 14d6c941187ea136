//! An address, and each kind of value in it that has a grammar of its own.

use towerwright_engine::{
    Named, Overrides, Rulebook, Setting,
    tower::{
        self, Banner, DrawBatch, Edition, Effect, Goal, ModuleType, Rarity, Reroll, Sandbox,
        Script, Wish,
    },
    tpt2::{
        self,
        factory::{Factory, Item, ItemList},
        farming::{Difficulty, Farming, Stop},
        town::{Building, Construction, EnteredFigures, Ledger, Order, Town},
    },
    utd::{self, Fight, Relic, Rerolls, Trait, TraitCounts},
};
use towerwright_store::Address;

use crate::{harness::*, saves};

#[test]
fn address() {
    let samples = [
        "#/tower/planner?goal=astral-deliverance:ancestral,om-chip:epic:40&profile=none",
        "#/tpt2/blueprints/?code=q1Yq+Ti7/KL%3D&name=%E5%A1%94%20a%26b&code=&flag",
        "#/data",
    ];
    fuzz(300, &samples, &[words("%2 %25 %FF %00 account profile none")], |input| {
        let mut address = Address::parse(&input.text);
        let again = Address::parse(&address.to_string());
        assert!(again == address || address.is_too_long || again.is_too_long, "{again:?}");
        address.set("account", Some(input.text.clone()));
        let again = Address::parse(&address.to_string());
        assert!(
            again.is_too_long
                || again.ignores_profile() && again.get("account") == Some(&input.text)
        );
        Ok(())
    });
}

#[test]
fn goals() {
    let samples = [
        "astral-deliverance:ancestral",
        "Death Penalty:Mythic+:120:assist",
        "ad:ancestral-5:200/attack-speed:mythic/critical-factor:epic:any/attack-range:any/any-2",
    ];
    fuzz(60, &samples, &saves::tower_kinds(), |input| {
        let rules = Edition::Live.rules();
        let goal = Goal::read(rules, &input.text)?;
        assert_eq!(Goal::read(rules, &goal.to_string()).as_ref(), Ok(&goal));
        goal.check(rules)?;
        let mut account = saves::tower_sample();
        account.goals = vec![goal];
        account.check().unwrap();
        saves::plan(input, &account);
        Ok(())
    });
}

#[test]
fn wishes() {
    let samples = [
        "attack-speed:ancestral,critical-factor:epic",
        "Attack Speed,critical-factor:epic:any,attack-range:rare:any,critical-chance:any,any-2",
    ];
    let cannon = Effect::all().iter().filter(|effect| effect.module_type() == ModuleType::Cannon);
    let kinds = [cannon.map(|effect| effect.slug().to_owned()).collect(), slugs::<Rarity>()];
    fuzz(60, &samples, &kinds, |input| {
        let wish = Wish::read(&input.text, ',')?;
        assert_eq!(Wish::read(&wish.write(','), ',').as_ref(), Ok(&wish));
        let reroll =
            Reroll::new(Edition::Live.rules(), ModuleType::Cannon, Rarity::Ancestral, 5, wish);
        let advice = reroll.advice()?;
        input.finite(&(advice.mean, advice.stages, advice.working));
        Ok(())
    });
}

#[test]
fn simulator_moves() {
    let samples = [
        "50,auto-merge,merge:om-chip:epic,coins:1.5T,level:core:primary:x3,90,shatter-all:om-chip:epic",
    ];
    fuzz(40, &samples, &[slugs::<tower::Module>(), slugs::<Rarity>()], |input| {
        let moves: tower::Moves = input.text.parse()?;
        assert_eq!(moves.to_string().parse().as_ref(), Ok(&moves));
        Ok(())
    });
}

#[test]
fn practice_presses() {
    fuzz(
        40,
        &["roll:x3,lock:attack-speed,auto:legendary:critical-chance"],
        &[slugs::<Effect>()],
        |input| {
            let presses: tower::Presses = input.text.parse()?;
            assert_eq!(presses.to_string().parse().as_ref(), Ok(&presses));
            Ok(())
        },
    );
}

#[test]
fn simulator_batches() {
    let samples = ["50:standard:om-chip", "20:featured:astral-deliverance:om-chip:death-penalty"];
    fuzz(20, &samples, &[slugs::<tower::Module>(), slugs::<Banner>()], |input| {
        let batch = DrawBatch::read(&input.text)?;
        assert_eq!(DrawBatch::read(&batch.to_string()).as_ref(), Ok(&batch));
        let (rules, draws, batches) = (Edition::Live.rules(), batch.draws, vec![batch]);
        let script = Script {
            rules: rules.clone(),
            seed: 1,
            pity: 0,
            rare_pity: 0,
            epic_resets_rare_pity: false,
            batches,
        };
        let sandbox = Sandbox::new(&tower::Account::default(), &script)?;
        assert_eq!(sandbox.draws(), draws);
        input.finite(&sandbox.expected);
        Ok(())
    });
}

/// The samples hold the settings a few at a time and all together, as published and at both ends.
fn fuzz_overrides(cases: u32, rulebook: &Rulebook, check: fn(&Input) -> Outcome) {
    let tables = rulebook.tables().iter();
    // The cells of one long column are all alike.
    let settings: Vec<_> = tables.flat_map(|table| table.settings.iter().take(40)).collect();
    let sample = |some: &[&Setting], value: fn(&Setting) -> f64| {
        some.iter()
            .map(|setting| format!("{}:{:e}", setting.key, value(setting)))
            .collect::<Vec<_>>()
            .join(",")
    };
    let values: [fn(&Setting) -> f64; 3] = [
        |setting| setting.published,
        |setting| setting.limits.min(),
        |setting| setting.limits.max(),
    ];
    let groups = settings.chunks(12).chain([&settings[..]]);
    let samples: Vec<String> =
        groups.flat_map(|some| values.map(|value| sample(some, value))).collect();
    let samples: Vec<&str> = samples.iter().map(String::as_str).collect();
    fuzz(cases, &samples, &[settings.iter().map(|setting| setting.key.clone()).collect()], check);
}

fn overrides(rulebook: &Rulebook, input: &Input) -> Result<Overrides, Box<dyn std::error::Error>> {
    let overrides = rulebook.read(&input.text)?;
    assert_eq!(rulebook.read(&overrides.to_string()).as_ref(), Ok(&overrides));
    Ok(overrides)
}

#[test]
fn tower_overrides() {
    fuzz_overrides(8, tower::rulebook(), |input| {
        let mut account = saves::tower_sample();
        account.overrides = overrides(tower::rulebook(), input)?;
        if input.answer(account.check()).is_some() {
            saves::use_tower(input, &account);
        }
        Ok(())
    });
}

#[test]
fn tpt2_overrides() {
    fuzz_overrides(8, tpt2::rulebook(), |input| {
        let mut account = tpt2::Account::default().with_sample();
        account.overrides = overrides(tpt2::rulebook(), input)?;
        saves::use_tpt2(input, &account);
        Ok(())
    });
}

#[test]
fn utd_overrides() {
    fuzz_overrides(8, utd::rulebook(), |input| {
        let mut account = saves::utd_sample();
        account.overrides = overrides(utd::rulebook(), input)?;
        saves::use_utd(input, &account);
        Ok(())
    });
}

#[test]
fn stops() {
    fuzz(
        60,
        &["100", "wave 1.5K", "era-5", "Infinity 2"],
        &[words("wave era infinity")],
        |input| {
            let stop: Stop = input.text.parse()?;
            stop.check().unwrap();
            assert_eq!([stop.to_string().parse(), stop.in_words().parse()], [Ok(stop), Ok(stop)]);
            let (account, rules) =
                (tpt2::Account::default(), tpt2::Rules::with(&Overrides::default())?);
            let farming = Farming::new(&rules.drops, &account.farmer, &account.town).unwrap();
            input.answer(farming.chance("attack.fire".parse()?, Difficulty::read("insane")?, stop));
            Ok(())
        },
    );
}

#[test]
fn factory_lists() {
    let samples = ["chip@2:5,motor@1", "dust@1:1.5K, rubber:12, producer.town@2:3, dust@1"];
    fuzz(40, &samples, &[slugs::<Item>()], |input| {
        let mut account = tpt2::Account::default();
        for list in [
            ItemList::STOCK,
            ItemList::SECONDS,
            ItemList::PRODUCERS,
            ItemList::SHOP_PRICE,
            ItemList::MASS,
        ] {
            if let Some(counts) = input.answer(list.read(&input.text)) {
                assert_eq!(list.read(&ItemList::write(&counts)).as_ref(), Ok(&counts));
                account.factory.set_list(list, &counts);
            }
        }
        account.check().unwrap();
        let factory = Factory::new(&account.factory, &account.town).unwrap();
        input.answer(factory.producers(60.0));
        input.finite(&factory.plan(&ItemList::WANTED.read(&input.text)?)?);
        Ok(())
    });
}

#[test]
fn building_orders() {
    fuzz(60, &["workshop:8", "Power Plant:2-5"], &[slugs::<Building>()], |input| {
        let order: Order = input.text.parse()?;
        assert_eq!(order.to_string().parse(), Ok(order));
        input.finite(&Construction::plan(
            &[order],
            Some(60.0),
            &Town::default(),
            &Ledger::default(),
        )?);
        Ok(())
    });
}

#[test]
fn town_figures() {
    let samples = ["workshop-8-price:2.5M,workshop-8-minutes:90, workshop-7-price:0.125"];
    fuzz(60, &samples, &[], |input| {
        let entered: EnteredFigures = input.text.parse()?;
        assert_eq!(entered.to_string().parse().as_ref(), Ok(&entered));
        let ledger = Ledger { construction: entered, ..Ledger::default() };
        ledger.check().unwrap();
        input.answer(Construction::plan(
            &["workshop:8".parse()?],
            Some(60.0),
            &Town::default(),
            &ledger,
        ));
        Ok(())
    });
}

#[test]
fn trait_counts() {
    fuzz(60, &["astral:120,Ruler:400", "1,200", "20,wizard:3"], &[slugs::<Trait>()], |input| {
        let wanted = ["astral".parse()?, "ruler".parse()?];
        let pity = TraitCounts::read(&input.text, Rerolls::PITY, &wanted)?;
        let rerolls = Rerolls { pity, ..Rerolls::default() };
        let again = TraitCounts::read(&rerolls.pity.to_string(), Rerolls::PITY, &wanted);
        assert_eq!(again.as_ref(), Ok(&rerolls.pity));
        input.answer(utd::Rules::default().roll_for(&wanted, &rerolls).map(|needed| needed.report));
        Ok(())
    });
}

#[test]
fn relics() {
    let samples =
        ["top:sun-god:damage:15:1:spa:3:crit-rate:5", "Bottom:Ex Captain:SPA:1:3:dot:5.25%"];
    fuzz(60, &samples, &saves::utd_kinds(), |input| {
        let relic: Relic = input.text.parse()?;
        assert_eq!(relic.to_string().parse().as_ref(), Ok(&relic));
        let (rules, mut build) =
            (utd::Rules::default(), utd::Account::default().build("spade", None)?);
        input.finite(&rules.describe(&relic));
        input.answer(rules.upgrade_odds(&build, &Fight::default(), &relic, None));
        build.wear(vec![relic]);
        input.answer(rules.rate(&build, &Fight::default()));
        Ok(())
    });
}
