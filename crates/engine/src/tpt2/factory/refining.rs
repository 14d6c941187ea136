//! Refining shards into ore: the breakpoints, and the time with each belt.

use super::{
    Factory, FactoryError, Item, ItemList, Machine, Reading, Report, by_tier, constant,
    report::{number, time},
};
use crate::{
    Caveat,
    amount::{Limits, counted, grouped},
    tpt2::town::Skill,
};

const BELT: Caveat = Caveat {
    label: "assumed belt speed",
    detail: "The wiki, the only source, says that belts double the speed. Every tier from the first is taken to \
             do so, the two perks to multiply, and Faster Machines not to apply.",
};

/// A question about refining.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Refine {
    /// The tier of the ore that is wanted.
    pub tier: u8,
    /// The size of a refine of the player's, to compare with the breakpoints.
    pub shards: Option<f64>,
}

impl Refine {
    pub const SHARDS: Limits = Limits::whole("The number of shards", 1.0, 1e9);

    /// The ore that is wanted.
    fn ore(self) -> Result<Item, FactoryError> {
        Factory::TIER.check(self.tier.into())?;
        Ok(Item::of("ore", self.tier))
    }
}

impl Factory<'_> {
    pub fn refining(&self, refine: Refine) -> Result<Report, FactoryError> {
        let (ore, tier) = (refine.ore()?, refine.tier);
        let kinds = self.entries.checked(Reading::SHARD_KINDS)?.map(|kinds| kinds as u8);
        if let Some(kinds) = kinds.filter(|kinds| *kinds < tier) {
            return Err(FactoryError::TooFewKinds { tier, kinds });
        }
        let sizes: Vec<f64> = by_tier("refining_breakpoint").into_iter().map(f64::ceil).collect();
        let (size, belt) = (sizes[usize::from(tier - 1)], self.tier(Machine::Belt)?.unwrap_or(0));
        let seconds = self.refine_seconds(size, belt);
        let mut report = Report::new(format!(
            "T{tier} ore takes a refine of *{} shards* of at least {}, which lasts *{}* with {}.",
            grouped(size),
            counted(tier, "kind", "kinds"),
            time(Some(seconds)),
            if belt == 0 { "no belt".to_owned() } else { format!("a T{belt} belt") },
        ));
        let factor =
            if self.town.has(Skill::MoreOres) { constant("more_ores_factor") } else { 1.0 };
        let gained = self.entries.of_item(ItemList::ORE_YIELD, ore)?.map(|ore| ore * factor);
        report.amount("shards", "Shards", Some(size));
        let split = kinds.unwrap_or(tier);
        let label = format!("Of each kind, split equally over {split}");
        report.amount("shards-each", &label, Some((size / f64::from(split)).ceil()));
        report.time("seconds", "Time", Some(seconds));
        report.amount("ore", "Ore a refine", gained);
        report.amount("ore-an-hour", "Ore an hour", gained.map(|ore| ore * 3600.0 / seconds));
        if let Some(shards) = refine.shards {
            self.judge(Refine::SHARDS.check(shards)?, &sizes, kinds, belt, &mut report);
        }
        self.climb(&sizes, tier, belt, &mut report);
        report.ask_for(&[("the ore that one such refine gives", gained)]);
        let row = |(tier, size): (u8, &f64)| {
            vec![format!("T{tier}"), grouped(size), time(Some(self.refine_seconds(*size, belt)))]
        };
        let rows = (1..).zip(&sizes).map(row).collect();
        report.table("Breakpoints, with your belt", &["Ore", "Shards", "Time"], rows);
        let row = |belt: u8| {
            let needs = (belt > 0).then(|| format!("T{}", self.belt_ore(belt)));
            let lasts = time(Some(self.refine_seconds(size, belt)));
            vec![belt_name(belt), needs.unwrap_or("–".to_owned()), lasts]
        };
        let headings = &["Belt", "Needs ore up to", "Time"];
        report.table("This refine with each belt", headings, (0..=10).map(row).collect());
        report.lines = vec![
            "Ore of a tier needs as many kinds of shard as its tier, and a refine at least as large as its \
             breakpoint. Shards beyond a breakpoint are a poor use of time until they reach the next."
                .to_owned(),
            "An equal split takes as many shards of each kind, rounded up here. A relative split takes the \
             same total in proportion to what you hold, so it spares the kinds that you are short of."
                .to_owned(),
            format!(
                "A shard takes {} s, or {} s with Advanced Refining. Each belt tier halves that. Your town \
                 perks divide it by {}, and the power plant's boost by {}.",
                constant("seconds_per_shard"),
                constant("advanced_seconds_per_shard"),
number(self.perks(belt)),
number(self.boost())
            ),
            format!(
                "How much ore a refine gives is unpublished. More Ores multiplies it by {}.",
                constant("more_ores_factor")
            ),
        ];
        report.caveats.push(BELT);
        Ok(report)
    }

    fn refine_seconds(&self, shards: f64, belt: u8) -> f64 {
        let is_advanced = self.town.has(Skill::AdvancedRefining);
        let each = if is_advanced { "advanced_seconds_per_shard" } else { "seconds_per_shard" };
        let speed =
            constant("speed_per_belt_tier").powi(belt.into()) * self.perks(belt) * self.boost();
        shards * constant(each) / speed
    }

    /// Processing Speed acts on the belt, as on any machine.
    fn perks(&self, belt: u8) -> f64 {
        self.refining_perk * if belt > 0 { self.processing_perk } else { 1.0 }
    }

    /// The highest tier of ore that goes into a belt.
    fn belt_ore(&self, belt: u8) -> u8 {
        let raw = self.raw_needs(&[(Item::of("machine.transportbelt", belt), 1.0)]);
        raw.iter().map(|(item, _)| item.tier()).max().unwrap_or(1)
    }

    /// Says what a refine of the player's own size reaches.
    fn judge(&self, shards: f64, sizes: &[f64], kinds: Option<u8>, belt: u8, report: &mut Report) {
        let by_size = sizes.partition_point(|size| *size <= shards);
        let reached = kinds.map_or(by_size, |kinds| by_size.min(kinds.into()));
        let seconds = Some(self.refine_seconds(shards, belt));
        let subject = format!("Your refine of {} shards", grouped(shards));
        let next = match sizes.get(reached) {
            Some(_) if reached < by_size => {
                " The next tier needs another kind of shard.".to_owned()
            }
            Some(size) => format!(" T{} needs {} more.", reached + 1, grouped(size - shards)),
            None => String::new(),
        };
        report.notes.push(match reached {
            0 => format!("{subject} gives no ore.{next}"),
            _ => format!(
                "{subject} reaches T{reached}, for which {} are enough.{next}",
                grouped(sizes[reached - 1])
            ),
        });
        report.amount("tier-reached", "Your refine's tier", Some(reached as f64));
        report.time("own-seconds", "Your refine's time", seconds);
    }

    /// Compares going straight for the ore with first building each belt that lower ore allows.
    fn climb(&self, sizes: &[f64], tier: u8, belt: u8, report: &mut Report) {
        let refine = |tier: u8, belt| self.refine_seconds(sizes[usize::from(tier - 1)], belt);
        let (mut spent, mut best) = (0.0, (refine(tier, belt), belt));
        for next in (belt + 1..=10).take_while(|next| self.belt_ore(*next) < tier) {
            spent += refine(self.belt_ore(next), next - 1);
            if spent + refine(tier, next) < best.0 {
                best = (spent + refine(tier, next), next);
            }
        }
        if best.1 > belt {
            report.notes.push(format!(
                "Building belts up to T{} on the way cuts all the refining to {}, if one refine gives the ore \
                 for each belt.",
                best.1,
                time(Some(best.0))
            ));
        }
    }
}

fn belt_name(tier: u8) -> String {
    if tier == 0 { "No belt".to_owned() } else { format!("T{tier} belt") }
}
