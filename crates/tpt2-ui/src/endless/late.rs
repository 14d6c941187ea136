//! The secondary calculators of endless mode, most of which are spoilers.

use leptos::prelude::*;
use towerwright_engine::{
    amount::{AmountError, counted},
    tpt2::{
        Phase, Spoiler,
        endless::{Acceleration, Divisors, Locks, PhaseGuide, phase_guides},
        suffixes,
    },
};
use towerwright_kit::{Amount, Answer, figure, live, paired, titled};

use super::facts;
use crate::{calculator::Calculator, short};

#[derive(Clone, Copy)]
pub struct Late {
    calculator: Calculator,
    known: Memo<Phase>,
    seconds: Amount,
    era_records: Amount,
    multiplier: Amount<Option<f64>>,
    divisor: Amount,
    discounts: Amount,
    locks: Amount,
    xp: Amount<Option<f64>>,
}

impl Late {
    pub fn new(calculator: Calculator, known: Memo<Phase>) -> Self {
        let inputs = calculator.inputs;
        Self {
            calculator,
            known,
            seconds: inputs.amount(
                "run-seconds",
                "Seconds into the run",
                Acceleration::SECONDS,
                |_| 60.0,
            ),
            era_records: inputs.fact(facts::era_records),
            multiplier: inputs.fact(facts::multiplier),
            divisor: inputs.fact(facts::divisor),
            discounts: inputs.fact(facts::discounts),
            locks: inputs.amount("locks", "Modules to lock", Locks::COUNT, |_| 3.0),
            xp: inputs.fact(facts::xp),
        }
    }

    pub fn view(self) -> AnyView {
        let from = move |phase: Phase, part: fn(Self) -> AnyView| {
            view! { <Show when=move || { self.known.get() >= phase }>{part(self)}</Show> }
                .into_any()
        };
        let aside = |late: Self, answer: fn(Self) -> Result<Answer, AmountError>| {
            late.calculator.inputs.secondary_answer(move || answer(late))
        };
        let records = from(Phase::Era, |late| late.era_records.field());
        let acceleration =
            vec![paired(vec![self.seconds.field(), records]), aside(self, Self::acceleration)];
        let divisors = move || {
            let fields = paired(vec![
                self.multiplier.hinted_field("As the game shows it. Empty if infinite.".into()),
                self.divisor.field(),
                self.discounts.field(),
            ]);
            titled("Era multipliers", "", vec![fields, aside(self, Self::divisor_plan)])
        };
        let locks = move || {
            let fields = paired(vec![self.locks.field(), self.xp.field()]);
            titled("Locks against mimics", "", vec![fields, aside(self, Self::locks)])
        };
        view! {
            {titled("Wave Streaming's acceleration", "", acceleration)}
            {titled("How a run goes on", "", vec![live(move || self.phase_guides())])}
            <Show when=move || { self.known.get() >= Phase::Era }>{divisors()}</Show>
            <Show when=move || { self.known.get() >= Phase::Infinity }>{locks()}</Show>
        }
        .into_any()
    }

    fn phase_guides(self) -> AnyView {
        let (calculator, known) = (self.calculator, self.known.get());
        let guide = |guide: PhaseGuide| {
            let name = ["Waves", "Eras", "Infinities"][guide.phase as usize];
            let facts = [
                ("Start", guide.begins),
                ("Enemies", guide.enemies),
                ("Resources", guide.resources),
            ];
            let facts = facts.map(|(what, text)| view! { <p><b>{what} ". "</b> {text}</p> });
            view! { <h3>{name}</h3> {facts} }
        };
        let next = match known {
            Phase::Normal => Some((Spoiler::Era, "Show eras")),
            Phase::Era => Some((Spoiler::Infinity, "Show infinities")),
            Phase::Infinity => None,
        };
        let offer = |(spoiler, label): (Spoiler, &'static str)| {
            view! {
                <p class="muted">"What comes next is a spoiler, and stays hidden until you ask."</p>
                <div class="row"><button on:click=move |_| calculator.reveal(spoiler)>{label}</button></div>
            }
        };
        (
            phase_guides()
                .into_iter()
                .filter(|guide| guide.phase <= known)
                .map(guide)
                .collect_view(),
            next.map(offer),
        )
            .into_any()
    }

