//! Evolution: takedowns and materials as runs and hours.

use super::{Rules, UtdError, in_percent, number};
use crate::{
    Caveat, Named, Report,
    amount::{Limits, counted, duration, grouped},
    named::named_enum,
    odds::{Need, Time, Tries},
    report::{UNKNOWN, time},
    text::listed,
};

named_enum! {
    Material is "material" {
        Universal = "universal-fragments" "Universal Fragments",
        Burning = "burning-fragments" "Burning Fragments",
        Ocean = "ocean-fragments" "Ocean Fragments",
        Donuts = "spade-donuts" "Spade Donuts",
    }
}

/// What a unit still needs, and the player's pace. `None` is unknown.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Evolution {
    pub takedowns: Option<f64>,
    pub takedowns_done: f64,
    pub takedowns_a_run: Option<f64>,
    /// For each [`Material`] in order.
    pub materials: [Option<u32>; 4],
    pub materials_a_drop: Option<u32>,
    /// `None` for one.
    pub special_items: Option<u32>,
    /// In percent; `None` for the lowest published.
    pub special_chance: Option<f64>,
    /// The length of one run of each stage: takedowns, materials and special items.
    pub minutes: [Option<f64>; 3],
}

#[derive(Debug, Clone, PartialEq)]
pub struct EvolutionPlan {
    /// The runs needed in each stage that depends on random drops.
    pub runs: Vec<(&'static str, Tries)>,
    pub report: Report,
}

impl Evolution {
    pub const TAKEDOWNS: Limits = Limits::whole("The takedowns", 0.0, 1e6);
    pub const A_RUN: Limits = Limits::decimal("The takedowns a run", 1.0, 1e6);
    pub const ITEMS: Limits = Limits::whole("The number needed", 0.0, 200.0);
    pub const A_DROP: Limits = Limits::whole("The size of a drop", 1.0, 200.0);
    pub const CHANCE: Limits = Limits::decimal("The drop chance", 1.0, 100.0).in_percent();
    pub const MINUTES: Limits = Limits::decimal("The minutes a run", 0.1, 600.0);

    fn check(&self) -> Result<(), UtdError> {
        let items = self
            .materials
            .iter()
            .chain([&self.special_items])
            .map(|count| (Self::ITEMS, count.map(f64::from)));
        let rest = [
            (Self::TAKEDOWNS, self.takedowns),
            (Self::TAKEDOWNS, Some(self.takedowns_done)),
            (Self::A_RUN, self.takedowns_a_run),
            (Self::A_DROP, self.materials_a_drop.map(f64::from)),
            (Self::CHANCE, self.special_chance),
        ];
        let mut all = items.chain(rest).chain(self.minutes.map(|minutes| (Self::MINUTES, minutes)));
        Ok(all.try_for_each(|(limits, value)| limits.check_if_known(value))?)
    }

