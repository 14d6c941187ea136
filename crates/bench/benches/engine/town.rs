//! The rest of The Perfect Tower II's town.

use towerwright_engine::{Job, Named, tpt2};

use crate::measure;

/// The longest session, and every building from nothing.
fn town() {
    use tpt2::town::{Building, Construction, ContractPlan, Ledger, Order, Town};
    measure("town-contracts", || {
        ContractPlan::cheapest(1000.0, 30.0).expect("the limit").in_words()
    });
    let whole =
        |&building: &Building| Order { building, from: None, to: building.tiers().max() as u8 };
    let orders: Vec<Order> = Building::all().iter().map(whole).collect();
    measure("town-construction", || {
        let plan = Construction::plan(&orders, Some(60.0), &Town::default(), &Ledger::default());
        format!("{} projects", plan.expect("sound orders").bill.purchases.len())
    });
}

fn factory() {
    use tpt2::factory::{Factory, Item};
    let account = tpt2::Account::default().with_sample();
    let factory = Factory::new(&account.factory, &account.town).expect("the sample");
    let plan = |wanted: &[(Item, f64)]| factory.plan(wanted).expect("counts within the limit");
    let dust = |item: &Item| plan(&[(*item, 1.0)]).raw.iter().map(|raw| raw.1).sum::<f64>() as u64;
    let costliest = Item::all().iter().copied().max_by_key(dust).expect("items");
    measure("factory-1000-costliest", || {
        format!("{}: {} steps", costliest.name(), plan(&[(costliest, 1000.0)]).steps.len())
    });
    let everything: Vec<_> = Item::all().iter().map(|item| (*item, 1000.0)).collect();
    measure("factory-1000-of-everything", || format!("{} steps", plan(&everything).steps.len()));
}

fn specializations() {
    use tpt2::{
        asteroids::Drill,
        dyson::Sphere,
        endless::{Run, SkipSoftware},
        farming::Stop,
        town::Town,
    };

    let mut town = Town::default();
    town.military_tier = 6;
    for (name, rings, budget) in [("dyson-first-ring", 0, 1e18), ("dyson-every-upgrade", 8, 1e45)] {
        let sphere = Sphere { rings, ..Sphere::default() };
        measure(name, || sphere.plan(&town, budget).expect("a plan").steps.join(" "));
    }
    let (tiles_left, tile_price) = (Some(200), None);
    let drill = Drill {
        distance: 30.0,
        power_percent: 500.0,
        check_in_minutes: 60.0,
        tiles_left,
        tile_price,
    };
    measure("asteroid-200-tiles", || drill.plan(&town).expect("a plan").best.tiles);
    let run = Run {
        target: Stop::wave(2_000_000_000),
        record: Stop::wave(1_000_000_000),
        software: vec![SkipSoftware::CriticalWavejump, SkipSoftware::WaveMomentum],
        waves_a_change: 1.0,
        kills: None,
        seconds_a_change: None,
    };
    measure("endless-climb", || run.climb().expect("a climb").mean);
    measure("endless-every-effect", || run.effects().expect("a climb").len());
}

fn power_plant() {
    use tpt2::{
        power::{Conditions, Search, Simulation},
        town::{Building, Town},
    };

    for tier in 1..=6 {
        let mut town = Town::default();
        town.set_tier(Building::PowerPlant, Some(tier));
        let mut search = Search::new(Conditions::new(&town));
        let bound = search.bound().expect("a built plant").power;
        measure(&format!("power-search-tier-{tier}"), || {
            let power = search.start().finish().power;
            format!("{power} a tick, {:.1}% of the bound", 100.0 * power / bound)
        });
        if tier == 6 {
            search.slices = 100;
            let layout = search.start().finish().layout;
            measure("power-full-grid", || {
                let run =
                    Simulation::new(&layout, &search.conditions, 0.0).expect("a legal layout");
                format!("{} stages of fuel running out", run.stages.len())
            });
        }
    }
}

pub fn all() {
    town();
    factory();
    specializations();
    power_plant();
}