    fn acceleration(self) -> Result<Answer, AmountError> {
        let records =
            if self.known.get() >= Phase::Era { self.era_records.get() as u32 } else { 0 };
        let Acceleration { endurance, horizon, both, lines, caveats } =
            Acceleration::after(self.seconds.get(), records)?;
        let factor = |name, label, value| figure(name, label, value, times(value));
        let mut figures = vec![factor("endurance-factor", "Wave Endurance", endurance)];
        let mut sentence = format!("By then, Wave Endurance gives *{}*.", times(endurance));
        if records > 0 {
            figures.extend([
                factor("horizon-factor", "Wave Horizon", horizon),
                factor("both-factors", "Both", both),
            ]);
            sentence = format!("By then, Wave Endurance and Wave Horizon give *{}*.", times(both));
        }
        let note = "The acceleration that this multiplies is unpublished.";
        Ok(Answer::new(sentence).note(note).figures(figures).explained(lines, caveats))
    }

    fn divisor_plan(self) -> Result<Answer, AmountError> {
        let (multiplier, level) = (self.multiplier.get(), self.divisor.get() as u32);
        let plan = Divisors { multiplier, level, discounts: self.discounts.get() as u32 }.plan()?;
        let (needed, xp) = (plan.level_needed, short(plan.xp));
        let mut figures = vec![
            figure("divisor-needed", "Level needed", needed, needed.to_string()),
            figure("divisor-xp", "Experience", plan.xp, xp.clone()),
        ];
        if let Some([era, infinity]) = plan.left {
            figures.push(figure("era-power", "Enemies now", era, power_of_ten(era)));
            let is_known = self.known.get() == Phase::Infinity;
            figures.extend(is_known.then(|| {
                figure("infinity-power", "In an infinity", infinity, power_of_ten(infinity))
            }));
        }
        let what = if multiplier.is_some() { "that" } else { "any" };
        let headline = match level >= needed {
            true => format!("Your divisor already cancels {what} era multiplier."),
            false => format!(
                "Divisor level *{needed}* cancels {what} era multiplier, for *{xp}* experience."
            ),
        };
        let note = "That is for damage or for health; each has its own.";
        Ok(Answer::new(headline).note(note).figures(figures).explained(plan.lines, plan.caveats))
    }

    fn locks(self) -> Result<Answer, AmountError> {
        let count = self.locks.get() as u32;
        let Locks { last_xp, xp, lines, caveats } = Locks::of(count)?;
        let mut figures = vec![
            figure("locks-xp", "Experience in all", xp, short(xp)),
            figure("last-lock-xp", "The last lock", last_xp, short(last_xp)),
        ];
        let affordable = self.xp.get().map(Locks::affordable).transpose()?;
        figures.extend(affordable.map(|affordable| {
            figure(
                "locks-affordable",
                "You can afford",
                affordable,
                counted(affordable, "lock", "locks"),
            )
        }));
        let sentence = format!(
            "Locking {} costs *{}* experience.",
            counted(count, "module", "modules"),
            short(xp)
        );
        let note = "Enemies cannot mimic a locked module.";
        Ok(Answer::new(sentence).note(note).figures(figures).explained(lines, caveats))
    }
}

fn times(factor: f64) -> String {
    format!("×{}", suffixes().suffixed(factor))
}

/// As a factor, though it may outgrow a float.
fn power_of_ten(power: f64) -> String {
    match 10f64.powf(power) {
        factor if factor.is_finite() => times(factor),
        _ => format!("×{:.3}e{}", 10f64.powf(power.fract()), power.floor()),
    }
}
