//! Finding modules and effects by what players call them.

use super::{Module, Rules, SubEffect};
use crate::{Named, Query, query::words, text::slug};

/// A search whose words must each begin a word of the entry, or be an abbreviation of its name.
#[derive(Debug, Clone, PartialEq)]
pub struct Search(Query);

impl Search {
    pub fn new(query: &str) -> Self {
        Self(Query::new(query))
    }

    pub fn matches(&self, text: &str) -> bool {
        self.0.matches(text)
    }

    /// By name, abbreviation, type or unique effect. Abbreviations come first, then names.
    pub fn modules(&self, rules: &Rules) -> Vec<Module> {
        let query = self.0.slug();
        let rank = |module: Module| {
            let effect = rules.unique_effect(module).map_or("", |effect| &effect.description);
            let about = format!("{module} {} {} {effect}", module.module_type(), module.drawn_as());
            let short: Vec<String> = module.abbreviations().iter().map(|s| slug(s)).collect();
            let ranks = [
                module.is_abbreviated_as(&query),
                self.matches(module.name()),
                self.0.matches_with(&about, &short),
            ];
            let rank = ranks.iter().position(|found| *found)?;
            Some((rank, std::cmp::Reverse(module.drawn_as()), module))
        };
        let mut found: Vec<_> = rules.modules().iter().copied().filter_map(rank).collect();
        found.sort();
        found.into_iter().map(|(.., module)| module).collect()
    }

    /// By name, type or initials: `cpk`, `eals`, `gt cd`.
    pub fn sub_effects<'a>(&self, rules: &'a Rules) -> Vec<&'a SubEffect> {
        let found = |effect: &&SubEffect| {
            let name = effect.name.replace(" / ", " per ");
            let initials: String = words(&name).iter().filter_map(|w| w.chars().next()).collect();
            let mut short: Vec<String> =
                (2..=initials.len()).map(|n| initials[..n].into()).collect();
            let nicknames = [("Cooldown", "cd"), ("Damage", "dmg"), ("Quantity", "qty")];
            short.extend(nicknames.iter().filter(|n| name.contains(n.0)).map(|n| n.1.to_owned()));
            self.0.matches_with(&format!("{name} {}", effect.module_type), &short)
        };
        rules.sub_effects().iter().filter(found).collect()
    }
}
