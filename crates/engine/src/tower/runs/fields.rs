//! From the values of one report, or of one row of a table, to a run.

use std::borrow::Cow;

use jiff::{Span, SpanTotal, Unit};

use super::{Combat, Finds, Run, RunFile, RunKind, combat::DAMAGE, labels::Field};
use crate::{
    Named,
    amount::{AmountError, Limits},
    dates::{DateOrder, WrittenDate},
    text::{excerpt, slug},
    tower::{LineError, PerType, sheet::yes_or_no, suffixes},
};

/// A bare number below this could be hours or minutes.
const LEAST_BARE_SECONDS: f64 = 1500.0;
const SHARDS: [Field; 4] =
    [Field::CannonShards, Field::ArmorShards, Field::GeneratorShards, Field::CoreShards];
/// How trackers' words for each kind start.
const KINDS: [(RunKind, &str); 4] = [
    (RunKind::Tournament, "tour"),
    (RunKind::Dissonance, "disso"),
    (RunKind::LeftOut, "left milestone test push"),
    (RunKind::Farming, "farm overnight normal regular"),
];

/// Why a run, or one of its values, was left out.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum RunError {
    #[error(transparent)]
    Amount(#[from] AmountError),
    #[error("This run has no {0}. It may be cut off.")]
    Missing(&'static str),
    #[error("Real Time “{0}” is not like 10h 41m 1s.")]
    NotATime(String),
    #[error("“{0}” is not a date, such as 2026-10-02.")]
    NotADate(String),
}

pub(super) struct Fields<'a> {
    pub(super) line: usize,
    values: Vec<Option<Cow<'a, str>>>,
    bad_values: Vec<RunError>,
}

impl<'a> Fields<'a> {
    pub(super) fn new(line: usize) -> Self {
        Self { line, values: vec![None; Field::all().len()], bad_values: Vec::new() }
    }

    /// Labels repeat in a report's later sections, and the first counts.
    pub(super) fn offer(&mut self, field: Field, value: Cow<'a, str>) {
        self.values[field as usize].get_or_insert(value);
    }

    pub(super) fn has(&self, field: Field) -> bool {
        self.values[field as usize].is_some()
    }

    pub(super) fn count(&self) -> usize {
        self.values.iter().flatten().count()
    }

    fn text(&self, field: Field) -> Option<&str> {
        let is_blank =
            |text: &&str| !text.contains(char::is_alphanumeric) || text.eq_ignore_ascii_case("n/a");
        self.values[field as usize].as_deref().filter(|text| !is_blank(text))
    }

    fn required(&self, field: Field) -> Result<&str, RunError> {
        self.text(field).ok_or(RunError::Missing(field.name()))
    }

    fn optional(&mut self, field: Field, limits: Limits) -> Option<f64> {
        number(self.text(field)?, limits).map_err(|error| self.bad_values.push(error)).ok()
    }

    fn amount(&mut self, field: Field) -> Option<f64> {
        self.optional(field, Run::amount(field.name()))
    }

    pub(super) fn add_to(mut self, file: &mut RunFile, order: DateOrder) {
        let line = self.line;
        match self.run(order) {
            Ok(run) => {
                file.runs.push(run);
                file.bad_values
                    .extend(self.bad_values.into_iter().map(|error| LineError { line, error }));
            }
            Err(error) => file.errors.push(LineError { line, error }),
        }
    }

    fn run(&mut self, order: DateOrder) -> Result<Run, RunError> {
        // A column headed Time is the run's length if it is written as one.
        let length = self.text(Field::Clock).filter(|text| text.contains(['h', 'H']));
        let time = self.required(Field::RealTime).or_else(|missing| length.ok_or(missing))?;
        let real_seconds = seconds(time).ok_or_else(|| RunError::NotATime(excerpt(time)))?;
        let tier = self.required(Field::Tier)?.trim_start_matches(char::is_alphabetic);
        let tier = number(tier.trim_end_matches('+'), Run::TIER)? as u32;
        let is_v28 = self.has(Field::Currencies)
            || [Field::FetchedRerollShards, Field::FetchedGems]
                .iter()
                .any(|field| self.text(*field).is_some());
        let [gems, from_ads, fetched, bosses] =
            [Field::Gems, Field::AdGems, Field::FetchedGems, Field::Bosses]
                .map(|field| self.amount(field));
        Ok(Run {
            date: self.date(order),
            tier,
            kind: self.kind(),
            chosen: None,
            wave: number(self.required(Field::Wave)?, Run::WAVE)? as u32,
            seconds: Run::SECONDS.check(real_seconds)? as u32,
            coins: number(self.required(Field::Coins)?, Run::COINS)?,
            reroll_shards: self.amount(Field::RerollShards),
            bosses,
            finds: self.finds(is_v28),
            // `Gems` is the total in the v28 layout, and the Guardian's alone before it.
            fetched_gems: if is_v28 { fetched } else { gems },
            other_gems: gems
                .filter(|_| is_v28)
                .map(|gems| (gems - fetched.unwrap_or(0.0)).max(0.0))
                .or(from_ads),
            combat: self.combat(bosses),
        })
    }

