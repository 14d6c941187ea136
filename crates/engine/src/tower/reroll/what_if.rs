//! What a change of bans, wants, slots or assumptions does to the least mean cost.

use serde::{Deserialize, Serialize};

use super::{Assumptions, Reroll, assumptions::rank};
use crate::{
    Job, Progress,
    amount::counted,
    text::{either, listed},
    tower::{Effect, Lab, Rarity},
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct WhatIf {
    pub label: String,
    pub detail: String,
    pub reroll: Reroll,
    pub mean: f64,
    /// Against the reroll as it stands; below 0 if this is dearer.
    pub saving: f64,
}

/// Each list has the greatest saving first, unless it says otherwise.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct WhatIfs {
    /// One more ban. Effects with the same lowest rarity save the same, and share a row.
    pub next_bans: Vec<WhatIf>,
    /// In the order of the bans. A ban can cost shards.
    pub lifted_bans: Vec<WhatIf>,
    /// The best of all lists with one ban, with two, and so on.
    pub best_bans: Vec<WhatIf>,
    pub lower_rarities: Vec<WhatIf>,
    pub next_slot: Option<WhatIf>,
    /// One setting changed at a time, in their own order.
    pub assumptions: Vec<WhatIf>,
    /// The least and greatest mean over every combination of the settings.
    pub range: [f64; 2],
}

#[derive(Clone, Copy)]
enum Topic {
    NextBan,
    LiftedBan,
    BestBans,
    LowerRarity,
    NextSlot,
    OneAssumption,
    Assumptions,
}

pub struct WhatIfJob {
    /// Taken from the end.
    waiting: Vec<(Topic, String, String, Reroll)>,
    count: usize,
    mean: f64,
    found: WhatIfs,
}

impl Reroll {
    /// Variants that the game does not allow are left out, as are all those of a reroll that it refuses.
    pub fn what_ifs(&self) -> WhatIfJob {
        let mut job =
            WhatIfJob { waiting: Vec::new(), count: 0, mean: 0.0, found: WhatIfs::default() };
        if let Ok(mean) = self.mean() {
            (job.mean, job.found.range) = (mean, [mean; 2]);
            job.list_bans(self);
            job.list_lower_rarities(self);
            job.list_next_slot(self);
            job.list_assumptions(self);
        }
        job.waiting.reverse();
        job.count = job.waiting.len();
        job
    }

    /// The unwanted effects that can come up, by their lowest rarity.
    fn bannable(&self) -> Vec<Vec<Effect>> {
        let mut alike = vec![Vec::new(); Rarity::PLAIN.len()];
        for row in self.pool() {
            if self.wish.wants.iter().all(|want| want.least.effect != row.effect) {
                alike[rank(row.lowest())].push(row.effect);
            }
        }
        alike.retain(|effects| !effects.is_empty());
        alike
    }

    /// Up to `count` further bans, each the one that then saves most, with the mean after it. Only effects that
    /// are `spare` are banned.
    pub(in crate::tower) fn helpful_bans(
        &self,
        count: usize,
        spare: &dyn Fn(Effect) -> bool,
    ) -> Vec<(Effect, f64)> {
        let (mut reroll, mut bans) = (self.clone(), Vec::new());
        let mut mean = self.mean().unwrap_or(0.0);
        while bans.len() < count {
            let choices = reroll.bannable().into_iter().filter_map(|alike| {
                let effect = alike.into_iter().find(|effect| spare(*effect))?;
                let bans = [&reroll.bans[..], &[effect]].concat();
                Some((effect, Self { bans, ..reroll.clone() }.mean().ok()?))
            });
            let Some(best) =
                choices.min_by(|a, b| a.1.total_cmp(&b.1)).filter(|best| best.1 < mean)
            else {
                break;
            };
            reroll.bans.push(best.0);
            bans.push(best);
            mean = best.1;
        }
        bans
    }

    fn names(&self, effects: &[Effect]) -> Vec<String> {
        effects.iter().map(|effect| self.rules.effect(*effect).name.clone()).collect()
    }
}