    /// While anything that the unit needs is blank, the answer asks for it, and `outlook` is only a note.
    fn headline(&self, outlook: String, blank_materials: &[String], most_takedowns: f64) -> Report {
        // Each with what to ask for, and what is supposed meanwhile.
        let mut blanks = Vec::new();
        let mut add = |what: &str, supposed: String| blanks.push((what.to_owned(), supposed));
        if self.takedowns.is_none() {
            add("takedowns", format!("{} takedowns", grouped(most_takedowns)));
        }
        match blank_materials.len() == Material::all().len() {
            true => add("materials", "no materials".to_owned()),
            false => blank_materials.iter().for_each(|name| add(name, format!("no {name}"))),
        }
        if self.special_items.is_none() {
            add("special items", "one special item".to_owned());
        }
        let (asked, taken): (Vec<_>, Vec<_>) = blanks.into_iter().unzip();
        if asked.is_empty() {
            return Report::new(outlook);
        }
        let mut report = Report::new(format!(
            "Enter the *{}* that your unit needs, or 0 for none.",
            listed(&asked)
        ));
        report.notes.push(format!(
            "Supposing it needs {}: {}{}",
            listed(&taken),
            outlook[..1].to_ascii_lowercase(),
            outlook[1..].replace('*', "")
        ));
        report
    }
}

const STAGES: [[&str; 3]; 3] = [
    [
        "Takedowns",
        "Story Act 1",
        "Its enemies die fast, and a higher difficulty gives no more takedowns.",
    ],
    [
        "Materials",
        "The half-hour challenge",
        "It is the better place for materials, and gives rerolls too.",
    ],
    [
        "Special items",
        "Legend Stage 3 (Marine)",
        "It drops Spade's hat. Where other units' items drop is unpublished.",
    ],
];

const LEGACY_DROPS: Caveat = Caveat {
    label: "legacy drop rates",
    detail: "The drop rates and farming spots come from one site, which marks them legacy. Each material is taken to drop on its own roll, one at a time unless you enter more.",
};
const NO_MATERIALS: Caveat = Caveat {
    label: "materials left out",
    detail: "Each unit's materials are unpublished, so the runs and times leave out each one that is blank.",
};
const ONE_ITEM: Caveat = Caveat {
    label: "one special item assumed",
    detail: "How many each unit needs is unpublished. Enter 0 if you have yours.",
};
const MOST_TAKEDOWNS: Caveat = Caveat {
    label: "most takedowns assumed",
    detail: "Each unit's takedowns are unpublished, so this takes the top of the published range until you enter yours.",
};

impl Rules {
    pub fn evolve(&self, evolution: &Evolution) -> Result<EvolutionPlan, UtdError> {
        evolution.check()?;
        let Evolution { takedowns, takedowns_done, takedowns_a_run, minutes, .. } = *evolution;
        let special_items = evolution.special_items.unwrap_or(1);
        let has_materials = evolution.materials.iter().any(Option::is_some);
        let blank =
            Material::all().iter().zip(evolution.materials).filter(|(_, need)| need.is_none());
        let blank: Vec<String> = blank.map(|(material, _)| material.to_string()).collect();
        let [fewest, most] = ["fewest-takedowns", "most-takedowns"].map(|rule| self.value(rule));
        let lacking = (takedowns.unwrap_or(most) - takedowns_done).max(0.0);
        let story = if lacking > 0.0 {
            takedowns_a_run.map(|a_run| (lacking / a_run).ceil())
        } else {
            Some(0.0)
        };
        let a_drop = evolution.materials_a_drop.unwrap_or(1);
        let drops = evolution.materials.map(|need| need.unwrap_or(0).div_ceil(a_drop));
        let material_chance = self.value("material-percent");
        let each: Vec<Tries> = drops
            .iter()
            .filter(|count| **count > 0)
            .map(|count| Tries::copies(material_chance / 100.0, *count))
            .collect();
        let [low, high] =
            ["special-low-percent", "special-high-percent"].map(|rule| self.value(rule));
        let special_chance = evolution.special_chance.unwrap_or(low);
        let waits = [
            (!each.is_empty()).then(|| Tries::together(&each, Need::All)),
            (special_items > 0).then(|| Tries::copies(special_chance / 100.0, special_items)),
        ];

        let story_seconds = story
            .and_then(|runs| if runs > 0.0 { Some(runs * minutes[0]? * 60.0) } else { Some(0.0) });
        let needed =
            || waits.iter().zip(1..).filter_map(|(wait, stage)| Some((wait.as_ref()?, stage)));
        let times: Option<Vec<Time>> =
            needed().map(|(wait, stage)| Some(Time::of(wait, minutes[stage]? * 60.0))).collect();
        let drop_time = times.map(|times| Time::sum(&times));
        let total = |of: &dyn Fn(&Time) -> f64| {
            Some(story_seconds? + drop_time.as_ref()?.as_ref().map_or(0.0, of))
        };
        let (even, likely) =
            (total(&|time| time.percentile(0.5)), total(&|time| time.percentile(0.9)));
        let drop_runs: f64 = needed().map(|(wait, _)| wait.mean()).sum();

        let outlook = match (even.zip(likely), story) {
            (Some((_, 0.0)), _) => "You have *all that it takes*.".to_owned(),
            (Some((even, likely)), _) => format!(
                "Evolving typically takes *{}* of play, or *{}* if unlucky.",
                duration(even),
                duration(likely)
            ),
            (None, Some(story)) => {
                format!("Evolving takes *{} runs* on average.", number(story + drop_runs))
            }
            (None, None) => format!(
                "Evolving takes *{} more takedowns*, and *{} runs* for drops on average.",
                grouped(lacking),
                number(drop_runs)
            ),
        };
        let mut report = evolution.headline(outlook, &blank, most);
        let minutes_of =
            |stage: usize, is_needed: bool| if is_needed { minutes[stage] } else { Some(0.0) };
        report.ask_for(&[
            ("your takedowns a run", story),
            ("the minutes of a story run", minutes_of(0, lacking > 0.0)),
            ("the minutes of a challenge", minutes_of(1, waits[0].is_some())),
            ("the minutes of a legend stage", minutes_of(2, waits[1].is_some())),
        ]);
        let mean = |stage: usize| waits[stage].as_ref().map_or(0.0, Tries::mean);
        report.figure("takedown-runs", "Story runs", story, grouped);
        let label = |label: &str| match blank.is_empty() {
            true => label.to_owned(),
            false => format!("{label}, without the blank materials"),
        };
        report.figure(
            "material-runs",
            &label("Challenges on average"),
            has_materials.then(|| mean(0)),
            number,
        );
        report.figure("special-runs", "Legend stages on average", mean(1), number);
        report.time("mean-seconds", &label("Time on average"), total(&Time::mean));
        report.time("p50-seconds", &label("Time, typically"), even);
        report.time("p90-seconds", &label("Time if unlucky"), likely);
        let rerolls = (mean(0) * self.value("challenge-rerolls")).round() as u64;
        report.notes.extend((rerolls > 0).then(|| {
            format!("The challenges also give about {}.", counted(rerolls, "reroll", "rerolls"))
        }));

        let story_runs = story.map_or(UNKNOWN.to_owned(), grouped);
        let mut rows = vec![vec![
            STAGES[0][0].to_owned(),
            story_runs.clone(),
            story_runs.clone(),
            story_runs,
            time(story_seconds),
        ]];
        rows.extend(needed().map(|(wait, stage)| {
            let [even, likely] = [0.5, 0.9].map(|level| grouped(wait.percentile(level)));
            vec![
                STAGES[stage][0].to_owned(),
                number(wait.mean()),
                even,
                likely,
                time(minutes[stage].map(|minutes| minutes * 60.0 * wait.mean())),
            ]
        }));
        report.table(
            "Runs",
            &["For", "On average", "Typically", "If unlucky", "Average time"],
            rows,
        );
        report.table_with_text(
            "Where to farm",
            3,
            &["For", "Where", "Why"],
            STAGES.iter().map(|stage| stage.map(String::from).to_vec()).collect(),
        );
        report.lines = vec![
            format!(
                "An evolution takes {} to {} takedowns. Those made while farming drops are not counted, so the time is on the safe side.",
                grouped(fewest),
                grouped(most)
            ),
            format!(
                "A challenge drops each material {} of the time. A special item drops {} to {} of the time, and this takes {}. The odds of each are exact.",
                in_percent(material_chance),
                in_percent(low),
                in_percent(high),
                in_percent(special_chance)
            ),
        ];
        let error = drop_time.flatten().map(|time| time.error()).filter(|error| *error > 0.0);
        report.lines.extend(error.map(|error| {
            format!(
                "The two waits are added on a grid, so a percentile may be off by {}.",
                duration(error)
            )
        }));
        report.add_caveat_if(needed().count() > 0, LEGACY_DROPS);
        report.add_caveat_if(!blank.is_empty(), NO_MATERIALS);
        report.add_caveat_if(evolution.special_items.is_none(), ONE_ITEM);
        report.add_caveat_if(takedowns.is_none(), MOST_TAKEDOWNS);
        Ok(EvolutionPlan {
            runs: needed().map(|(wait, stage)| (STAGES[stage][0], wait.clone())).collect(),
            report,
        })
    }
}
