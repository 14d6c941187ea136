//! Farm units: their income, when each upgrade pays back, and the order to buy in.

mod order;

use order::{Match, Purchase, Step};

use super::{ByWave, Dispute, Rules, UtdError, number, table};
use crate::{
    Caveat, Report,
    amount::{Limits, counted, decimal, grouped},
};

/// A farm unit in one match. `None` is unknown.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Farm {
    /// For the placement and each upgrade, before any bonus.
    pub costs: [Option<f64>; Farm::STEPS],
    pub incomes: [Option<f64>; Farm::STEPS],
    /// Made-up costs, incomes and gold stand in for the player's.
    pub is_example: bool,
    /// The upgrade whose income is shown while no costs are known.
    pub upgrade: usize,
    pub is_fortunate: bool,
    pub is_sacred: bool,
    pub ethereal: u8,
    /// In percent. Only E6's is published.
    pub ethereal_bonus: Option<f64>,
    /// `None` for Fastcart's one.
    pub placements: Option<u32>,
    pub has_lovers: bool,
    /// `None` for the Virtual Realm's.
    pub waves: Option<u32>,
    /// The gold that can be spent on farms at the start, and what each wave adds to that.
    pub gold: Option<f64>,
    pub gold_a_wave: Option<f64>,
}

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum FarmError {
    #[error("Enter the income bonus of this Ethereal level, as only E6's is published.")]
    MissingEtherealBonus,
    #[error("Enter the income of this upgrade, as only that of upgrade 2 is published.")]
    MissingIncome,
}

impl Farm {
    pub const STEPS: usize = 10;
    pub const GOLD: Limits = Limits::decimal("The gold", 0.0, 1e9);
    pub const UPGRADE: Limits = Limits::whole("The upgrade", 0.0, Self::STEPS as f64 - 1.0);
    pub const ETHEREAL: Limits = Limits::whole("The Ethereal level", 0.0, 6.0);
    pub const BONUS: Limits = Limits::decimal("The bonus", 0.0, 900.0).in_percent();
    pub const PLACEMENTS: Limits = Limits::whole("The placement limit", 1.0, 3.0);
    pub const WAVES: Limits = Limits::whole("The number of waves", 1.0, 200.0);

    fn check(&self) -> Result<(), UtdError> {
        let gold = self
            .costs
            .iter()
            .chain(&self.incomes)
            .chain([&self.gold, &self.gold_a_wave])
            .map(|amount| (Self::GOLD, *amount));
        let rest = [
            (Self::UPGRADE, Some(self.upgrade as f64)),
            (Self::ETHEREAL, Some(self.ethereal.into())),
            (Self::BONUS, self.ethereal_bonus),
            (Self::PLACEMENTS, self.placements.map(f64::from)),
            (Self::WAVES, self.waves.map(f64::from)),
        ];
        gold.chain(rest).try_for_each(|(limits, value)| Ok(limits.check_if_known(value)?))
    }

    /// Whether enough is known to find an order.
    pub fn can_plan(&self) -> bool {
        self.is_example
            || [self.costs[0], self.incomes[0], self.gold, self.gold_a_wave]
                .iter()
                .all(Option::is_some)
    }

    fn with_example(&self) -> Self {
        let mut farm =
            Self { costs: Default::default(), incomes: Default::default(), ..self.clone() };
        for (step, row) in table!("farm_example").rows().enumerate() {
            (farm.costs[step], farm.incomes[step]) = (row.optional("cost"), row.optional("income"));
        }
        Self {
            gold: self.gold.or(Some(2000.0)),
            gold_a_wave: self.gold_a_wave.or(Some(500.0)),
            ..farm
        }
    }
}

const FASTCART_UPGRADE: usize = 2;

