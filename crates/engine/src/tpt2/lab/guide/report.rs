//! A guide in words.

use super::{Guide, Pace, ScreenNumber::*, Standing};
use crate::{
    Caveat, Report,
    amount::{counted, decimal, duration, percent},
    text::listed,
    tpt2::{Experiment, Module, lab::amount},
};

const GOALS: Caveat = Caveat {
    label: "goals: single-source",
    detail: "The goals are from the wiki and a fan's list of modules, which may copy it.",
};
const STEADY: Caveat = Caveat {
    label: "your pace",
    detail: "The time takes your pace to hold, with nothing more bought.",
};
const SETTLING: Caveat = Caveat {
    label: "leak: assumed",
    detail: "We take the supply to be steady, and a fixed share to leak. Readings that lie close together fit that only roughly.",
};
const EXPANDING: Caveat = Caveat {
    label: "expanding: assumed",
    detail: "What an Expand yields is unpublished. We take it to add all the growth to the size. Two readings of the size need no such guess.",
};

impl Guide {
    pub fn report(&self) -> Report {
        let Self { experiment, built, .. } = *self;
        let lead = if experiment.is_replaced() {
            "The game has replaced this experiment. Today: "
        } else {
            ""
        };
        let mut report = Report::new(format!("{lead}{}", self.headline()));
        match built {
            Some(built) if built < experiment.tier() => {
                report.warnings.push(format!(
                    "It opens at Laboratory tier {}, and yours is {built}.",
                    experiment.tier()
                ));
            }
            Some(_) => {}
            None => {
                report.notes.push(format!("It opens at Laboratory tier {}.", experiment.tier()))
            }
        }
        report.caveats.push(GOALS);
        report.notes.extend(self.reached_note());
        let Some(target) = self.target().filter(|target| !target.has_mass) else { return report };
        report.notes.extend(self.on_the_way(target));
        match &self.pace {
            Some(Ok(pace)) => self.explain_pace(*pace, target, &mut report),
            Some(Err(error)) => report.warnings.push(error.to_string()),
            None => report.notes.extend(self.model_advice().or_else(|| self.request())),
        }
        report
    }

    fn with_unit(&self, number: f64) -> String {
        amount(number) + self.experiment.watched().1
    }

    fn headline(&self) -> String {
        let Some(Standing { module, goal, seconds, needed, has_mass, .. }) = self.target() else {
            return match self.reached().len() {
                0 => {
                    format!("You have *all {} modules* of {}.", self.modules.len(), self.experiment)
                }

                _ => "You have reached *every module's goal*.".to_owned(),
            };
        };
        match (seconds.map(duration), &self.pace, self.experiment) {
            _ if *has_mass => {
                format!("You have the mass for {module}, so *compress it to {goal}*.")
            }
            (Some(time), _, Experiment::Earth) => {
                format!("The mass for {module} is *{time}* away.")
            }
            (Some(time), _, Experiment::Neutral) => {
                format!("{module} is *{time}* away, if you Expand whenever the sphere is full.")
            }
            (Some(time), ..) if self.lacks_water() => {
                format!("{module} is *at least {time}* away.")
            }
            (Some(time), ..) => format!("{module} is *{time}* away."),
            (None, Some(Ok(Pace::Settling { limit, .. })), _) => {
                format!(
                    "It will settle near *{}*, short of the {} for {module}.",
                    self.with_unit(*limit),
                    self.with_unit(*needed)
                )
            }
            _ => format!("Reach *{goal}* for {module}."),
        }
    }

    fn lacks_water(&self) -> bool {
        self.read(Litres)
            .zip(self.target().and_then(|target| target.litres))
            .is_some_and(|(held, needed)| held < needed)
    }

    fn reached_note(&self) -> Option<String> {
        let reached = self.reached();
        let names = match reached.len() {
            0 => return None,
            1..=3 => listed(&Vec::from_iter(reached.iter().map(Module::to_string))),
            count => format!("{count} modules that you lack"),
        };
        Some(format!("You have reached the goal for {names}."))
    }

