//! The time to the next goal, and what shortens it most, found by running the model.

use super::{Field, Goal, Kind, Reward, Simulation, amount, common::Common, model::ByField};
use crate::{Named, amount::duration, named::named_enum, text::listed, tpt2::Module};

const YEAR: f64 = 365.0 * 86_400.0;
/// A goal that takes longer is out of reach.
pub(super) const HORIZON: f64 = 10.0 * YEAR;
/// How long options are run for, to compare them where none reaches the goal.
const TRIAL: f64 = 7.0 * 86_400.0;
/// Times are found to this share, so a smaller gain is no gain.
const PRECISION: f64 = 1e-7;

named_enum! {
    /// A part of the advice. Each needs the unknown constants of those before it too.
    Topic is "topic" {
        Time = "time" "the time to a goal",
        Purchase = "purchase" "the best purchase",
        Prestige = "prestige" "the better prestige",
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Advice {
    pub goal: Goal,
    /// With nothing more bought or, where only purchases lead there, until the income has paid for them.
    /// `None` if it takes over ten years, or there is no advice on it.
    pub seconds: Option<f64>,
    pub purchase: Option<&'static Field>,
    pub prestige: Option<&'static Field>,
    /// A sentence on each, or on what the player must enter first.
    pub lines: Vec<String>,
}

/// How a state does against a goal.
#[derive(Clone, Copy)]
struct Outcome {
    seconds: Option<f64>,
    /// The score after the trial.
    score: f64,
}

impl Simulation {
    fn pursued(&self, goal: &Goal, seconds: f64) -> Self {
        let mut later = self.clone();
        later.update(|model| model.pursue(goal, seconds));
        later.note_best();
        later
    }

    /// Waits in ever longer steps until the goal is met, and then bisects the last step.
    fn seconds_to(&self, goal: &Goal) -> Option<f64> {
        let is_met = |simulation: &Self| simulation.model().progress(goal) >= 1.0;
        if is_met(self) {
            return Some(0.0);
        }
        let (mut short, mut waited, mut step, mut has_met) = (self.clone(), 0.0, 1.0, false);
        while !has_met || step > (waited * PRECISION).max(1e-6) {
            let later = short.pursued(goal, step);
            if is_met(&later) {
                (has_met, step) = (true, step / 2.0);
            } else if waited + step >= HORIZON && !has_met {
                return None;
            } else {
                (short, waited) = (later, waited + step);
                step = if has_met { step / 2.0 } else { (step * 4.0).min(HORIZON - waited) };
            }
        }
        Some(waited + 2.0 * step)
    }

    fn outcome(&self, goal: &Goal) -> Outcome {
        let mut fresh = self.clone();
        fresh.update(|model| model.common_mut().best = model.score());
        let score = fresh.pursued(goal, TRIAL).model().common().best;
        Outcome { seconds: self.seconds_to(goal), score }
    }

    /// `None` where time and purchases do not decide it, or no known goal is left. Nothing in it
    /// rests on an example, and it passes over the modules that are `owned`.
    pub fn advice(&self, owned: &[Module]) -> Option<Advice> {
        let is_owned =
            |goal: &Goal| matches!(goal.reward, Reward::Module(module) if owned.contains(&module));
        let goal = self
            .goals()
            .into_iter()
            .find(|goal| !goal.is_met() && !goal.is_example && !is_owned(goal));
        let goal = goal.filter(|_| self.model().about().is_idle_game)?;
        let mut advice = Advice {
            goal: goal.clone(),
            seconds: None,
            purchase: None,
            prestige: None,
            lines: Vec::new(),
        };
        let mut now = None;
        for &topic in Topic::all() {
            // A list already shows one of its choices, so there is nothing to enter in it.
            let is_needed = |field: &Field| {
                field.needed_for == Some(topic) && !matches!(field.kind, Kind::Choice(_))
            };
            if let Some(labels) = self.examples_among(is_needed) {
                advice.lines.push(format!("For {topic}, enter {labels} from the game."));
                break;
            }
            if self.model().advise(topic, &mut advice) {
                continue;
            }
            let now = *now.get_or_insert_with(|| self.outcome(&goal));
            match topic {
                Topic::Time => advice.set_time(now.seconds, self.model().pursuit()),
                Topic::Purchase => self.advise_purchase(&mut advice, now),
                Topic::Prestige => self.advise_prestige(&mut advice),
            }
        }
        Some(advice)
    }

    /// The most time saved for its price or, if none reaches the goal, the most score gained.
    fn advise_purchase(&self, advice: &mut Advice, now: Outcome) {
        let tried = |field: &'static Field| {
            let (price, mut bought) = (self.model().price(field).ok()?, self.clone());
            bought.update(|model| model.grant(field));
            Some((field, price, bought.outcome(&advice.goal)))
        };
        let options: Vec<_> = self.model().upgrade_fields().filter_map(tried).collect();
        let is_by_time = options.iter().any(|(.., then)| then.seconds.is_some());
        let gain = |then: &Outcome| match is_by_time {
            true => {
                now.seconds.unwrap_or(HORIZON) * (1.0 - 4.0 * PRECISION)
                    - then.seconds.unwrap_or(HORIZON)
            }
            false => then.score - now.score - now.score.abs() * PRECISION,
        };
        let worth =
            |(_, price, then): &(_, f64, Outcome)| gain(then) / price.max(f64::MIN_POSITIVE);
        let best = options
            .iter()
            .filter(|(.., then)| gain(then) > 0.0)
            .max_by(|a, b| worth(a).total_cmp(&worth(b)));
        advice.purchase = best.map(|(field, ..)| *field);
        advice.lines.extend((!options.is_empty()).then(|| match best {
            Some((field, price, then)) => {
                let (label, price, then) = (field.label, amount(*price), self.in_words(*then));
                format!("The best buy for its price is {label}, at {price}: {then}.")
            }
            None => "No single purchase brings it sooner.".to_owned(),
        }));
    }

    /// Each option is taken, and the upgrades are then bought back to today's levels.
    fn advise_prestige(&self, advice: &mut Advice) {
        let Some(prestige) = self.prestige() else { return };
        let tried = |option: &'static Field| {
            let mut after = self.clone();
            after.force_prestige(option);
            for upgrade in self.model().upgrade_fields() {
                after.update(|model| {
                    model.set_number(upgrade, self.model().number(upgrade));
                    model.after_change(upgrade);
                });
            }
            (option, after.outcome(&advice.goal))
        };
        let open = prestige.options.iter().filter(|option| !option.is_at_cap);
        let mut options: Vec<_> = open.map(|option| tried(option.field)).collect();
        let rank = |then: &Outcome| (then.seconds.unwrap_or(f64::MAX), -then.score);
        options.sort_by(|a, b| rank(&a.1).partial_cmp(&rank(&b.1)).expect("numbers"));
        let [(best, first), (next, second), ..] = options[..] else { return };
        let is_tie = rank(&first) == rank(&second);
        advice.prestige = (!is_tie).then_some(best);
        advice.lines.push(match is_tie {
            true => format!(
                "As a prestige, {} and {} do equally well for this goal.",
                best.label, next.label
            ),
            false => format!(
                "The better prestige is {}: with today's upgrades bought back, {}. With {}, {}.",
                best.label,
                self.in_words(first),
                next.label,
                self.in_words(second)
            ),
        });
    }

    fn in_words(&self, then: Outcome) -> String {
        match then.seconds {
            Some(seconds) => format!("the goal then takes {}", duration(seconds)),
            None => format!(
                "it then gets no further than {}{} in a week",
                amount(then.score),
                self.model().about().unit
            ),
        }
    }
}

