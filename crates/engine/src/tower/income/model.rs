//! Income from the game's rules and the player's habits.

use super::{Habit, IncomeSource, Loot, tables::Tier};
use crate::{
    Caveat,
    amount::{decimal, percent},
    tower::{Account, Lab, Rules, Run, RunKind, RunLog, TowerError},
};

pub(super) const EXAMPLE: Caveat = Caveat {
    label: "income: example values",
    detail: "Some of the income's inputs are still examples. The Income page marks each one.",
};
pub(super) const PAUSE: Caveat = Caveat {
    label: "drop pause: disputed",
    detail: "Sources differ on whether the pause after a module drop also stops reroll shards. It matters \
             only where bosses come faster than the pause ends, and is a setting.",
};
const FLEETS: Caveat = Caveat {
    label: "fleets: single-source",
    detail: "When fleets come and what they drop rests on one source.",
};
const FETCH: Caveat = Caveat {
    label: "Fetch: single-source",
    detail: "Fetch's odds rest on one source. Its reroll find is disputed: half a boss's, which fits a real \
             account, or all of it. Daily caps are applied to the mean, which flatters a player near them.",
};
const MASTERIES: Caveat = Caveat {
    label: "masteries: partly unknown",
    detail: "How many reroll shards an elite drops with the Cash mastery is unknown, so it is yours to enter. \
             A package's common is taken to ignore the pause after a module.",
};
const MISSIONS: Caveat = Caveat {
    label: "mission gems: single-source",
    detail: "The gems from missions and their weekly boxes rest on one source. The boxes count only once \
             you open them all, as their single prizes are unknown.",
};

pub(super) struct Model<'a> {
    pub(super) rules: &'a Rules,
    pub(super) account: &'a Account,
    pub(super) log: RunLog<'a>,
    /// Those that count.
    pub(super) farming_runs: Vec<&'a Run>,
    pub(super) assumed: Vec<Habit>,
    pub(super) working: Vec<String>,
    pub(super) caveats: Vec<Caveat>,
}

impl<'a> Model<'a> {
    pub(super) fn new(rules: &'a Rules, account: &'a Account) -> Result<Self, TowerError> {
        account.routine.check(rules)?;
        let log = RunLog::of(account);
        let farming_runs = log.counted(RunKind::Farming);
        Ok(Self {
            rules,
            account,
            log,
            farming_runs,
            assumed: Vec::new(),
            working: Vec::new(),
            caveats: Vec::new(),
        })
    }

    pub(super) fn add_caveat(&mut self, caveat: Caveat) {
        if !self.caveats.contains(&caveat) {
            self.caveats.push(caveat);
        }
    }

    /// Reads a habit, and notes it if that is only an example.
    pub(super) fn habit(&mut self, habit: Habit) -> f64 {
        if habit.example().is_some() {
            self.note_if_missing(habit);
        }
        self.account.habit(self.rules, habit)
    }

    pub(super) fn note_if_missing(&mut self, habit: Habit) {
        if !self.account.routine.has(habit) && !self.assumed.contains(&habit) {
            self.assumed.push(habit);
            self.add_caveat(EXAMPLE);
        }
    }

    fn lab(&self, slug: &str) -> f64 {
        self.account.lab(Lab::listed(slug)).into()
    }

