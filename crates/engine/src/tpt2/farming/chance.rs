//! The chance that a module drops when a run ends.

use super::{Difficulty, Farming, FarmingError, Stop};
use crate::{
    Caveat,
    amount::{decimal, grouped, percent},
    named::named_enum,
    tpt2::{Module, Phase, Unlock},
};

named_enum! {
    /// How the wave counts, which the sources dispute.
    #[derive(Default)]
    WaveTerm is "wave term" {
        #[default]
        Divided = "divided" "log10(wave ÷ 10)",
        Plain = "plain" "log10(wave)",
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct DropChance {
    /// For one run. It is 0 for a run that ends too early, and `lines` then says so.
    pub chance: f64,
    pub lines: Vec<String>,
    pub caveats: Vec<Caveat>,
}

const WAVE_TERM: Caveat = Caveat {
    label: "wave term: disputed",
    detail: "Sources differ on how a later wave raises the drop chance: by log10(wave ÷ 10) on the wiki, and by \
             log10(wave) in an older calculator. Which to use is a setting.",
};

const LATE_STOP: Caveat = Caveat {
    label: "eras: single-source",
    detail: "One calculator counts each era as 1e11 waves and each infinity as 1e22. That number of \
             waves is taken to go into the wave term like any other.",
};

impl Farming<'_> {
    pub fn chance(
        &self,
        module: Module,
        difficulty: Difficulty,
        stop: Stop,
    ) -> Result<DropChance, FarmingError> {
        stop.check()?;
        let Unlock::Drop { region, chance: base } = module.unlock() else {
            return Err(FarmingError::NotADrop(module));
        };
        let factor = self.factor(difficulty, stop);
        let chance = boosted(base, factor);
        let mut lines =
            vec![format!("{module} has a base chance of {} in {region}.", percent(base))];
        lines.extend(self.factor_lines(difficulty, stop));
        lines.push(match self.too_early(stop) {
            Err(error) => error.to_string(),
            Ok(()) if base * factor > 1.0 => {
                "That passes 100%, so it drops on every run.".to_owned()
            }
            Ok(()) => {
                format!("{} × {} = {} a run.", percent(base), decimal(factor, 3), percent(chance))
            }
        });
        Ok(DropChance { chance, lines, caveats: self.factor_caveats(stop) })
    }

    fn wave_divisor(&self) -> f64 {
        match self.farmer.wave_term {
            WaveTerm::Divided => self.rules.wave_divisor,
            WaveTerm::Plain => 1.0,
        }
    }

    /// The first wave with a chance of a drop.
    pub(super) fn first_wave(&self) -> u64 {
        self.wave_divisor() as u64 + 1
    }

    pub(super) fn too_early(&self, stop: Stop) -> Result<(), FarmingError> {
        let first = self.first_wave();
        if stop < Stop::wave(first) { Err(FarmingError::TooEarly { stop, first }) } else { Ok(()) }
    }

    fn power_of_ten(&self, phase: Phase) -> f64 {
        match phase {
            Phase::Normal => 0.0,
            Phase::Era => self.rules.era_power,
            Phase::Infinity => self.rules.infinity_power,
        }
    }

    fn wave_term(&self, stop: Stop) -> f64 {
        ((stop.count as f64 / self.wave_divisor()).log10() + self.power_of_ten(stop.phase)).max(0.0)
    }

    /// What every base chance is multiplied by.
    pub(super) fn factor(&self, difficulty: Difficulty, stop: Stop) -> f64 {
        self.bonus * self.rules.difficulty_factor(difficulty) * self.wave_term(stop)
    }

    pub(super) fn factor_lines(&self, difficulty: Difficulty, stop: Stop) -> Vec<String> {
        let mut waves = grouped(stop.count);
        if stop.phase != Phase::Normal {
            waves += &format!(" × 1e{}", self.power_of_ten(stop.phase));
        }
        if self.farmer.wave_term == WaveTerm::Divided {
            waves += &format!(" ÷ {}", self.wave_divisor());
        }
        vec![
            self.farmer.bonuses.combined(self.rules, self.town).1,
            format!("{difficulty}: ×{}.", decimal(self.rules.difficulty_factor(difficulty), 3)),
            format!(
                "Ending at {}: ×{}, from log10({waves}).",
                stop.in_words(),
                decimal(self.wave_term(stop), 3)
            ),
        ]
    }

    pub(super) fn factor_caveats(&self, stop: Stop) -> Vec<Caveat> {
        let mut caveats = vec![WAVE_TERM];
        caveats.extend((stop.phase != Phase::Normal).then_some(LATE_STOP));
        caveats.extend(self.farmer.bonuses.caveats(self.rules, self.town));
        caveats
    }
}

pub(super) fn boosted(base: f64, factor: f64) -> f64 {
    (base * factor).min(1.0)
}
