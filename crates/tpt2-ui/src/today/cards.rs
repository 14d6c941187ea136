//! Each task as a card.

use leptos::prelude::*;
use towerwright_engine::{
    Caveat, Named,
    amount::{counted, duration, grouped},
    tpt2::{
        Module, Region,
        farming::Pace,
        lab::{Prospect, Standing},
        today::{Blank, Build, Farm, Max, Task},
    },
};
use towerwright_kit::{
    CardLine, Reasons, StepCard, button, button_row, link_button, paragraphs, question_icon,
    round_icon,
};

use crate::{
    calculator::Calculator,
    pages, short,
    ticks::{Tick, Ticks},
    town::bill::price_text,
};

const UP: &str = "M12 20V5M6 11l6-6 6 6";
const FLAG: &str = "M6 22V3l13 5-13 5";
const FLASK: &str = "M9 3h6M10 3v7l-5 10h14l-5-10V3";
const HOUSE: &str = "M4 20V10l8-6 8 6v10ZM10 20v-6h4v6";

#[derive(Clone, Copy)]
pub struct Cards {
    pub calculator: Calculator,
    pub ticks: Ticks,
    pub reasons: Reasons,
}

/// What "Why?" opens to: reasons, doubts, and the page that has more.
fn why(
    lines: Vec<String>,
    caveats: &[Caveat],
    next: impl Fn() -> AnyView + Send + Sync + 'static,
) -> Option<Callback<(), AnyView>> {
    let lines = Vec::from_iter(
        lines.into_iter().chain(caveats.iter().map(|caveat| caveat.detail.to_owned())),
    );
    Some(Callback::new(move |()| [button_row(vec![next()]), paragraphs(&lines)].into_any()))
}

impl Cards {
    pub fn of(self, task: &Task) -> StepCard {
        match task {
            Task::Farm(farm) => self.farm(farm),
            Task::Max(max) => self.max(max),
            &Task::Push { region, wave, module } => self.push(region, wave, module),
            Task::Experiment(prospect) => self.experiment(prospect),
            Task::Build(build) => self.build(build),
            Task::Ask(blank) => self.ask(*blank),
        }
    }

    fn farm(self, Farm { leg, blueprint }: &Farm) -> StepCard {
        let modules = Vec::from_iter(leg.hunt.chances.iter().map(|(module, _)| *module));
        let gain = match modules[..] {
            [only] => only.to_string(),
            _ => counted(modules.len() as u64, "module", "modules"),
        };
        let time = match leg.hunt.caveats.contains(&Pace::EXAMPLE) {
            _ if leg.is_one_off => "in one run".to_owned(),
            true => format!("in about {}, at an example pace", duration(leg.seconds_to_all)),
            false => format!("in about {}", duration(leg.seconds_to_all)),
        };
        let (reason, want) = match blueprint {
            Some(name) => (
                format!("{name} lacks these, and they are the quickest of those to get."),
                "blueprint",
            ),
            None => (
                "Your route puts the regions in order of modules an hour, and this one is near its start."
                    .to_owned(),
                "missing",
            ),
        };
        let names = Vec::from_iter(modules.iter().map(|module| module.name())).join(", ");
        let query = format!("want={want}&region={}", leg.region.slug());
        let purpose = blueprint.as_ref().map(|name| format!(" for {name}")).unwrap_or_default();
        let account = self.calculator.account.read();
        let is_untouched = Module::matching(|module| {
            module.unlock().region() == Some(leg.region) && module.unlock().chance().is_some()
        })
        .into_iter()
        .all(|drop| !account.owned.has(drop));
        let reminder = if is_untouched { " Tick off any that you own already." } else { "" };
        StepCard {
            kind: "Farm",
            picture: round_icon(pages::SPROUT),
            title: format!("{} on {}, to {}", leg.region, leg.difficulty, leg.stop.in_words()),
            line: CardLine::new(gain, format!("{purpose} {time}.{reminder}")).into(),
            action: self.ticks.button("Tick off", Tick::Owned, modules),
            why: why(vec![reason, format!("It brings {names}.")], &leg.hunt.caveats, move || {
                link_button("See the odds", pages::FARMING, &query)
            }),
        }
    }

