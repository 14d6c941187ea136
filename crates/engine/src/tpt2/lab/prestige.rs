//! Starting an experiment again for a lasting bonus.

use std::fmt;

use super::{Field, LabError, Simulation, amount};
use crate::tpt2::{Experiment, town::Skill};

const MOST_PRESTIGES: f64 = 100.0;

#[derive(Debug, Clone, PartialEq)]
pub struct Prestige {
    /// So far.
    pub count: f64,
    /// What it takes, in words.
    pub need: String,
    /// Why it cannot be done now.
    pub obstacle: Option<LabError>,
    /// The player's skill that keeps it from resetting anything.
    pub kept_by: Option<Skill>,
    pub options: Vec<PrestigeOption>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct PrestigeOption {
    pub field: &'static Field,
    pub level: f64,
    pub effect: String,
    pub is_at_cap: bool,
}

/// What a prestige takes besides its price.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum PrestigeNeed {
    Size(f64),
    GeneratorsAtCap,
    HeatCap(f64),
    Amperage(f64),
    Mass(f64),
    Light(f64),
    Cooling(f64),
    Pressure(f64),
    Particles(f64),
    EffectivenessBelowCap,
}

impl fmt::Display for PrestigeNeed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Size(size) => write!(f, "a size of {}", amount(size)),
            Self::GeneratorsAtCap => write!(f, "every generator at its cap"),
            Self::HeatCap(cap) => write!(f, "the heat cap of {}°C", amount(cap)),
            Self::Amperage(amps) => write!(f, "{} A", amount(amps)),
            Self::Mass(mass) => write!(f, "a mass of {} kg", amount(mass)),
            Self::Light(light) => write!(f, "{} LM", amount(light)),
            Self::Cooling(cooling) => write!(f, "{} L·°C of cooling", amount(cooling)),
            Self::Pressure(pressure) => write!(f, "a pressure of {} Pa", amount(pressure)),
            Self::Particles(1.0) => write!(f, "1 particle"),
            Self::Particles(count) => write!(f, "{} particles", amount(count)),
            Self::EffectivenessBelowCap => write!(f, "an effectiveness below its cap of 45"),
        }
    }
}

impl Experiment {
    /// The skill that stops its prestiges from resetting it.
    fn keeper(self) -> Skill {
        match self {
            Self::Fire | Self::Water | Self::Nature | Self::Earth => Skill::Fundamentals,
            Self::Electricity | Self::Darkness | Self::Light | Self::Air => Skill::Forces,
            Self::Neutral | Self::Universal | Self::Gems | Self::Exotic => Skill::UniversalTheorem,
        }
    }
}

impl Simulation {
    fn prestige_price(&self) -> f64 {
        let share = if self.skills.contains(&Skill::OverpaidInterns) { 0.5 } else { 1.0 };
        (self.model().prestige_price() * share).min(1e308)
    }

    fn kept_by(&self) -> Option<Skill> {
        Some(self.experiment().keeper()).filter(|skill| self.skills.contains(skill))
    }

    /// `None` for an experiment that has none.
    pub fn prestige(&self) -> Option<Prestige> {
        let model = self.model();
        let option = |(field, effect)| {
            let level = model.number(field);
            PrestigeOption { field, level, effect, is_at_cap: level >= field.max() }
        };
        let options: Vec<_> = model.prestige_options().into_iter().map(option).collect();
        options.first()?;
        let (count, price, need) =
            (model.prestige_count(), self.prestige_price(), model.prestige_need());
        let (wallet, _) = self.wallet();
        let obstacle = match need {
            _ if count >= MOST_PRESTIGES => {
                Some(LabError::TooManyPrestiges { most: MOST_PRESTIGES })
            }
            Some((need, false)) => Some(LabError::PrestigeNeeds(need)),
            _ => model.afford(wallet, price).err(),
        };
        let mut needs = Vec::from_iter(need.map(|(need, _)| need.to_string()));
        if price > 0.0 {
            needs.push(format!("{} {}", amount(price), wallet.label.to_lowercase()));
        }
        let need = if needs.is_empty() { "nothing".to_owned() } else { needs.join(", and ") };
        Some(Prestige { count, need, obstacle, kept_by: self.kept_by(), options })
    }

    /// Without paying, or checking what it needs.
    pub(super) fn force_prestige(&mut self, option: &Field) {
        if self.kept_by().is_none() {
            self.update(|model| model.reset_for_prestige());
        }
        self.update(|model| model.grant(option));
    }

    /// Prestiges, for the option with this key.
    pub fn choose(&mut self, key: &str) -> Result<(), LabError> {
        let prestige = self.prestige().ok_or_else(|| self.no_such_field(key))?;
        let option = prestige.options.iter().find(|option| option.field.key == key);
        let option = option.ok_or_else(|| self.no_such_field(key))?;
        if option.is_at_cap {
            return Err(LabError::PrestigeAtCap(option.field.label));
        }
        prestige.obstacle.map_or(Ok(()), Err)?;
        let price = self.prestige_price();
        self.attempt(|simulation| {
            simulation.update(|model| model.pay_from(model.wallet(), price))?;
            simulation.force_prestige(option.field);
            Ok(())
        })
    }
}