impl WhatIfJob {
    fn list_bans(&mut self, reroll: &Reroll) {
        for alike in reroll.bannable() {
            let mut changed = reroll.clone();
            changed.bans.push(alike[0]);
            self.waiting.push((
                Topic::NextBan,
                either(&reroll.names(&alike)),
                String::new(),
                changed,
            ));
        }
        for (index, name) in reroll.names(&reroll.bans).into_iter().enumerate() {
            let mut changed = reroll.clone();
            changed.bans.remove(index);
            self.waiting.push((Topic::LiftedBan, format!("Allow {name}"), String::new(), changed));
        }
        let most = Lab::bans(reroll.module_type).limits().max() as usize;
        let unbanned = Reroll { bans: Vec::new(), ..reroll.clone() };
        let mut lists = vec![Vec::new()];
        for mut alike in unbanned.bannable() {
            // Among equals, the player's own bans stay.
            alike.sort_by_key(|effect| !reroll.bans.contains(effect));
            let longer = |list: &Vec<Effect>| {
                let counts = 0..=alike.len().min(most - list.len());
                counts.map(|count| [list, &alike[..count]].concat()).collect::<Vec<_>>()
            };
            lists = lists.iter().flat_map(longer).collect();
        }
        for bans in lists.into_iter().filter(|bans| !bans.is_empty()) {
            let (label, detail) =
                (counted(bans.len() as u64, "ban", "bans"), listed(&reroll.names(&bans)));
            self.waiting.push((Topic::BestBans, label, detail, Reroll { bans, ..reroll.clone() }));
        }
    }

    fn list_lower_rarities(&mut self, reroll: &Reroll) {
        for (index, want) in reroll.wish.wants.iter().enumerate() {
            let row = reroll.rules.effect(want.least.effect);
            let below = row.rarities().map(|(rarity, _)| rarity).filter(|r| *r < want.least.rarity);
            let Some(lower) = below.last() else { continue };
            let mut changed = reroll.clone();
            changed.wish.wants[index].least.rarity = lower;
            let [old, new] =
                [want.least.rarity, lower].map(|r| row.value_text(r).unwrap_or_default());
            let label = format!("Accept {lower} {}", row.name);
            self.waiting.push((
                Topic::LowerRarity,
                label,
                format!("{new} in place of {old}"),
                changed,
            ));
        }
    }

    fn list_next_slot(&mut self, reroll: &Reroll) {
        let (rules, slots) = (&reroll.rules, reroll.slots + 1);
        let Some(level) = rules.level_for_slots(slots) else { return };
        let needed = rules.rarity_for_level(level).filter(|needed| *needed > reroll.rarity);
        let merge = needed.map(|rarity| format!(", which takes {rarity}")).unwrap_or_default();
        self.waiting.push((
            Topic::NextSlot,
            format!("Wait for slot {slots}"),
            format!("At level {level}{merge}"),
            Reroll { slots, rarity: needed.unwrap_or(reroll.rarity), ..reroll.clone() },
        ));
    }

    fn list_assumptions(&mut self, reroll: &Reroll) {
        for assumptions in Assumptions::all() {
            let choices = assumptions.choices().into_iter().zip(reroll.assumptions.choices());
            let changes: Vec<_> = choices.filter(|(new, old)| new != old).collect();
            let (topic, (setting, choice)) = match changes[..] {
                [] => continue,
                [(change, _)] => (Topic::OneAssumption, change),
                _ => (Topic::Assumptions, ("", "")),
            };
            let changed = Reroll { assumptions, ..reroll.clone() };
            self.waiting.push((topic, setting.to_owned(), choice.to_owned(), changed));
        }
    }

    fn record(&mut self, topic: Topic, new: WhatIf) {
        let found = &mut self.found;
        if matches!(topic, Topic::OneAssumption | Topic::Assumptions) {
            found.range = [found.range[0].min(new.mean), found.range[1].max(new.mean)];
        }
        match topic {
            Topic::NextBan => found.next_bans.push(new),
            Topic::BestBans => {
                match found.best_bans.iter_mut().find(|old| old.label == new.label) {
                    Some(old) if new.mean < old.mean => *old = new,
                    Some(_) => {}
                    None => found.best_bans.push(new),
                }
            }
            Topic::LiftedBan => found.lifted_bans.push(new),
            Topic::LowerRarity => found.lower_rarities.push(new),
            Topic::NextSlot => found.next_slot = Some(new),
            Topic::OneAssumption => found.assumptions.insert(0, new),
            Topic::Assumptions => {}
        }
    }
}

impl Job for WhatIfJob {
    type Answer = WhatIfs;

    fn advance(&mut self) -> Progress<WhatIfs> {
        let Some((topic, label, detail, reroll)) = self.waiting.pop() else {
            let mut found = std::mem::take(&mut self.found);
            for list in [&mut found.next_bans, &mut found.lower_rarities] {
                list.sort_by(|a, b| a.mean.total_cmp(&b.mean));
            }
            found.best_bans.sort_by_key(|what_if| what_if.reroll.bans.len());
            return Progress::Done(found);
        };
        if let Ok(mean) = reroll.mean() {
            self.record(topic, WhatIf { label, detail, reroll, mean, saving: self.mean - mean });
        }
        Progress::Working(1.0 - self.waiting.len() as f64 / self.count as f64)
    }
}