    fn max(self, Max { modules, blueprint, tier, is_for_military, cost, notes }: &Max) -> StepCard {
        let what = match modules[..] {
            [only] => only.to_string(),
            _ => counted(modules.len() as u64, "module", "modules"),
        };
        let line = match cost {
            Some(cost) => CardLine::new(
                format!("{} resources", short(*cost)),
                format!(" at tier {tier}. {}", notes.join(" ")),
            ),
            None => CardLine::new(
                "",
                format!("Prices at tier {tier} are unpublished. Enter yours under Upgrade costs."),
            ),
        };
        let lines = [
            match is_for_military {
                true => {
                    "These are the cheapest way to the number of maxed modules that your next military tier takes."
                }
                false => {
                    "The next military tier takes a number of modules at their top level. Until you enter that number, your open blueprint's come first, as you use them."
                }
            },
            "A module whose level you have not entered counts from level 0. The price is that of a typical module, by one source.",
        ];
        StepCard {
            kind: "Max",
            picture: round_icon(UP),
            title: match blueprint {
                Some(name) => format!("Max {what} of {name}"),
                None if *is_for_military => format!("Max {what} for your next military tier"),
                None => format!("Max {what}"),
            },
            line: line.into(),
            action: self.ticks.button("Tick off", Tick::Maxed, modules.clone()),
            why: why(lines.map(String::from).into(), &[], move || {
                link_button("Plan the next tier", pages::MILITARY, "")
            }),
        }
    }

    fn push(self, region: Region, wave: u64, module: Module) -> StepCard {
        let done = move || {
            self.calculator.profile.act(&format!("Ticked off {module}"), |account| {
                account.reach_wave(region, wave, module)
            })
        };
        let lines = vec![
            "This is the wave goal that is nearest past your furthest wave.".to_owned(),
            format!("{module}: {}", module.effect()),
        ];
        StepCard {
            kind: "Push",
            picture: round_icon(FLAG),
            title: format!("Reach wave {} in {region}", grouped(wave)),
            line: CardLine::new(module.name(), " comes with it.").into(),
            action: button("Done", done),
            why: why(lines, &[], || link_button("Change how far you get", pages::PROGRESS, "")),
        }
    }

    fn experiment(self, &Prospect { experiment, ref target, .. }: &Prospect) -> StepCard {
        let &Standing { module, ref goal, is_wanted, .. } = target;
        let lines = vec![format!("{module}: {}", module.effect())];
        let title = format!("{experiment}: reach {goal}");
        let which = if is_wanted { "a module that you want" } else { "its next module" };
        StepCard {
            kind: "Experiment",
            picture: round_icon(FLASK),
            title,
            line: CardLine::new(
                module.name(),
                format!(" is {which}. {}", target.outlook().unwrap_or_default()),
            )
            .into(),
            action: button("Done", move || {
                self.calculator.set_owned(module.name(), &[module], true)
            }),
            why: why(lines, &[], move || {
                link_button("Open the experiment", pages::experiment(experiment), "")
            }),
        }
    }

    fn build(
        self,
        &Build { building, tier, ref purchase, is_listed, ref caveats }: &Build,
    ) -> StepCard {
        let time = purchase
            .seconds
            .map(|seconds| format!(", and {}", duration(seconds)))
            .unwrap_or_default();
        let line = match purchase.price {
            Some(_) => CardLine::new(
                format!("{} brown resources", price_text(purchase.price)),
                format!("{time}."),
            ),
            None => CardLine::new("", "Its price is unpublished. Enter it under Construction."),
        };
        let reason = match is_listed {
            true => "It is the next on your list of buildings to raise.",
            false => {
                "It is the cheapest next tier whose price is known. List the buildings that you want, and they come first."
            }
        };
        let done = move || {
            self.calculator.profile.act(&format!("Raised the {building}"), |account| {
                account.town.set_tier(building, Some(tier))
            })
        };
        StepCard {
            kind: "Build",
            picture: round_icon(HOUSE),
            title: format!("Raise the {building} to tier {tier}"),
            line: line.into(),
            action: button("Done", done),
            why: why(vec![reason.to_owned()], caveats, move || match is_listed {
                true => link_button("See your list", pages::CONSTRUCTION, ""),
                false => button("Put it on my list", move || {
                    self.calculator.profile.act(&format!("Listed the {building}"), |account| {
                        account.list_next_tier(building)
                    });
                    self.calculator.router.go_to(&format!("#/{}", pages::CONSTRUCTION.path));
                }),
            }),
        }
    }

    fn ask(self, blank: Blank) -> StepCard {
        let enter = |page, query| link_button("Enter", page, query);
        let (title, line, action) = match blank {
            Blank::Regions => (
                "How far do you get in each region?",
                "Then you see where to farm.",
                enter(pages::PROGRESS, ""),
            ),
            Blank::Pace => (
                "How long does a wave take you?",
                "Then the times and the best waves are yours.",
                enter(pages::PROGRESS, "at=pace"),
            ),
            Blank::ModuleTier => (
                "Which tier are your modules?",
                "Then you see what maxing them costs.",
                self.ticks.button("Enter", Tick::Maxed, Vec::new()),
            ),
            Blank::Tiers => (
                "Which tiers are your buildings?",
                "Then you see an experiment, and what to build.",
                enter(pages::TOWN, ""),
            ),
        };
        StepCard {
            kind: "Tell us",
            picture: question_icon(),
            title: title.to_owned(),
            line: CardLine::new("", line).into(),
            action,
            why: None,
        }
    }
}
