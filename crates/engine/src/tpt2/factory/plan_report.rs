//! A plan in words: its raw needs, what is missing, and the time by machine.

use super::{
    Factory, FactoryError, Figure, Item, Machine, Plan, Report,
    machine::{FIRST_TIER, TIMES},
    report::{number, quantities, quantity, time},
};
use crate::{
    Caveat, Named,
    amount::{decimal, grouped, percent},
    text::listed,
};

const STAPLES: [&str; 11] = [
    "dust-1", "dust-2", "dust-3", "dust-4", "dust-5", "dust-6", "dust-7", "dust-8", "dust-9",
    "dust-10", "rubber",
];

const HAMMERS: Caveat = Caveat {
    label: "disputed recipe",
    detail: "Two sources put 2 hammers in the T1 Presser, and a third counts the materials of 1.",
};

const ONE_SOURCE: Caveat = Caveat {
    label: "single-source recipe",
    detail: "The recipes for hammers, saplings, and rainbow and pumpkin items come from one source.",
};

/// One machine's share of a plan.
struct Load {
    machine: Machine,
    tier: Option<u8>,
    batches: u64,
    /// Of the steps whose time is known.
    seconds: f64,
    is_known: bool,
}

impl Load {
    fn time(&self) -> String {
        match (self.tier, self.is_known) {
            (Some(0), _) => "no machine".to_owned(),
            (_, true) => time(Some(self.seconds)),
            _ if self.seconds > 0.0 => format!("over {}", time(Some(self.seconds))),
            _ => time(None),
        }
    }
}

/// Needs come in eighths, which two decimals would blur.
fn fraction(need: f64) -> String {
    if need < 1e3 { decimal(need, 3) } else { number(need) }
}

fn headline(wanted: &[(Item, f64)], raw: &[(Item, f64)]) -> String {
    let (dusts, others): (Vec<_>, Vec<_>) = raw.iter().partition(|(item, _)| item.id() == "dust");
    let total = fraction(dusts.iter().map(|(_, need)| need).sum());
    let dust = match dusts[..] {
        [] => None,
        [(only, _)] => Some(format!("{total} {}", only.name())),
        [.., (top, _)] => Some(format!("{total} dust, up to T{}", top.tier())),
    };
    let other = |(item, need): (Item, f64)| format!("{} {}", fraction(need), item.name());
    let needs: Vec<String> = others.into_iter().map(other).chain(dust).collect();
    match wanted {
        [(item, count)] => {
            format!("{} takes *{}*.", quantity(*item, *count as u64), listed(&needs))
        }
        _ => format!("These {} items take *{}*.", wanted.len(), listed(&needs)),
    }
}

/// The headline and its note. Once the player's stock counts, what is still to get comes first.
fn in_words(wanted: &[(Item, f64)], plan: &Plan) -> (String, String) {
    let from_nothing = headline(wanted, &plan.raw);
    let to_get = match plan.missing.len() {
        ..=5 => quantities(&plan.missing),
        count => format!("{count} raw materials, listed below"),
    };
    let answer = match (&plan.missing[..], plan.steps.len()) {
        _ if plan.taken.is_empty() => {
            return (from_nothing, format!("In whole batches, you still have to get {to_get}."));
        }
        ([], 0) => "You have it *all in stock* already.".to_owned(),
        ([], _) => "*Your stock covers it.*".to_owned(),
        _ => format!("With what you have, you still have to get *{to_get}*."),
    };
    (answer, format!("From nothing: {}", from_nothing.replace('*', "")))
}