const DOUBTFUL_INCOME: Caveat = Caveat {
    label: "doubtful income",
    detail: "Fastcart's 12,000 a wave at upgrade 2 comes from one site, and looks large beside what units cost. Enter what your game shows.",
};
const EXAMPLE: Caveat = Caveat {
    label: "example prices",
    detail: "These costs, incomes and gold are made up, to show what the page does. They are no advice.",
};
const LEGACY_E6: Caveat = Caveat {
    label: "legacy E6 bonus",
    detail: "Fastcart's 60% at E6 comes from one site, which marks it legacy.",
};
const LIKELY_FORTUNATE: Caveat = Caveat {
    label: "likely Fortunate",
    detail: "Several sites give Fortunate's 20%, and one marks it likely. Whether it multiplies the Ethereal bonus or adds to it is unpublished, and is a setting.",
};
pub(super) const LEGACY_LOVERS: Caveat = Caveat {
    label: "legacy card",
    detail: "The Lovers' extra placement comes from one site, which marks it legacy. It is taken to apply to every unit, a Ruler too.",
};

fn step_name(step: usize) -> String {
    if step == 0 { "Placement".to_owned() } else { format!("Upgrade {step}") }
}

impl Rules {
    fn income_factor(&self, farm: &Farm) -> Result<f64, UtdError> {
        let ethereal = match farm.ethereal {
            0 => farm.ethereal_bonus.or(Some(0.0)),
            6 => farm.ethereal_bonus.or(Some(self.value("e6-income"))),
            _ => farm.ethereal_bonus,
        };
        let ethereal = ethereal.ok_or(FarmError::MissingEtherealBonus)? / 100.0;
        let fortunate =
            if farm.is_fortunate { self.value("fortunate-income") / 100.0 } else { 0.0 };
        Ok(1.0
            + ethereal
            + fortunate
            + if self.assumes(Dispute::IncomeAdds) { 0.0 } else { ethereal * fortunate })
    }

    pub fn plan_farm(&self, farm: &Farm) -> Result<ByWave, UtdError> {
        farm.check()?;
        let farm = &if farm.is_example { farm.with_example() } else { farm.clone() };
        let (factor, price) = (self.income_factor(farm)?, self.price_factor(farm.is_sacred));
        let known = farm.costs.iter().zip(&farm.incomes).map_while(|(cost, income)| {
            Some(Step { cost: (*cost)? * price, income: (*income)? * factor })
        });
        let game = Match {
            steps: known.collect(),
            farms: farm.placements.unwrap_or(1) as usize
                + self.extra_placements(farm.has_lovers) as usize,
            waves: farm.waves.unwrap_or(self.value("realm-waves") as u32),
            gold: farm.gold.unwrap_or(0.0),
            gold_a_wave: farm.gold_a_wave.unwrap_or(0.0),
        };
        let mut plan = if farm.can_plan() {
            best_order_report(&game)
        } else {
            self.steady_income(farm, &game, factor)?
        };
        let report = &mut plan.report;
        if farm.is_example {
            report.answer = format!(
                "With made-up prices: {}{}",
                report.answer[..1].to_ascii_lowercase(),
                &report.answer[1..]
            );
        }
        let next = game.steps.len();
        if farm.costs[next..].iter().any(Option::is_some)
            || farm.can_plan() && farm.incomes[next..].iter().any(Option::is_some)
        {
            report.notes.push(format!(
                "{} lacks its cost or income, so it and all after it are left out.",
                step_name(next)
            ));
        }
        let row = |step: usize| {
            let (cost, gain) = (game.steps[step].cost, game.gain(step));
            let payback = game.payback_waves(step);
            let latest = payback
                .map(|waves| f64::from(game.waves) + 1.0 - waves)
                .filter(|wave| *wave >= 1.0);
            let [payback, latest] =
                [payback, latest].map(|waves| waves.map_or("never".to_owned(), grouped));
            vec![step_name(step), number(cost), number(gain), payback, latest]
        };
        report.table(
            "Each upgrade",
            &["Step", "Cost", "Adds a wave", "Waves to pay back", "Last wave to buy"],
            (0..next).map(row).collect(),
        );
        report.lines.push(format!("Bonuses make a farm's income ×{}. Gold is spent at the start of a wave and comes at its end, and no farm is sold.", decimal(factor, 4)));
        report.add_caveat_if(farm.is_example, EXAMPLE);
        report.add_caveat_if(farm.ethereal == 6 && farm.ethereal_bonus.is_none(), LEGACY_E6);
        report.add_caveat_if(farm.is_fortunate, LIKELY_FORTUNATE);
        report.add_caveat_if(farm.has_lovers, LEGACY_LOVERS);
        Ok(plan)
    }

