//! The player's stats, from what they have entered, their runs and their levels.

use std::{fmt, str::FromStr, sync::Arc};

use super::{Mode, Stat, ValueError};
use crate::{
    Named,
    text::excerpt,
    tower::{Account, Combat, Rules, RunKind, RunLog, TowerError, suffixes},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum StatSource {
    /// By hand, or by an import.
    Entered,
    Runs,
    Levels,
    /// The sources' value for one that is blank.
    Usual,
}

/// Values are as they are written, with percentages as percentages.
#[derive(Debug, Clone, PartialEq)]
pub struct StatSheet {
    pub mode: Mode,
    /// The part of the runs' damage that came from the six sources.
    pub modelled_damage: Option<f64>,
    /// Whether runs of the other kind stand in for this one's.
    pub borrows_runs: bool,
    rules: Arc<Rules>,
    values: Vec<Option<(f64, StatSource)>>,
}

impl StatSheet {
    pub fn new(account: &Account, mode: Mode) -> Self {
        let entered = |stat: &Stat| Some((account.stat(*stat)?, StatSource::Entered));
        let log = RunLog::of(account);
        let [farming, tournaments] = [RunKind::Farming, RunKind::Tournament].map(|kind| {
            Vec::from_iter(log.with_combat(kind).into_iter().filter_map(|run| run.combat.as_ref()))
        });
        let (own, others) =
            if mode == Mode::Tournament { (tournaments, farming) } else { (farming, tournaments) };
        let mut sheet = Self {
            mode,
            modelled_damage: None,
            borrows_runs: own.is_empty() && !others.is_empty(),
            rules: account.rules(),
            values: Stat::all().iter().map(entered).collect(),
        };
        for &stat in Stat::all() {
            sheet.fill(stat, stat.row().usual, StatSource::Usual);
        }
        let has_shares = Stat::SHARES.iter().any(|share| sheet.get(*share).is_some());
        for share in Stat::SHARES.into_iter().filter(|_| has_shares) {
            sheet.fill(share, Some(0.0), StatSource::Usual);
        }
        sheet.fill_from_runs(if own.is_empty() { &others } else { &own }, has_shares);
        sheet.fill_from_levels();
        sheet
    }

    fn fill(&mut self, stat: Stat, value: Option<f64>, source: StatSource) {
        let slot = &mut self.values[stat as usize];
        *slot = slot.or(value.map(|value| (value, source)));
    }

    fn fill_from_runs(&mut self, runs: &[&Combat], has_shares: bool) {
        let mean = |of: &dyn Fn(&Combat) -> Option<f64>| {
            let values = Vec::from_iter(runs.iter().filter_map(|run| of(run)));
            (!values.is_empty()).then(|| values.iter().sum::<f64>() / values.len() as f64)
        };
        self.modelled_damage = mean(&Combat::modelled_damage).filter(|_| !has_shares);
        let wave = self.get(Stat::WaveSeconds).expect("it has a usual value");
        let shares = Stat::SHARES.into_iter().enumerate();
        let measured = shares.map(|(at, stat)| (stat, mean(&|run| Some(100.0 * run.share(at)))));
        let measured = measured.chain([
            (Stat::KillsPerSecond, mean(&|run| run.a_second(run.enemies))),
            (Stat::ElitesPerWave, mean(&|run| Some(wave * run.a_second(run.elites)?))),
            (Stat::BossesPerWave, mean(&|run| Some(wave * run.a_second(run.bosses)?))),
            (Stat::PoisonedShare, mean(&|run| Some(100.0 * run.an_enemy(run.poisoned)?))),
            (Stat::InHoleShare, mean(&|run| Some(100.0 * run.an_enemy(run.in_holes)?))),
            (Stat::OrbHits, mean(&|run| run.an_enemy(run.orb_hits))),
        ]);
        for (stat, value) in measured {
            let is_possible = |value: &f64| stat.limits().check(*value).is_ok();
            self.fill(stat, value.filter(is_possible), StatSource::Runs);
        }
    }

    fn fill_from_levels(&mut self) {
        for bare in &self.rules.clone().value_rules.bare_values {
            self.fill(bare.stat, bare.value(|stat| self.get(stat)), StatSource::Levels);
        }
    }

    /// With a made-up value in every blank. No answer may rest on it.
    pub(super) fn with_typical(mut self) -> Self {
        for &stat in Stat::all() {
            self.fill(stat, stat.row().typical, StatSource::Usual);
        }
        self.fill_from_levels();
        self
    }

    pub fn get(&self, stat: Stat) -> Option<f64> {
        self.values[stat as usize].map(|(value, _)| value)
    }

    pub fn source(&self, stat: Stat) -> Option<StatSource> {
        self.values[stat as usize].map(|(_, source)| source)
    }

    /// Tournaments have no perks, so they have a Defense % of their own.
    pub(super) fn standing_for(&self, stat: Stat) -> Stat {
        match (stat, self.mode) {
            (Stat::Defense, Mode::Tournament) => Stat::TournamentDefense,
            _ => stat,
        }
    }

    /// What the player must enter for a blank stat to have a value.
    pub(super) fn to_ask(&self, stat: Stat) -> Vec<Stat> {
        match self.rules.value_rules.bare_values.iter().find(|bare| bare.stat == stat) {
            Some(bare) => bare.inputs().filter(|input| self.get(*input).is_none()).collect(),
            None => vec![self.standing_for(stat)],
        }
    }

    pub(super) fn check(&self) -> Result<(), TowerError> {
        for &stat in Stat::all().iter().filter(|s| self.source(**s) == Some(StatSource::Entered)) {
            stat.limits().check_if_known(self.get(stat))?;
        }
        match Stat::SHARES.iter().all(|share| self.get(*share) == Some(0.0)) {
            true => Err(ValueError::NoDamage.into()),
            false => Ok(()),
        }
    }
}

/// Stats as an address writes them: `crit-chance:93,crit-factor:65.8`.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct StatList(pub Vec<(Stat, f64)>);

impl FromStr for StatList {
    type Err = TowerError;

    fn from_str(text: &str) -> Result<Self, TowerError> {
        let read = |item: &str| {
            let (name, value) =
                item.split_once(':').ok_or_else(|| ValueError::NotAStat(excerpt(item)))?;
            let stat = Stat::read_among_many(name)?;
            Ok((stat, suffixes().read(value, stat.limits())?))
        };
        let items = text.split(',').map(str::trim).filter(|item| !item.is_empty());
        items.map(read).collect::<Result<_, _>>().map(Self)
    }
}

impl fmt::Display for StatList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let item = |(stat, value): &(Stat, f64)| {
            format!("{}:{}", stat.slug(), suffixes().exact(*value).replace(',', ""))
        };
        f.write_str(&Vec::from_iter(self.0.iter().map(item)).join(","))
    }
}

impl Account {
    /// As it was entered.
    pub fn stat(&self, stat: Stat) -> Option<f64> {
        self.readings.get(stat.slug())
    }

    pub fn set_stat(&mut self, stat: Stat, value: Option<f64>) {
        self.readings.set(stat.slug(), value);
    }

    pub fn stats(&self) -> StatList {
        StatList(Stat::all().iter().filter_map(|stat| Some((*stat, self.stat(*stat)?))).collect())
    }

    /// Other stats stay, but shares come as a set.
    pub fn enter_stats(&mut self, StatList(stats): StatList) {
        if stats.iter().any(|(stat, _)| Stat::SHARES.contains(stat)) {
            Stat::SHARES.into_iter().for_each(|share| self.set_stat(share, None));
        }
        stats.into_iter().for_each(|(stat, value)| self.set_stat(stat, Some(value)));
    }
}
