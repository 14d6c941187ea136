//! Bringing a draft's experiments into the player's own.

use std::collections::BTreeSet;

use super::{Field, Kind, Laboratory, Role, Saved, Simulation, universal::Universal};
use crate::{
    Versions,
    amount::duration,
    parts::pattern,
    tpt2::{Experiment, Module, suffixes},
};

impl Laboratory {
    fn saved(&self, experiment: Experiment) -> &Saved {
        static NOTHING: Saved = Saved::new();
        self.experiments.get(&experiment).unwrap_or(&NOTHING)
    }

    /// Field by field, so that a link about one upgrade leaves the rest of the experiment alone.
    pub(in crate::tpt2) fn merge(&mut self, versions: Versions<Self>) {
        versions.of(|lab| &lab.wanted).members(&mut self.wanted);
        let all = [versions.base, versions.opened, versions.now];
        for &experiment in BTreeSet::from_iter(all.iter().flat_map(|lab| lab.experiments.keys())) {
            let (mine, versions) =
                (self.saved(experiment), versions.of(|lab| lab.saved(experiment)));
            let mut merged = mine.clone();
            for key in
                [versions.base, versions.opened, versions.now].into_iter().flat_map(Saved::keys)
            {
                // A field that is left out is at its start, which is a value like any other.
                if let Some(text) = versions.changed(|saved| saved.get(key)) {
                    set(&mut merged, key, text.cloned());
                }
            }
            if merged == *mine {
                continue;
            }
            // Fields limit each other, so a mixture may not open. The draft's own does.
            if Simulation::open(experiment, &merged, &[]).is_err() {
                merged.clone_from(versions.now);
            }
            for field in
                Simulation::fields(experiment).iter().filter(|field| field.role == Role::Record)
            {
                set(&mut merged, field.key, merged_record(field, mine, versions));
            }
            match merged.is_empty() {
                true => self.experiments.remove(&experiment),
                false => self.experiments.insert(experiment, merged),
            };
        }
    }

    /// What is saved, as pairs of a name and a value.
    pub(in crate::tpt2) fn rows(&self) -> Vec<(String, String)> {
        let row = |experiment: Experiment, key: &str, text: &str| {
            let field = Simulation::fields(experiment).iter().find(|field| field.key == key);
            let value = match field.map(|field| &field.kind) {
                Some(Kind::Choice(choices)) => choices
                    .iter()
                    .find(|(slug, _)| *slug == text)
                    .map_or(text, |(_, name)| name)
                    .to_owned(),
                _ => match text.parse::<f64>() {
                    Ok(seconds) if key == "seconds" => duration(seconds),
                    Ok(number) => format!("{number:.5e}")
                        .parse()
                        .map_or(String::new(), |short| suffixes().exact(short)),
                    Err(_) if text.contains(['/', '_']) => pattern(text),
                    Err(_) => text.to_owned(),
                },
            };
            (format!("{experiment}: {}", field.map_or(key, |field| field.label)), value)
        };
        let rows = self.experiments.iter().flat_map(|(experiment, saved)| {
            saved.iter().map(move |(key, text)| row(*experiment, key, text))
        });
        let name = |id: &String| Module::by_id(id).map_or(id.clone(), |module| module.to_string());
        rows.chain(self.wanted.iter().map(|id| (name(id), "wanted".to_owned()))).collect()
    }
}

fn set(saved: &mut Saved, key: &str, text: Option<String>) {
    match text {
        Some(text) => saved.insert(key.to_owned(), text),
        None => saved.remove(key),
    };
}

/// The better of the two, unless the draft has taken its own back, which only an edit to it does. `None` for
/// its start.
fn merged_record(field: &Field, mine: &Saved, versions: Versions<Saved>) -> Option<String> {
    let side = if field == Universal::fields().lowest { -1.0 } else { 1.0 };
    let merged = |position: usize| {
        let [mine, base, opened, now] =
            [mine, versions.base, versions.opened, versions.now].map(|saved| {
                // A single value stands for all.
                let text = saved.get(field.key).map_or(field.start, String::as_str);
                let text = text.split('_').nth(position).unwrap_or(text);
                (text.parse().unwrap_or(0.0) * side, text)
            });
        let is_wanted = now != opened || versions.takes_link && opened != base;
        let is_taken_back = now.0 < opened.0 || versions.takes_link && now.0 < base.0;
        if is_wanted && (is_taken_back || now.0 > mine.0) { now.1 } else { mine.1 }
    };
    let values = Vec::from_iter((0..field.count).map(merged));
    let is_uniform = values.iter().all(|value| *value == values[0]);
    Some(if is_uniform { values[0].to_owned() } else { values.join("_") })
        .filter(|text| text != field.start)
}
