//! The time to the next goal, and what shortens it most, found by running the model.

use super::{Field, Goal, Reward, Role, Simulation, State, amount, field::Use};
use crate::{Named, amount::duration, text::listed};

const YEAR: f64 = 365.0 * 86_400.0;
/// A goal that takes longer is out of reach.
pub(super) const HORIZON: f64 = 10.0 * YEAR;
/// How long options are run for, to compare them where none reaches the goal.
const TRIAL: f64 = 7.0 * 86_400.0;
/// Times are found to this share, so a smaller gain is no gain.
const PRECISION: f64 = 1e-7;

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
        self.model().pursue(&mut later.state, goal, seconds);
        later.note_best();
        later
    }

    /// Doubles the wait until the goal is met, and then halves the last step.
    pub(super) fn seconds_to(&self, goal: &Goal) -> Option<f64> {
        let is_met = |simulation: &Self| self.model().progress(&simulation.state, goal) >= 1.0;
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
        fresh.state.set("best", self.model().score(&self.state));
        Outcome {
            seconds: self.seconds_to(goal),
            score: fresh.pursued(goal, TRIAL).state.get("best"),
        }
    }

    /// `None` where time and purchases do not decide it, or no known goal is left. Nothing in it
    /// rests on an example.
    pub fn advice(&self) -> Option<Advice> {
        let goal = self.goals().into_iter().find(|goal| !goal.is_met() && !goal.is_example);
        let goal = goal.filter(|_| self.model().is_idle_game())?;
        let mut advice = Advice {
            goal: goal.clone(),
            seconds: None,
            purchase: None,
            prestige: None,
            lines: Vec::new(),
        };
        let mut now = None;
        for &topic in Use::all() {
            if let Some(labels) = self.examples_among(&|field| field.needed_for == Some(topic)) {
                advice.lines.push(format!("For {topic}, enter {labels} from the game."));
                break;
            }
            if self.model().advise(&self.state, topic, &mut advice) {
                continue;
            }
            let now = *now.get_or_insert_with(|| self.outcome(&goal));
            match topic {
                Use::Time => advice.lines.push(time_line(&goal, now)),
                Use::Purchase => self.advise_purchase(&mut advice, now),
                Use::Prestige => self.advise_prestige(&mut advice),
            }
            advice.seconds = if topic == Use::Time { now.seconds } else { advice.seconds };
        }
        Some(advice)
    }

    /// The most time saved for its price or, if none reaches the goal, the most score gained.
    fn advise_purchase(&self, advice: &mut Advice, now: Outcome) {
        let tried = |field: &'static Field| {
            let (price, mut bought) = (self.price(field).ok()?, self.clone());
            bought.grant(&field.key);
            Some((field, price, bought.outcome(&advice.goal)))
        };
        let options: Vec<_> = self.state.with_role(Role::Upgrade).filter_map(tried).collect();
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
                format!(
                    "The best buy for its price is {}, at {}: {}.",
                    field.label,
                    amount(*price),
                    self.result(*then)
                )
            }
            None => "No single purchase brings it sooner.".to_owned(),
        }));
    }

    /// Each option is taken, and the upgrades are then bought back to today's levels.
    fn advise_prestige(&self, advice: &mut Advice) {
        let Some(prestige) = self.prestige() else { return };
        let tried = |field: &'static Field| {
            let mut after = self.clone();
            after.force_prestige(&field.key);
            for Field { key, .. } in self.state.with_role(Role::Upgrade) {
                after.state.set(key, self.state.get(key));
                self.model().changed(&mut after.state, key);
            }
            (field, after.outcome(&advice.goal))
        };
        let mut options: Vec<_> = prestige
            .options
            .iter()
            .filter(|own| !own.is_at_cap)
            .map(|own| tried(own.field))
            .collect();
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
                self.result(first),
                next.label,
                self.result(second)
            ),
        });
    }

    fn result(&self, then: Outcome) -> String {
        match then.seconds {
            Some(seconds) => format!("the goal then takes {}", duration(seconds)),
            None => format!(
                "it then gets no further than {}{} in a week",
                amount(then.score),
                self.model().unit()
            ),
        }
    }
}

/// Purchases that meet a goal which time alone does not.
pub(super) struct Basket {
    /// The levels to buy of each upgrade, in the table's order.
    pub levels: Vec<f64>,
    pub cost: f64,
    /// The position of the upgrade to start with.
    pub first: Option<usize>,
}

impl Advice {
    /// On the time or the purchase, from the cheapest basket found. `run` is the time taken after buying it.
    pub(super) fn shop(&mut self, state: &State, topic: Use, basket: Option<Basket>, run: f64) {
        let (reward, upgrades) = (reward(&self.goal), || state.with_role(Role::Upgrade));
        match (topic, basket.filter(|basket| basket.cost.is_finite())) {
            (Use::Time, None) => self
                .lines
                .push(format!("No purchases that reach {reward} were found. It takes a prestige.")),
            (Use::Time, Some(Basket { cost, .. })) => {
                let lack = cost - state.get("balance");
                let wait = if lack > 0.0 { lack / state.get("income") } else { 0.0 };
                self.seconds = Some(wait + run).filter(|seconds| *seconds <= HORIZON);
                let when = match self.seconds {
                    _ if lack <= 0.0 => "You can pay that now".to_owned(),
                    Some(_) => format!("Your income needs {} for that", duration(wait)),
                    None => "Your income does not pay that within ten years".to_owned(),
                };
                self.lines.push(format!(
                    "The cheapest way found to {reward} costs {}. {when}.",
                    amount(cost)
                ));
            }
            (_, Some(Basket { levels, first: Some(first), .. })) => {
                let bought = upgrades().zip(levels).filter(|(_, levels)| *levels > 0.0);
                let parts: Vec<String> =
                    bought.map(|(field, levels)| format!("{} +{levels}", field.label)).collect();
                self.purchase = upgrades().nth(first);
                self.lines.extend(self.purchase.map(|first| {
                    format!("Buy {}, starting with {}.", listed(&parts), first.label)
                }));
            }
            _ => {}
        }
    }
}

fn reward(goal: &Goal) -> String {
    match goal.reward {
        Reward::Module(module) => module.name().to_owned(),
        Reward::Damage(percent) => format!("{percent}% damage"),
        Reward::Resistance(percent) => format!("{percent}% resistance"),
    }
}

fn time_line(goal: &Goal, now: Outcome) -> String {
    let reward = reward(goal);
    match now.seconds {
        Some(seconds) => {
            format!("With nothing more bought, {reward} is {} away.", duration(seconds))
        }
        None => format!("With nothing more bought, {reward} does not come within ten years."),
    }
}