/// Purchases that meet a goal which time alone does not.
pub(super) struct Basket {
    /// The levels to buy of each upgrade.
    pub(super) levels: ByField<f64>,
    pub(super) cost: f64,
    /// The upgrade to start with.
    pub(super) first: Option<&'static Field>,
}

impl Advice {
    fn reward(&self) -> String {
        match self.goal.reward {
            Reward::Module(module) => module.name().to_owned(),
            Reward::Damage(percent) => format!("{percent}% damage"),
            Reward::Resistance(percent) => format!("{percent}% resistance"),
        }
    }

    fn set_time(&mut self, seconds: Option<f64>, pursuit: &str) {
        let reward = self.reward();
        self.seconds = seconds;
        self.lines.push(match seconds.map(duration) {
            Some(time) => format!("With nothing more bought, {reward} is {time} away{pursuit}."),
            None => format!("With nothing more bought, {reward} does not come within ten years."),
        });
    }

    /// Advises on the time or the purchase from the cheapest basket found. `seconds_after` is what the goal
    /// takes once that is bought.
    pub(super) fn use_basket(
        &mut self,
        topic: Topic,
        basket: Option<Basket>,
        common: &Common,
        seconds_after: f64,
    ) {
        let reward = self.reward();
        match (topic, basket.filter(|basket| basket.cost.is_finite())) {
            (Topic::Time, None) => self
                .lines
                .push(format!("No purchases that reach {reward} were found. It takes a prestige.")),
            (Topic::Time, Some(Basket { cost, .. })) => {
                let lack = cost - common.balance;
                let wait = if lack > 0.0 { lack / common.income.unwrap_or(0.0) } else { 0.0 };
                self.seconds = Some(wait + seconds_after).filter(|seconds| *seconds <= HORIZON);
                let when = match self.seconds {
                    _ if lack <= 0.0 => "You can pay that now".to_owned(),
                    Some(_) => format!("Your income needs {} for that", duration(wait)),
                    None => "Your income does not pay that within ten years".to_owned(),
                };
                let cost = amount(cost);
                self.lines
                    .push(format!("The cheapest way found to {reward} costs {cost}. {when}."));
            }
            (_, Some(Basket { levels, first: Some(first), .. })) => {
                let bought = levels.iter().filter(|(_, levels)| *levels > 0.0);
                let parts: Vec<String> =
                    bought.map(|(field, levels)| format!("{} +{levels}", field.label)).collect();
                self.purchase = Some(first);
                self.lines.push(format!("Buy {}, starting with {}.", listed(&parts), first.label));
            }
            _ => {}
        }
    }
}