impl Factory<'_> {
    pub(super) fn plan_report(
        &self,
        wanted: &[(Item, f64)],
        plan: &Plan,
    ) -> Result<Report, FactoryError> {
        let (answer, note) = in_words(wanted, plan);
        let mut report = Report::new(answer);
        for (name, item) in STAPLES.into_iter().zip(Item::staples()) {
            let need = plan.raw.iter().find(|(raw, _)| *raw == item).map_or(0.0, |(_, need)| *need);
            let (label, text) = (item.name().to_owned(), fraction(need));
            report.figures.push(Figure { name, label, value: Some(need), text });
        }
        report.notes.push(note);
        report.lines = [
            "The dust and rubber figures follow each recipe down in fractions of a batch, and ignore your stock.",
            "The crafting list takes what it can from your stock above the reserve, wanted items too. It adds up \
             every use of an item before it rounds up to whole batches.",
            "Dust that you lack is crushed from ore, which gives twice the ingots that smelting the ore does. \
             Without a Crusher the ore is smelted. The list tiers no dust up or down.",
            "A machine or producer is built from the tier below it. One wanted machine is built from your own. Put a producer in the stock if you will use it up.",
        ]
        .map(String::from)
        .to_vec();
        let rows = |counts: &[(Item, u64)]| {
            counts
                .iter()
                .map(|(item, count)| vec![item.name().to_owned(), grouped(count)])
                .collect()
        };
        report.table("Still to get", &["Item", "Count"], rows(&plan.missing));
        report.table("Taken from your stock", &["Item", "Count"], rows(&plan.taken));
        self.report_times(plan, &mut report)?;
        report.table("Left over", &["Item", "Count"], rows(&plan.leftovers));
        let is_doubtful =
            |item: &Item| self.recipe(*item).is_some_and(|recipe| !recipe.is_confirmed);
        report.add_caveat_if(plan.uses_hammers, HAMMERS);
        report.add_caveat_if(self.parts_of(wanted).iter().any(is_doubtful), ONE_SOURCE);
        Ok(report)
    }

    /// The busiest first.
    fn loads(&self, plan: &Plan) -> Result<Vec<Load>, FactoryError> {
        let mut loads = Vec::new();
        for &machine in Machine::all() {
            let tier = self.tier(machine)?;
            let mut load = Load { machine, tier, batches: 0, seconds: 0.0, is_known: true };
            for step in plan.steps.iter().filter(|step| step.machine == Some(machine)) {
                load.batches += step.batches;
                match step.seconds {
                    Some(seconds) => load.seconds += seconds,
                    None => load.is_known = false,
                }
            }
            loads.extend((load.batches > 0).then_some(load));
        }
        loads.sort_by(|a, b| b.seconds.total_cmp(&a.seconds));
        Ok(loads)
    }

    fn report_times(&self, plan: &Plan, report: &mut Report) -> Result<(), FactoryError> {
        let loads = self.loads(plan)?;
        let is_known = loads.iter().all(|load| load.is_known);
        let longest = loads.first().map_or(0.0, |load| load.seconds);
        report.time("bottleneck-seconds", "Bottleneck", is_known.then_some(longest));
        let Some(Load { machine: busiest, .. }) = loads.first() else { return Ok(()) };
        let total: f64 = loads.iter().map(|load| load.seconds).sum();
        let (least, most) = (time(Some(longest)), time(Some(total)));
        if is_known {
            report.notes.push(format!(
                "The {busiest} is the bottleneck, with {least} of work. One machine at a time, it all takes {most}."
            ));
        } else if longest > 0.0 {
            report.notes.push(format!(
                "It takes at least {least}: of the work that can be timed, the {busiest} has the most."
            ));
        }
        let lacks =
            |machine| loads.iter().any(|load| load.machine == machine && load.tier == Some(0));
        let lacking = loads.iter().filter(|load| lacks(load.machine));
        let lacking: Vec<String> = lacking.map(|load| load.machine.to_string()).collect();
        if !lacking.is_empty() {
            report.notes.push(format!("This needs the {}, which you lack.", listed(&lacking)));
        }
        let untimed: Vec<String> = (plan.steps.iter())
            .filter(|step| {
                step.seconds.is_none() && step.machine.is_some_and(|machine| !lacks(machine))
            })
            .map(|step| step.item.name().to_owned())
            .collect();
        if !untimed.is_empty() {
            let names = listed(&untimed);
            report
                .notes
                .push(format!("The time for {names} is unknown. Enter it under Unknown times."));
        }
        let row = |load: &Load| {
            let name = match load.tier {
                Some(0) => load.machine.to_string(),
                tier => format!("T{} {}", tier.unwrap_or(1), load.machine),
            };
            let share = if is_known { percent(load.seconds / total) } else { "–".to_owned() };
            vec![name, number(load.batches as f64), load.time(), share]
        };
        let headings = &["Machine", "Batches", "Time", "Share"];
        report.table("Time by machine", headings, loads.iter().map(row).collect());
        report.lines.push(self.speed_line());
        report.lines.push(
            "Machines work side by side, so the job takes between the busiest one's time and the sum of them \
             all. Crafting by hand and moving items are not counted."
                .to_owned(),
        );
        report.add_caveat_if(loads.iter().any(|load| load.tier.is_none()), FIRST_TIER);
        report.caveats.push(TIMES);
        Ok(())
    }
}
