//! How a gain comes about, from the same evaluation that gives it.

use super::{Aim, Lineup, Measure, Model, Stat, StatSource, ratio_text};
use crate::{
    Caveat, Named,
    amount::{decimal, percent},
    caveat::distinct,
    text::listed,
};

const A_MODEL: Caveat = Caveat {
    label: "worth: a model",
    detail: "Worth follows the players' standard model, Effective Paths. Nobody has shown that it predicts the \
             wave that you reach.",
};

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Working {
    /// Each factor that changes: what it is, what it multiplies, and its ratio.
    pub factors: Vec<(&'static str, String, f64)>,
    pub lines: Vec<String>,
    pub caveats: Vec<Caveat>,
}

fn source_name(share: Stat) -> String {
    share.name().trim_end_matches(" share").to_owned()
}

impl Model {
    pub(super) fn working(&self, aim: &Aim, lineup: &Lineup) -> Working {
        let (totals, mut working) = (lineup.totals(), self.basis(aim));
        let shares = self.shares.unwrap_or_default();
        for measure in aim.measures() {
            let evaluation = self.evaluate(measure, &totals, &mut |factor, ratio| {
                let sources =
                    factor.sources.iter().filter(|source| shares[**source as usize] > 0.0);
                let scope = match Vec::from_iter(sources.copied().map(source_name)) {
                    names if names.is_empty() => format!("All {}", measure.slug()),
                    names => listed(&names),
                };
                if ratio != 1.0 {
                    working.factors.push((factor.name, scope, ratio));
                    working.caveats.extend(factor.caveat);
                }
            });
            let changed = Stat::SHARES.into_iter().zip(evaluation.by_source);
            let changed =
                changed.filter(|(share, ratio)| *ratio != 1.0 && shares[*share as usize] > 0.0);
            working.lines.extend(changed.map(|(share, ratio)| {
                let (name, part) = (source_name(share), percent(shares[share as usize]));
                format!("{name}, with {part} of the damage, changes by {}.", ratio_text(ratio))
            }));
        }
        Working { caveats: distinct(working.caveats), ..working }
    }

    /// What every gain for an aim rests on.
    pub fn basis(&self, aim: &Aim) -> Working {
        let mut lines = vec![
            "A gain is the measure after the change over the measure now. A set of changes is valued as a whole."
                .to_owned(),
            "Your stats are taken to be read with the modules that are equipped here.".to_owned(),
        ];
        if aim.measures().count() > 1 {
            lines.push(format!("You aim for {aim} alike, so their ratios are multiplied."));
        }
        if let Some(shares) = self.shares.filter(|_| aim.has(Measure::Damage)) {
            let parts = Stat::SHARES.into_iter().zip(shares).filter(|(_, share)| *share > 0.0);
            let parts =
                parts.map(|(stat, share)| format!("{} {}", source_name(stat), percent(share)));
            lines.push(format!("Your damage is split as {}.", listed(&Vec::from_iter(parts))));
            lines.push(
                "A source with under 1% of it counts as unchanged while its stats are blank."
                    .to_owned(),
            );
        }
        if aim.has(Measure::Coins) {
            lines.push(
                "Coins are for each kill, so damage and health earn nothing here.".to_owned(),
            );
        }
        if self.sheet.source(Stat::WaveSeconds) == Some(StatSource::Usual) {
            let seconds = decimal(self.sheet.get(Stat::WaveSeconds).unwrap_or_default(), 2);
            lines.push(format!(
                "A wave counts as {seconds} seconds, with no Package After Boss, until you say."
            ));
        }
        Working { factors: Vec::new(), lines, caveats: vec![A_MODEL] }
    }

    /// The same with the doubts of every formula, for advice that draws on them all.
    pub fn whole_basis(&self, aim: &Aim) -> Working {
        let basis = self.basis(aim);
        let factors = aim.measures().flat_map(Measure::factors);
        let doubts =
            factors.filter(|one| self.share_of(one) != Some(0.0)).filter_map(|one| one.caveat);
        Working { caveats: distinct(basis.caveats.into_iter().chain(doubts)), ..basis }
    }

    /// What the player should know beside any answer for an aim.
    pub fn notes(&self, aim: &Aim) -> Vec<String> {
        let of_damage = aim.has(Measure::Damage);
        let unmodelled =
            self.sheet.modelled_damage.map(|share| 1.0 - share).filter(|rest| *rest > 0.1);
        let notes = [
            unmodelled.filter(|_| of_damage).map(|rest| {
                format!(
                    "{} of your runs' damage came from orbs, thorns and others that go by enemy health. \
                     Gains apply to the rest.",
                    percent(rest)
                )
            }),
            (self.sheet.borrows_runs && of_damage).then(|| {
                format!("You have no {} report, so your other runs stand in.", self.sheet.mode.slug())
            }),
        ];
        notes.into_iter().flatten().collect()
    }
}