    fn date(&mut self, order: DateOrder) -> Option<String> {
        let text = self.text(Field::Date)?;
        let clock =
            self.text(Field::Clock).filter(|_| !text.contains(':') && self.has(Field::RealTime));
        let timed = clock.and_then(|clock| WrittenDate::read(&format!("{text} {clock}"), order));
        match timed.or_else(|| WrittenDate::read(text, order)) {
            Some(date) => Some(date.to_string()),
            // A month that we cannot name still tells two runs apart.
            None if text.contains(':') => Some(excerpt(text)),
            None => {
                self.bad_values.push(RunError::NotADate(excerpt(text)));
                None
            }
        }
    }

    fn kind(&self) -> Option<RunKind> {
        let is_set = |field| self.text(field).is_some_and(|text| yes_or_no(text) != Some(false));
        if self.text(Field::Tier)?.ends_with('+') || is_set(Field::IsTournament) {
            return Some(RunKind::Tournament);
        }
        if is_set(Field::Dissonance) {
            return Some(RunKind::Dissonance);
        }
        let stated = slug(self.text(Field::Kind)?);
        let is_meant = |starts: &str| {
            stated.split('-').any(|word| starts.split(' ').any(|start| word.starts_with(start)))
        };
        KINDS.into_iter().find(|(_, starts)| is_meant(starts)).map(|(kind, _)| kind)
    }

    fn finds(&mut self, is_everything: bool) -> Option<Finds> {
        let [commons, rares] = [Field::Commons, Field::Rares].map(|field| self.amount(field));
        let shards = SHARDS.map(|field| self.amount(field));
        // Without one type's shards the rest would pass for all of them.
        shards.iter().all(Option::is_some).then_some(())?;
        let shards = PerType::from_fn(|module_type| shards[module_type as usize].unwrap_or(0.0));
        Some(Finds { shards, commons: commons?, rares: rares?, is_everything })
    }

    fn combat(&mut self, bosses: Option<f64>) -> Option<Combat> {
        use Field::*;
        let sources = [
            ProjectileDamage,
            ChainLightningDamage,
            SmartMissileDamage,
            DeathWaveDamage,
            LandMineDamage,
            SwampDamage,
        ];
        let sources = sources.map(|field| self.optional(field, DAMAGE));
        let dealt = self.optional(Damage, DAMAGE).filter(|dealt| *dealt > 0.0);
        let shares = Combat::new(sources, dealt)?;
        let fleets: f64 = [Saboteurs, Commanders, Overcharges]
            .into_iter()
            .filter_map(|field| self.amount(field))
            .sum();
        let combat = Combat {
            game_seconds: self.text(GameTime).and_then(seconds),
            enemies: self.amount(Enemies),
            elites: [Vampires, Rays, Scatters].into_iter().map(|field| self.amount(field)).sum(),
            bosses: bosses.map(|bosses| bosses + fleets),
            poisoned: self.amount(Poisoned),
            in_holes: self.amount(InHoles),
            orb_hits: self.amount(OrbHits),
            ..shares
        };
        combat.check().is_ok().then_some(combat)
    }
}

fn number(text: &str, limits: Limits) -> Result<f64, RunError> {
    let text = text.trim_start_matches(['$', 'x']);
    // What has no suffix is a whole count, so the dot of `1.234` marks thousands.
    let is_grouped = text.split_once('.').is_some_and(|(whole, rest)| {
        !whole.starts_with('0')
            && whole.len() <= 3
            && rest.len() == 3
            && rest.bytes().all(|b| b.is_ascii_digit())
    });
    Ok(suffixes()
        .read(&if is_grouped { text.replace('.', "") } else { text.to_owned() }, limits)?)
}

/// `2d 9h 35m 20s` with any parts left out, `9:35:20`, `9:35`, or a count of seconds.
pub(in crate::tower) fn seconds(text: &str) -> Option<f64> {
    if let Ok(bare) = text.parse::<f64>() {
        return (bare >= LEAST_BARE_SECONDS).then_some(bare.floor());
    }
    let text = text.to_ascii_lowercase() + if text.matches(':').count() == 1 { ":00" } else { "" };
    let span: Span = text.parse().ok().filter(|span: &Span| !span.is_negative())?;
    Some(span.total(SpanTotal::from(Unit::Second).days_are_24_hours()).ok()?.floor())
}