    /// What a goal takes besides time.
    fn on_the_way(&self, target: &Standing) -> Option<String> {
        if self.experiment == Experiment::Earth {
            return Some(format!(
                "{} takes at least {}, fully compressed.",
                target.goal,
                self.with_unit(target.needed.ceil())
            ));
        }
        let (held, needed) =
            self.read(Litres).zip(target.litres).filter(|(held, needed)| held != needed)?;
        Some(match held < needed {
            true => format!(
                "Fill to {} L first. Fresh water warms the tank, so read it again then.",
                amount(needed)
            ),
            false => format!("Drain to {} L first, as less water cools faster.", amount(needed)),
        })
    }

    fn explain_pace(&self, pace: Pace, target: &Standing, report: &mut Report) {
        let has_rate = self.read(Rate).is_some();
        if target.seconds.is_some() {
            report.time("next-module-seconds", &format!("To {}", target.goal), target.seconds);
        }
        match pace {
            Pace::Steady(rate) => {
                report.figure("pace", "Your pace a minute", rate * 60.0, amount);
                report.lines.push(format!(
                    "The time is what is left to {}, divided by your pace.",
                    self.with_unit(target.needed)
                ));
                report.caveats.push(STEADY);
                report.add_caveat_if(has_rate && self.experiment == Experiment::Neutral, EXPANDING);
                let note = match (self.experiment.leaks(), self.read(Earliest)) {
                    (true, None) => Some(
                        "It slows down as more leaks out. A third reading shows where it settles.",
                    ),
                    (true, Some(_)) => Some("It is not slowing down, so it may come sooner."),
                    _ if has_rate && self.read(Earlier).is_some() => {
                        Some("This uses your gain a second, and not the earlier reading.")
                    }
                    _ if target.litres.is_some() && self.read(Litres).is_none() => {
                        Some("For the time, enter the litres in the tank.")
                    }
                    _ => None,
                };
                report.notes.extend(note.map(str::to_owned));
            }
            Pace::Settling { limit, decay } => {
                report.figure("settles-at", "Settles at", limit, amount);
                report.figure(
                    "leak-a-minute",
                    "Leaks a minute",
                    -(-decay * 60.0).exp_m1(),
                    percent,
                );
                report.lines.push("Each gain is a fixed share of the one before, so their sum gives the limit, and that share the leak.".to_owned());
                report.caveats.push(SETTLING);
                report.notes.extend(target.seconds.is_none().then(|| {
                    format!(
                        "It takes about {} times the supply, or a smaller leak.",
                        decimal((target.needed / limit).min(1e9), 2)
                    )
                }));
            }
        }
    }

    /// The model's advice, where that rests on published figures or the player's own, and on no time played.
    fn model_advice(&self) -> Option<String> {
        let target = self.target()?.module;
        let others = Vec::from_iter(
            self.modules.iter().map(|standing| standing.module).filter(|module| *module != target),
        );
        let advice = self.model.advice(&others).filter(|_| {
            self.model.seconds() == 0.0 && !self.experiment.is_replaced() && self.numbers.is_empty()
        })?;
        let is_of_use = advice.goal.reward == super::Reward::Module(target)
            && (advice.seconds.is_some() || advice.purchase.is_some());
        let lines = advice.lines.iter().skip(usize::from(advice.seconds.is_none())).take(1);
        is_of_use.then(|| {
            format!("By the levels in the model below: {}", lines.cloned().collect::<String>())
        })
    }

    fn request(&self) -> Option<String> {
        let asked = self.experiment.pace_numbers();
        let label = |number: &super::ScreenNumber| format!("“{}”", number.label(self.experiment));
        let missing = Vec::from_iter(
            [Now, Earlier, Minutes]
                .iter()
                .filter(|number| self.read(**number).is_none())
                .map(label),
        );
        Some(match asked.iter().any(|number| self.read(*number).is_some()) {
            _ if !asked.contains(&Minutes) => {
                let lacking = self.target()?.needed - self.read(Now)?;
                format!("That is {}.", counted(lacking.ceil() as u64, "more plant", "more plants"))
            }
            true if self.read(Rate).is_some() => format!("For the time, enter {}.", label(&Now)),
            true => format!("For the time, enter {}.", listed(&missing)),
            false if asked.contains(&Rate) => {
                "For the time, enter its gain a second, or two readings some minutes apart."
                    .to_owned()
            }
            false => "For the time, enter two readings some minutes apart.".to_owned(),
        })
    }
}