    /// A tier newer than our tables counts as the last that they have.
    fn tier(&self, tier: u32) -> &'a Tier {
        let tiers = &self.rules.income_rules.tiers;
        &tiers[(tier as usize).clamp(1, tiers.len()) - 1]
    }

    /// Skipped waves bring no boss.
    pub(super) fn bosses_in(&mut self, tier: u32, waves: u32) -> f64 {
        f64::from(waves / self.tier(tier).waves_per_boss)
            * (1.0 - self.habit(Habit::Skipped) / 100.0)
    }

    /// The mean from one boss. After a module, the bosses within the pause drop none.
    pub(super) fn boss(&mut self, tier: u32, in_tournament: bool) -> Loot {
        let (drops, tier) = (self.rules.boss_drops(), self.tier(tier));
        let chance = |base: f64, lab| {
            (base + self.rules.income_rules.drop_lab_percent * self.lab(lab)) / 100.0
        };
        let common = chance(drops.common_percent, "common-drop-chance");
        let rare = chance(drops.rare_percent, "rare-drop-chance");
        let pause =
            if in_tournament { drops.tournament_cooldown_waves } else { drops.cooldown_waves };
        let paused = f64::from(pause / tier.waves_per_boss);
        let able = 1.0 / (1.0 + (common + rare) * paused);
        if paused > 0.0 {
            self.add_caveat(PAUSE);
        }
        let amount = tier.boss_reroll_shards + self.lab("reroll-shards");
        let paying = if self.habit(Habit::PauseStopsRerolls) > 0.0 { able } else { 1.0 };
        let reroll_shards = drops.reroll_shard_percent / 100.0 * amount * paying;
        Loot { reroll_shards, commons: common * able, rares: rare * able, ..Loot::default() }
    }

    /// The mean from the fleets of one run.
    pub(super) fn fleets(&mut self, tier: u32, waves: u32) -> Loot {
        let income_rules = &self.rules.income_rules;
        let Some(fleets) =
            self.tier(tier).fleets.as_ref().filter(|fleets| waves >= fleets.first_wave)
        else {
            return Loot::default();
        };
        self.add_caveat(FLEETS);
        let rerolls = income_rules.fleet_reroll_chance;
        let spawn = |wave| Loot {
            reroll_shards: rerolls * fleets.reroll_shards,
            ..Loot::of_shards((1.0 - rerolls) * income_rules.fleet_shards_at(wave))
        };
        let spawns = (fleets.first_wave..=waves).step_by(fleets.every_waves as usize);
        spawns.map(spawn).sum::<Loot>()
            * fleets.per_spawn.unwrap_or_else(|| self.habit(Habit::FleetsPerSpawn))
    }

    /// A day's mean from Guardian Fetch.
    pub(super) fn fetch(&mut self, tier: u32) -> Loot {
        let (income_rules, finds) = (&self.rules.income_rules, self.habit(Habit::FetchFinds));
        if finds == 0.0 {
            return Loot::default();
        }
        self.add_caveat(FETCH);
        let found = |find: super::tables::Find| (finds * find.chance).min(find.daily_cap);
        let rerolls = self.tier(tier).boss_reroll_shards * self.habit(Habit::FetchRerolls) / 100.0;
        Loot {
            reroll_shards: found(income_rules.fetch_rerolls) * rerolls,
            commons: found(income_rules.fetch_commons),
            rares: found(income_rules.fetch_rares),
            gems: found(income_rules.fetch_gems),
            ..Loot::of_shards(
                4.0 * found(income_rules.fetch_shards) * self.habit(Habit::FetchShards),
            )
        }
    }

    /// The mean from one run. A report may count these drops already, so measured runs get none added.
    fn masteries(&mut self) -> Loot {
        let mut drops = |mastery, needs: &[Habit]| {
            let Some(level) = self.account.routine.get(mastery) else { return 0.0 };
            let chance = self.rules.income_rules.mastery_percent * (level + 1.0) / 100.0;
            self.add_caveat(MASTERIES);
            needs.iter().for_each(|habit| self.note_if_missing(*habit));
            needs.iter().fold(chance, |drops, habit| drops * self.habit(*habit))
        };
        Loot {
            commons: drops(Habit::PackageMastery, &[Habit::Packages]),
            reroll_shards: drops(Habit::CashMastery, &[Habit::Elites, Habit::EliteRerolls]),
            ..Loot::default()
        }
    }

    pub(super) fn ads(&mut self) -> IncomeSource {
        let gems = self.habit(Habit::Ads) * self.rules.income_rules.ad_gems;
        modelled("Ads", Loot { gems, ..Loot::default() })
    }

    pub(super) fn farming(&mut self) -> Vec<IncomeSource> {
        let (tier, waves) = (self.habit(Habit::Tier) as u32, self.habit(Habit::Waves) as u32);
        let runs = self.habit(Habit::Hours) / self.habit(Habit::RunHours);
        let (bosses, boss) = (self.bosses_in(tier, waves), self.boss(tier, false));
        self.working.push(format!(
            "You finish {} runs a day, of {} bosses each. With your labs a tier {tier} boss drops {} reroll \
             shards on average, a common {} of the time and a rare {}.",
            decimal(runs, 2),
            decimal(bosses, 0),
            decimal(boss.reroll_shards, 2),
            percent(boss.commons),
            percent(boss.rares),
        ));
        vec![
            modelled("Runs", Loot { coins: runs * self.habit(Habit::Coins), ..Loot::default() }),
            modelled("Bosses", boss * bosses * runs),
            modelled("Fleets", self.fleets(tier, waves) * runs),
            modelled("Masteries", self.masteries() * runs),
            modelled("Guardian Fetch", self.fetch(tier)),
            self.ads(),
        ]
    }

    pub(super) fn tournaments(&mut self) -> IncomeSource {
        let a_day = self.habit(Habit::Tournaments) / 7.0;
        let mut each = Loot::default();
        if a_day > 0.0 {
            let (tier, waves) =
                (self.habit(Habit::TournamentTier) as u32, self.habit(Habit::TournamentWaves));
            each = self.boss(tier, true) * self.bosses_in(tier, waves as u32);
            self.working.push(format!(
                "Tournament bosses count as tier {tier}'s, with a pause of {} waves after a module. Prizes are \
                 not counted.",
                self.rules.boss_drops().tournament_cooldown_waves,
            ));
        }
        modelled("Tournament bosses", each * a_day)
    }

    /// What no battle report shows.
    pub(super) fn outside_runs(&mut self) -> Vec<IncomeSource> {
        let (income_rules, missions) = (&self.rules.income_rules, self.habit(Habit::Missions));
        let tier = self.habit(Habit::HighestTier) as u32;
        let shards = self.tier(tier).mission_shards + self.lab("daily-mission-shards");
        let (box_gems, box_missions) = income_rules.mission_boxes;
        let boxes = if missions * 7.0 >= box_missions { box_gems / 7.0 } else { 0.0 };
        if missions > 0.0 {
            self.add_caveat(MISSIONS);
            self.working.push(format!(
                "At tier {tier} a mission pays {shards} shards of a random type and {} gems.",
                income_rules.mission_gems,
            ));
        }
        let gems = missions * income_rules.mission_gems + boxes;
        let shop = Loot {
            reroll_shards: self.habit(Habit::ShopRerolls),
            ..Loot::of_shards(self.habit(Habit::ShopShards))
        };
        vec![
            modelled("Missions", Loot { gems, ..Loot::of_shards(missions * shards) }),
            modelled("Shops", shop * (1.0 / 7.0)),
            modelled(
                "Free and other gems",
                Loot {
                    gems: income_rules.free_gems + self.habit(Habit::OtherGems),
                    ..Loot::default()
                },
            ),
        ]
    }
}

pub(super) fn modelled(name: &'static str, a_day: Loot) -> IncomeSource {
    IncomeSource { name, is_measured: false, a_day }
}
