//! Starting an experiment again for a lasting bonus.

use super::{Field, LabError, Role, Simulation, Skill, State};
use crate::tpt2::Experiment;

const MOST_PRESTIGES: f64 = 100.0;

#[derive(Debug, Clone, PartialEq)]
pub struct Prestige {
    /// So far.
    pub count: f64,
    /// What it takes, in words.
    pub need: String,
    /// Why it cannot be done now.
    pub obstacle: Option<String>,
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

impl State {
    pub fn prestiges(&self) -> f64 {
        self.with_role(Role::Prestige).fold(0.0, |sum, field| sum + self.get(&field.key))
    }

    /// The score for the next prestige, where the table has `prestige-first` and `prestige-growth`.
    pub fn prestige_goal(&self) -> f64 {
        (self.get("prestige-first") * self.get("prestige-growth").powf(self.prestiges())).min(1e308)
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
        (self.model().prestige_price(&self.state) * share).min(1e308)
    }

    /// `None` for an experiment that has none.
    pub fn prestige(&self) -> Option<Prestige> {
        let option = |field: &'static Field| {
            let level = self.state.get(&field.key);
            let is_at_cap = field.limits().is_some_and(|limits| level >= limits.max());
            PrestigeOption {
                field,
                level,
                effect: self.model().effect(&self.state, &field.key),
                is_at_cap,
            }
        };
        let options: Vec<_> = self.state.with_role(Role::Prestige).map(option).collect();
        options.first()?;
        let (count, price) = (self.state.prestiges(), self.prestige_price());
        let (mut needs, mut obstacle) = (Vec::new(), None);
        if price > 0.0 {
            needs.push(format!(
                "{} {}",
                super::amount(price),
                self.state.field("balance").label.to_ascii_lowercase()
            ));
            obstacle = self.state.clone().pay("balance", price).err().map(|lack| lack.to_string());
        }
        if let Some((need, is_so)) = self.model().prestige_need(&self.state) {
            obstacle = if is_so { obstacle } else { Some(format!("A prestige takes {need}.")) };
            needs.insert(0, need);
        }
        if count >= MOST_PRESTIGES {
            obstacle = Some(format!("An experiment has at most {MOST_PRESTIGES} prestiges."));
        }
        let need = if needs.is_empty() { "nothing".to_owned() } else { needs.join(", and ") };
        let kept_by = Some(self.experiment().keeper()).filter(|skill| self.skills.contains(skill));
        Some(Prestige { count, need, obstacle, kept_by, options })
    }

    /// Whatever it takes.
    pub(super) fn force_prestige(&mut self, key: &str) {
        if !self.skills.contains(&self.experiment().keeper()) {
            self.model().reset(&mut self.state);
        }
        self.grant(key);
    }

    /// Prestiges, for the option with this key.
    pub fn choose(&mut self, key: &str) -> Result<(), LabError> {
        let field = self.field_in(Some(Role::Prestige), key)?;
        let prestige = self.prestige().expect("it has this option");
        if prestige.options.iter().any(|option| option.field == field && option.is_at_cap) {
            return Err(format!("{} is at its cap.", field.label).into());
        }
        prestige.obstacle.map_or(Ok(()), Err)?;
        self.attempt(|simulation| {
            let price = simulation.prestige_price();
            if price > 0.0 {
                simulation.state.pay("balance", price)?;
            }
            simulation.force_prestige(key);
            Ok(())
        })
    }
}
