//! From the values of one report, or of one row of a table, to a run.

use std::borrow::Cow;

use super::{Combat, Finds, Run, RunFile, RunKind, combat::DAMAGE, labels::Field, length};
use crate::{
    Named,
    amount::{AmountError, Limits},
    dates::{DateOrder, WrittenDate},
    text::{excerpt, slug},
    tower::{LineError, PerType, sheet::yes_or_no, suffixes},
};

const SHARDS: [Field; 4] =
    [Field::CannonShards, Field::ArmorShards, Field::GeneratorShards, Field::CoreShards];
/// How trackers' words for each kind start.
const KINDS: [(RunKind, &str); 4] = [
    (RunKind::Tournament, "tour legend champ plat gold silver copper"),
    (RunKind::Dissonance, "diss disco"),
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
    #[error("“{0}” is not Farming, Tournament or Dissonance. Check that run’s kind.")]
    NotAKind(String),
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
        let time = self.time().ok_or(RunError::Missing(Field::RealTime.name()))?;
        let (tier, wave) =
            (self.required(Field::Tier)?, number(self.required(Field::Wave)?, Run::WAVE)?);
        let seconds =
            length::of_run(&time, wave).ok_or_else(|| RunError::NotATime(excerpt(&time)))?;
        // Trackers write `T11`.
        let tier = tier
            .find(char::is_numeric)
            .filter(|at| tier[..*at].ends_with(['T', 't', ' ']))
            .map_or(tier, |at| &tier[at..]);
        let tier = number(tier.trim_end_matches('+'), Run::TIER)? as u32;
        let coins = self.required(Field::Coins)?;
        let unit = self
            .text(Field::CoinUnit)
            .filter(|_| coins.ends_with(char::is_numeric))
            .unwrap_or_default();
        let coins = number(&format!("{coins}{unit}"), Run::COINS)?;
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
            wave: wave as u32,
            seconds: Run::SECONDS.check(seconds)? as u32,
            coins,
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

    /// The run's length, which a table may spread over columns of hours and minutes, or head Time.
    fn time(&self) -> Option<String> {
        let parts = [(Field::Hours, "h"), (Field::Minutes, "m"), (Field::Seconds, "s")];
        let mut parts = Vec::from_iter(
            parts.into_iter().filter_map(|(field, unit)| Some((self.text(field)?, unit))),
        );
        // Columns that each give the whole length are not added up.
        if !parts.iter().all(|(text, _)| text.parse().is_ok_and(|count: u8| count < 60)) {
            parts.truncate(1);
        }
        let with_unit = |(text, unit): (&str, &str)| {
            format!(
                "{text}{}",
                if text.contains(':') || !text.ends_with(char::is_numeric) { "" } else { unit }
            )
        };
        let spread = Some(String::from_iter(parts.into_iter().map(with_unit)))
            .filter(|text| !text.is_empty());
        let headed_time =
            || self.text(Field::Clock).filter(|text| text.contains(['h', 'H'])).map(String::from);
        self.text(Field::RealTime).map(String::from).or(spread).or_else(headed_time)
    }

    fn date(&mut self, order: DateOrder) -> Option<String> {
        let text = self.text(Field::Date)?;
        let clock = self
            .text(Field::Clock)
            .filter(|clock| !text.contains(':') && !clock.contains(['h', 'H']));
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

    fn kind(&mut self) -> Option<RunKind> {
        let is_set = |field| self.text(field).is_some_and(|text| yes_or_no(text) != Some(false));
        if self.text(Field::Tier)?.ends_with('+') || is_set(Field::IsTournament) {
            return Some(RunKind::Tournament);
        }
        if is_set(Field::Dissonance) {
            return Some(RunKind::Dissonance);
        }
        let written = excerpt(self.text(Field::Kind)?);
        let stated = slug(&written);
        let is_meant = |starts: &str| {
            stated.split('-').any(|word| starts.split(' ').any(|start| word.starts_with(start)))
        };
        let kind = KINDS.into_iter().find(|(_, starts)| is_meant(starts)).map(|(kind, _)| kind);
        self.bad_values.extend(kind.is_none().then_some(RunError::NotAKind(written)));
        kind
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
            game_seconds: self.text(GameTime).and_then(length::seconds),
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
