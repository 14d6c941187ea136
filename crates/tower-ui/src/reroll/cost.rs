//! What a reroll will cost: in a line, and in full.

use std::sync::Arc;

use leptos::prelude::*;
use towerwright_engine::{
    amount::{counted, decimal, grouped, percent},
    tower::{RerollAdvice, Spend, suffixes},
};
use towerwright_kit::{Answer, Chart, Figure, figure, figure_grid};

use crate::short;

const PERCENTILES: [(&str, &str, f64); 3] = [
    ("p50-shards", "Shards, typically", 0.5),
    ("p90-shards", "Shards if unlucky", 0.9),
    ("p99-shards", "Shards if very unlucky", 0.99),
];

pub struct Cost {
    pub advice: RerollAdvice,
    pub balance: u64,
    pub a_day: u64,
    /// What the income only assumes.
    pub assumption: Option<String>,
}

impl Cost {
    /// Adds it to a step, in a line.
    pub fn added_to(self, step: Answer, spend: Option<Arc<Spend>>) -> Answer {
        let text = match spend {
            None => format!("From here it takes {} shards on average.", short(self.advice.mean)),
            Some(spend) => {
                let [usual, unlucky] =
                    [0.5, 0.9].map(|level| short(spend.percentile(level) as f64));
                format!(
                    "From here it typically takes {usual} shards, or {unlucky} if unlucky. {}",
                    self.wait(&spend)
                )
            }
        };
        step.note(text).warnings(self.advice.warning()).explained(Vec::new(), self.advice.caveats)
    }

    /// `spend` is the distribution of the cost, or what to show until it is there.
    pub fn odds(self, spend: Result<Arc<Spend>, AnyView>) -> AnyView {
        let RerollAdvice { mean, ref stages, ref caveats, .. } = self.advice;
        let mut figures = vec![figure("mean-shards", "Shards on average", mean, short(mean))];
        if stages.is_empty() {
            return figure_grid(figures);
        }
        let (spend, pending) = match spend {
            Ok(spend) => (Some(spend), None),
            Err(pending) => (None, Some(pending)),
        };
        figures.extend(spend.iter().flat_map(|spend| percentiles(spend)));
        figures.extend(self.other_rules());
        figures.extend(spend.iter().flat_map(|spend| self.with_balance(spend)));
        let mut working = self.advice.working.clone();
        working.extend(spend.as_ref().and_then(|spend| spend.error()).map(|error| {
            format!("Percentiles are found on a grid, and are good to {} shards.", grouped(error))
        }));
        let answer = Answer::pending(pending.into_any())
            .figures(figures)
            .charts(spend.map(|spend| self.chart(&spend)));
        answer.explained(working, caveats.clone()).view()
    }

    fn other_rules(&self) -> [Figure; 2] {
        let RerollAdvice { mean, listed_order_mean, every_hit_mean, .. } = self.advice;
        let beside = |name, label: &str, other: f64| {
            let times = match other / mean {
                times if times < 1.0005 => "same cost".to_owned(),
                times if times < 2.0 => format!("+{}", percent(times - 1.0)),
                times => format!("{}×", decimal(times, 1)),
            };
            figure(name, &format!("{label} ({times})"), other, short(other))
        };
        [
            beside("own-order-shards", "If you lock in your listed order", listed_order_mean),
            beside("every-hit-shards", "If you lock each want on sight", every_hit_mean),
        ]
    }

    fn with_balance(&self, spend: &Spend) -> Vec<Figure> {
        let chance = spend.chance_within(self.balance);
        let days = |(name, label, level)| {
            let days = spend.days(level, self.balance, self.a_day).filter(|_| self.a_day > 0)?;
            Some(figure(name, label, days, grouped(days)))
        };
        let waits = [("p50-days", "Days, typically", 0.5), ("p90-days", "Days if unlucky", 0.9)];
        let in_hand = figure("chance-in-hand", "With your shards", chance, percent(chance));
        [in_hand].into_iter().chain(waits.into_iter().filter_map(days)).collect()
    }

    fn wait(&self, spend: &Spend) -> String {
        let chance = format!(
            "Your {} shards finish it with a chance of {}.",
            short(self.balance as f64),
            percent(spend.chance_within(self.balance))
        );
        match [0.5, 0.9].map(|level| spend.days(level, self.balance, self.a_day)) {
            [_, Some(0)] => chance,
            [_, Some(days)] => {
                let (days, assumption) = (counted(days, "day", "days"), self.assumption.as_deref());
                format!("{chance} If unlucky it takes {days}. {}", assumption.unwrap_or_default())
            }
            _ if self.balance == 0 => "Enter your reroll shards and income for a date.".to_owned(),
            _ => format!("{chance} Enter your reroll shards a day for a date."),
        }
    }

    fn chart(&self, spend: &Spend) -> Chart {
        let (tick, last) = (|n: u64| suffixes().suffixed(n as f64), spend.percentile(0.99));
        let in_full = |n: u64| format!("{} shards", grouped(n));
        let chart = Chart::new(
            "Chance of being done, by shards spent",
            "Shards",
            0..=last,
            &tick,
            &in_full,
        );
        chart.cumulative(&|shards| spend.chance_within(shards), &|level| spend.percentile(level))
    }
}

fn percentiles(spend: &Spend) -> [Figure; 3] {
    PERCENTILES.map(|(name, label, level)| {
        let shards = spend.percentile(level);
        figure(name, label, shards, short(shards as f64))
    })
}
