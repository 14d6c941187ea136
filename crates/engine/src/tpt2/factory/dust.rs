//! Tiering dust up through lumps and the mixer, and down through the boiler.

use super::{
    Factory, FactoryError, Item, Machine, Report, constant,
    machine::{FIRST_TIER, TIMES},
    recipe::lump_size,
    report::{number, quantity, time},
};
use crate::{Caveat, Named, amount::grouped, tpt2::town::Skill};

const BOILED_TIER: Caveat = Caveat {
    label: "assumed boiler time",
    detail: "The boiler's time is taken to follow the tier of the dust that goes in.",
};

fn dust(tier: u8) -> Item {
    Item::of("dust", tier)
}

/// Each lump borrows one dust of the next tier and gives two, so a round doubles what can be lent.
fn rounds(lumps: u64, catalysts: u64) -> u32 {
    (lumps + catalysts).div_ceil(catalysts).next_power_of_two().ilog2()
}

impl Factory<'_> {
    /// What `count` more dust of tier `to` takes, in dust of tier `from`.
    pub fn dust(&self, from: u8, to: u8, count: f64) -> Result<Report, FactoryError> {
        Self::TIER.check(from.into())?;
        Self::TIER.check(to.into())?;
        let count = Self::COUNT.check(count)? as u64;
        if from == to {
            return Err(FactoryError::SameTier(to));
        }
        let (mut report, machine) = match from < to {
            true => (self.tier_up(from, to, count)?, Machine::Mixer),
            false => (self.tier_down(from, to, count)?, Machine::Boiler),
        };
        let tier = self.tier(machine)?;
        report.notes.extend((tier == Some(0)).then(|| format!("First build a {machine}.")));
        report.notes.extend(self.with_stock(from, to, count)?);
        report.lines.push(self.speed_line());
        report.add_caveat_if(tier.is_none(), FIRST_TIER);
        Ok(report)
    }

    /// The lumps that [`Self::dust`] mixes, whose times are the player's to enter.
    pub fn lumps(from: u8, to: u8) -> Vec<Item> {
        let is_mixed = |item: &Item| item.id() == "lump" && (from..to).contains(&item.tier());
        Item::all().iter().copied().filter(is_mixed).collect()
    }

    fn tier_up(&self, from: u8, to: u8, count: u64) -> Result<Report, FactoryError> {
        let is_chemical = self.town.has(Skill::ChemicalLumps);
        let (size, spare) = (lump_size(is_chemical), self.spare()?);
        let gain = constant("dust_per_lump") as u64 - 1;
        let needed = |size: u64, tier: u8| count * (size / gain).pow((to - tier).into());
        let (mut rows, mut seconds, mut all_lumps) = (Vec::new(), Some(0.0), 0);
        for lump in Self::lumps(from, to) {
            let (tier, next) = (lump.tier(), dust(lump.tier() + 1));
            let lumps = needed(size, tier) / size;
            let step_seconds =
                self.batch_seconds(Machine::Mixer, lump, next)?.map(|s| s * lumps as f64);
            seconds = seconds.zip(step_seconds).map(|(sum, more)| sum + more);
            all_lumps += lumps;
            rows.push(vec![
                format!("T{tier} to T{}", tier + 1),
                number(needed(size, tier) as f64),
                number(lumps as f64),
                rounds(lumps, spare[next.index()].max(1)).to_string(),
                time(step_seconds),
            ]);
        }
        let (used, other) = (needed(size, from), needed(lump_size(!is_chemical), from));
        let mut report = Report::new(format!(
            "{} takes *{}* {} Chemical Lumps, and {} {}.",
            quantity(dust(to), count),
            quantity(dust(from), used),
            if is_chemical { "with" } else { "without" },
            grouped(other),
            if is_chemical { "without" } else { "with" },
        ));
        let tiers = match to - from {
            1 => format!("T{to}"),
            2 => format!("each of T{} and T{to}", from + 1),
            _ => format!("each of T{} to T{to}", from + 1),
        };
        report
            .notes
            .push(format!("You also need 1 dust of {tiers} to start with, which you get back."));
        let held = spare[dust(from).index()];
        report.notes.extend((held > 0).then(|| stock_note(from, held, to, held / (used / count))));
        if self.tier(Machine::Mixer)? != Some(0) {
            report.ask_for(&[("the mixer's time for each lump", seconds)]);
        }
        report.amount("dust-needed", "Dust needed", Some(used as f64));
        report.amount("ore-needed", "Or as ore", Some(self.ore_for(from, used)));
        report.amount(
            "plain-dust",
            "With plain lumps",
            Some(needed(lump_size(false), from) as f64),
        );
        report.amount(
            "chemical-dust",
            "With Chemical Lumps",
            Some(needed(lump_size(true), from) as f64),
        );
        report.amount("lumps", "Lumps to craft", Some(all_lumps as f64));
        report.time("seconds", "Mixer time", seconds);
        report.table("Tier by tier", &["Step", "Dust", "Lumps", "Rounds", "Time"], rows);
        report.lines = vec![
            format!(
                "A lump is {size} dust and 1 of the next tier, and the mixer turns it into 2 of that tier. So \
                 {size} dust gain 1."
            ),
            "You can craft only as many lumps at once as you hold dust of the next tier, so each round doubles \
             the last. Rounds start from your spare stock of that dust, or from 1."
                .to_owned(),
        ];
        Ok(report)
    }

    fn tier_down(&self, from: u8, to: u8, count: u64) -> Result<Report, FactoryError> {
        let ratio = constant("dust_per_boiled_dust") as u64;
        let (mut rows, mut seconds, mut need) = (Vec::new(), Some(0.0), count);
        for tier in to + 1..=from {
            let boiled = need.div_ceil(ratio);
            let each = self.batch_seconds(Machine::Boiler, dust(tier), dust(tier - 1))?;
            let step_seconds = each.map(|each| each * boiled as f64);
            seconds = seconds.zip(step_seconds).map(|(sum, more)| sum + more);
            let step = format!("T{tier} to T{}", tier - 1);
            let [boil, get, over] = [boiled, boiled * ratio, boiled * ratio - need].map(grouped);
            rows.insert(0, vec![step, boil, get, over, time(step_seconds)]);
            need = boiled;
        }
        let mut report = Report::new(format!(
            "{} takes *{}*, boiled down.",
            quantity(dust(to), count),
            quantity(dust(from), need)
        ));
        let held = self.spare()?[dust(from).index()];
        let all = u128::from(held) * u128::from(ratio).pow((from - to).into());
        report.notes.extend((held > 0).then(|| stock_note(from, held, to, all)));
        report.amount("dust-needed", "Dust needed", Some(need as f64));
        report.amount("ore-needed", "Or as ore", Some(self.ore_for(from, need)));
        report.time("seconds", "Boiler time", seconds);
        report.table("Tier by tier", &["Step", "Boil", "Get", "Left over", "Time"], rows);
        report.lines = vec![
            format!(
                "The boiler turns 1 dust into {ratio} of the tier below. Only what is needed is boiled further."
            ),
            format!(
                "Going up costs {} for 1, so up and down again loses half. With Chemical Lumps it costs {}, and \
                 loses nothing.",
                lump_size(false),
                lump_size(true)
            ),
        ];
        report.caveats = vec![TIMES, BOILED_TIER];
        Ok(report)
    }

    /// What is left to find once the spare dust of the tiers between is used, if that helps.
    fn with_stock(&self, from: u8, to: u8, count: u64) -> Result<Option<String>, FactoryError> {
        let (spare, size) = (self.spare()?, lump_size(self.town.has(Skill::ChemicalLumps)));
        let step = |need: u64| match from < to {
            true => need * size / (constant("dust_per_lump") as u64 - 1),
            false => need.div_ceil(constant("dust_per_boiled_dust") as u64),
        };
        let (mut bare, mut helped) = (step(count), step(count));
        for away in 1..from.abs_diff(to) {
            let tier = if from < to { to - away } else { to + away };
            (bare, helped) = (step(bare), step(helped.saturating_sub(spare[dust(tier).index()])));
        }
        Ok((helped < bare).then(|| {
            format!(
                "With your spare dust of the tiers between, it takes {}.",
                quantity(dust(from), helped)
            )
        }))
    }

    /// The whole ore that crushes into at least so much dust.
    fn ore_for(&self, tier: u8, count: u64) -> f64 {
        count.div_ceil(self.recipe(dust(tier)).expect("dust has a recipe").makes) as f64
    }
}

fn stock_note(from: u8, held: u64, to: u8, gives: impl ToString) -> String {
    format!("Your spare {} would give {} of T{to}.", quantity(dust(from), held), grouped(gives))
}
