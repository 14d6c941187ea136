use towerwright_engine::{
    Named,
    tpt2::{
        Account, Module, Region, Rules, Unlock,
        farming::{Difficulty, Reach, Stop},
        today::{Blank, Task},
        town::Building,
    },
};

fn tasks(account: &Account) -> Vec<Task> {
    account.tasks(&Rules::with(&account.overrides).unwrap()).unwrap()
}

fn in_the_desert() -> Account {
    let mut account = Account::default();
    account.reach_up_to(
        Region::read("desert").unwrap(),
        Reach { difficulty: Difficulty::Hard, furthest: Stop::wave(50) },
    );
    account
}

#[test]
fn a_start_reaches_the_earlier_regions_and_owns_their_wave_goals_only() {
    let account = in_the_desert();
    assert_eq!(account.farmer.reach.len(), 2);
    for module in Module::all() {
        let is_met = match module.unlock() {
            Unlock::Start => true,
            Unlock::Wave { region, wave } => region.number() <= 2 && wave <= 50,
            _ => false,
        };
        assert_eq!(account.owned.has(*module), is_met, "{module}");
    }
}

#[test]
fn doing_the_tasks_ends_them_and_none_offers_what_is_owned_or_out_of_reach() {
    let mut account = Account::default();
    account.reach_up_to(
        Region::read("forest").unwrap(),
        Reach { difficulty: Difficulty::Easy, furthest: Stop::wave(5) },
    );
    account.maxed.set_tier(Some(1));
    account.town.set_tier(Building::Laboratory, Some(1));
    account.town.set_tier(Building::Workshop, Some(1));
    let (mut done, mut kinds) = (0, [false; 5]);
    while let Some(task) = tasks(&account).into_iter().find(|task| !matches!(task, Task::Ask(_))) {
        let (kind, won) = match task {
            Task::Farm(farm) => {
                assert!(account.farmer.reach[&farm.leg.region].furthest >= farm.leg.stop);
                (0, Vec::from_iter(farm.leg.hunt.chances.iter().map(|(module, _)| *module)))
            }
            Task::Max(max) => {
                assert!(max.modules.iter().all(|module| account.owned.has(*module)));
                account.maxed.set(&max.modules, true);
                (1, Vec::new())
            }
            Task::Push { region, wave, module } => {
                assert!(!account.owned.has(module));
                account.reach_wave(region, wave, module);
                (2, Vec::new())
            }
            Task::Experiment(prospect) => {
                assert!(
                    Some(prospect.experiment.tier()) <= account.town.tier(Building::Laboratory)
                );
                (3, vec![prospect.target.module])
            }
            Task::Build(build) => {
                account.town.set_tier(build.building, Some(build.tier));
                (4, Vec::new())
            }
            Task::Ask(_) => unreachable!(),
        };
        assert_eq!(account.missing(&won), won);
        account.owned.set(&won, true);
        (kinds[kind], done) = (true, done + 1);
        assert!(done < 200);
    }
    assert_eq!(kinds, [true; 5]);
}

#[test]
fn maxing_is_priced_level_by_level_and_a_higher_tier_starts_it_again() {
    let mut account = Account::default();
    assert!(tasks(&account).contains(&Task::Ask(Blank::ModuleTier)));
    let max = |account: &Account| {
        tasks(account)
            .into_iter()
            .find_map(|task| if let Task::Max(max) = task { Some(max) } else { None })
    };
    account.maxed.set_tier(Some(1));
    let first = max(&account).unwrap();
    let prices = Rules::with(&account.overrides).unwrap().prices;
    let cost = |module: &Module| {
        let levels = prices.tier_levels(*module, 1, account.high_tiers).unwrap();
        (1..=levels.cap).map(|level| f64::from(level) * levels.first_price).sum::<f64>()
    };
    assert_eq!(first.cost, Some(first.modules.iter().map(cost).sum()));
    account.maxed.set(&first.modules, true);
    assert_eq!(max(&account), None);
    account.maxed.set_tier(Some(3));
    assert_eq!(max(&account).map(|max| (max.modules, max.cost)), Some((first.modules, None)));
}