    /// The income at one upgrade, which needs no costs.
    fn steady_income(&self, farm: &Farm, game: &Match, factor: f64) -> Result<ByWave, UtdError> {
        let entered = farm.incomes[farm.upgrade];
        let income =
            entered.or((farm.upgrade == FASTCART_UPGRADE).then(|| self.value("fastcart-income")));
        let income = income.ok_or(FarmError::MissingIncome)?;
        let a_wave = income * factor * game.farms as f64;
        let farms = match entered {
            Some(_) => counted(game.farms as u64, "farm brings", "farms bring"),
            None => counted(game.farms as u64, "Fastcart brings", "Fastcarts bring"),
        };
        let has_prices = farm.costs.iter().chain(&farm.incomes).any(Option::is_some);
        let mut report = Report::new(match entered {
            None if has_prices => "For your own farm's answer, *enter what is missing*.".to_owned(),
            _ => format!(
                "With upgrade {} bought, {farms} *{} gold a wave*.",
                farm.upgrade,
                number(a_wave)
            ),
        });
        // Fastcart's income must not stand in for a farm that the player has begun to describe.
        let known = Some(a_wave).filter(|_| entered.is_some() || !has_prices);
        report.figure("income", "Gold a wave", known, number);
        report.figure(
            "total-income",
            &format!("Over {} waves", game.waves),
            known.map(|gold| gold * f64::from(game.waves)),
            number,
        );
        report.figure("final-gold", "With the best order", None, number);
        let steps = game.steps.first().map(|step| step.cost);
        report.ask_for(&[
            ("each upgrade's cost and income", steps),
            ("your gold at the start", farm.gold),
            ("your other gold a wave", farm.gold_a_wave),
        ]);
        report.add_caveat_if(entered.is_none() && !has_prices, DOUBTFUL_INCOME);
        let curve = |gold: f64| {
            ("Income so far", (0..=game.waves).map(|wave| gold * f64::from(wave)).collect())
        };
        Ok(ByWave { curves: Vec::from_iter(known.map(curve)), report })
    }
}

fn best_order_report(game: &Match) -> ByWave {
    let order = game.best_order();
    let (with, without) = (game.balances(&order), game.balances(&[]));
    let last = game.waves as usize;
    let ahead = (1..=last).rev().take_while(|wave| with[*wave] >= without[*wave]).last();
    let mut report = Report::new(match order.last() {
        Some(Purchase { wave, .. }) => format!(
            "Make {} by wave {wave}, to end *{} gold ahead*.",
            counted(order.len() as u64, "purchase", "purchases"),
            number(with[last] - without[last])
        ),
        None if without[last - 1] < game.steps[0].cost => {
            "Your gold *never pays for a placement*.".to_owned()
        }
        None => format!(
            "*No farm pays back* within {}, from when you can afford it.",
            counted(game.waves, "wave", "waves")
        ),
    });
    let income: f64 = order.iter().map(|purchase| game.gain(purchase.step)).sum();
    report.figure("income", "Gold a wave, at the end", income, number);
    report.figure("final-gold", "Gold at the end", with[last], number);
    report.figure("profit", "More than with no farm", with[last] - without[last], number);
    if let Some(wave) = ahead.filter(|_| !order.is_empty()) {
        report.figure("payback-wave", "Ahead for good from wave", wave as f64, grouped);
    }
    let row = |&Purchase { wave, farm, step }: &Purchase| {
        let cost = game.steps[step].cost;
        let paid = game.payback_waves(step).map(|waves| f64::from(wave) - 1.0 + waves);
        let paid = paid
            .filter(|paid| *paid <= game.waves.into())
            .map_or("by later steps".to_owned(), grouped);
        let which = if game.farms > 1 { format!(", farm {}", farm + 1) } else { String::new() };
        vec![step_name(step) + &which, grouped(wave), number(cost), paid]
    };
    report.table(
        "The best order",
        &["Buy", "At wave", "Cost", "Paid back after wave"],
        order.iter().map(row).collect(),
    );
    report.lines.push("Every order is covered, so this one is optimal for the gold at the end. It knows nothing of the damage that you need meanwhile, so enter only the gold that you can spare.".to_owned());
    ByWave { curves: vec![("With the best order", with), ("With no farm", without)], report }
}
