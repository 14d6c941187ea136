//! Modules from the era experiments, which take essence.

use super::{DropRules, FarmingError, Hunt, hunt::pick};
use crate::{
    Caveat,
    amount::{Limits, counted, decimal},
    named::named_enum,
    tpt2::{Element, Module, Unlock},
};

named_enum! {
    /// What one essence tries for, which no source says outright.
    #[derive(Default)]
    EssenceRoll is "essence rule" {
        #[default]
        One = "one" "One chosen module",
        Every = "every" "Every missing module of its element",
    }
}

/// Where the player stands in one element's experiment.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Research {
    /// Essence that has failed so far: on every module, or with [`EssenceRoll::One`] on the likeliest.
    pub failures: u32,
    pub roll: EssenceRoll,
}

const CAVEATS: [Caveat; 2] = [
    Caveat {
        label: "essence rule: unknown",
        detail: "The patch note on the rising chance speaks of “a specific module”. Whether an essence \
                 tries for one module or for all of its element is a setting.",
    },
    Caveat {
        label: "no drop bonuses",
        detail: "Drop bonuses are not known to apply to era experiments, so they are left out.",
    },
];

/// The likeliest first.
fn chances(wanted: &[Module], element: Element) -> Vec<(Module, f64)> {
    pick(wanted, |unlock| match unlock {
        Unlock::Era { element: source, chance } if source == element => Some(chance),
        _ => None,
    })
}

impl EssenceRoll {
    /// The one module that failures count for. `None` if they count for the whole element.
    pub fn target(self, wanted: &[Module], element: Element) -> Option<Module> {
        chances(wanted, element).first().filter(|_| self == Self::One).map(|(module, _)| *module)
    }
}

impl Research {
    pub const FAILURES: Limits = Limits::whole("Failed essence", 0.0, 1000.0);

    /// The odds for those of `wanted` that the element's experiment gives.
    pub fn essence(
        &self,
        rules: &DropRules,
        wanted: &[Module],
        element: Element,
    ) -> Result<Hunt, FarmingError> {
        Self::FAILURES.check(self.failures.into())?;
        let mut chances = chances(wanted, element);
        let &(first, _) = chances.first().ok_or(FarmingError::NoneInExperiment(element))?;
        let (rise, in_turn) = (rules.per_failed_essence, self.roll == EssenceRoll::One);
        let gained = rise * f64::from(self.failures);
        for (_, chance) in chances.iter_mut().take(if in_turn { 1 } else { usize::MAX }) {
            *chance = (*chance + gained).min(1.0);
        }
        let points = |chance: f64| decimal(chance * 100.0, 3);
        let mut lines = vec![
            match in_turn {
                true => "Each essence tries for one module, and you take the likeliest first.",
                false => "Each essence tries for every missing module separately.",
            }
            .to_owned(),
            format!(
                "Each failure adds {} percentage points to that module's chance.",
                points(rise)
            ),
        ];
        if self.failures > 0 {
            lines.push(format!(
                "With {} so far, {} has gained {}.",
                counted(self.failures, "failure", "failures"),
                if in_turn { first.to_string() } else { "each".to_owned() },
                points(gained)
            ));
        }
        let mut hunt = Hunt::rising(chances, rise, in_turn);
        hunt.caveats.extend(CAVEATS);
        Ok(hunt.explained(lines, "essence"))
    }
}
