//! Searching, filtering and sorting the modules.

use std::{cmp::Reverse, collections::BTreeSet, sync::LazyLock};

use super::{Element, Module, ModuleType, Owned, Region, Spoiler, Unlock, UnlockKind};
use crate::{Named, named::named_enum, text::slug};

named_enum! {
    Order is "order" {
        Unlock = "unlock" "Source",
        Name = "name" "Name",
        Type = "type" "Type",
        TopTier = "top-tier" "Top tier",
        Chance = "chance" "Base chance",
    }
}

/// `None` lets every module through.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Filter {
    /// Each word must begin one in the module's name, id, effect, tags or source.
    pub search: String,
    pub module_type: Option<ModuleType>,
    pub element: Option<Element>,
    pub tag: Option<String>,
    pub unlock: Option<UnlockKind>,
    pub region: Option<Region>,
    pub is_active: Option<bool>,
    pub is_owned: Option<bool>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Matches {
    pub modules: Vec<Module>,
    /// How many more pass the filter, but are spoilers.
    pub hidden: usize,
}

/// A module's words, each after a hyphen, so that a word's beginning is found by one plain search.
struct Words {
    name: String,
    all: String,
}

fn words(text: &str) -> String {
    format!("-{}", slug(&text.replace(['\'', '’'], "").replace('ö', "o")))
}

static WORDS: LazyLock<Vec<Words>> = LazyLock::new(|| {
    let of = |module: &Module| {
        // W.I.N.C.E. is found as "wince" too.
        let name = format!(
            "{module} {} {}",
            module.name().replace('.', ""),
            module.old_name().unwrap_or("")
        );
        let elements: Vec<&str> = module.elements().iter().map(|element| element.slug()).collect();
        let (id, of_type, effect) = (module.slug(), module.module_type(), module.effect());
        let (tags, elements) = (module.tags().join(" "), elements.join(" "));
        let all = format!("{name} {id} {of_type} {effect} {tags} {elements} {}", module.source());
        Words { name: words(&name), all: words(&all) }
    };
    Module::all().iter().map(of).collect()
});

/// Every tag that a module has, in alphabetical order.
pub fn tags() -> Vec<&'static str> {
    let tags = Module::all().iter().flat_map(|module| module.tags()).map(String::as_str);
    BTreeSet::from_iter(tags).into_iter().collect()
}

impl Filter {
    fn lets_through(&self, module: Module, owned: &Owned) -> bool {
        self.module_type.is_none_or(|wanted| wanted == module.module_type())
            && self.element.is_none_or(|wanted| module.elements().contains(&wanted))
            && self.tag.as_ref().is_none_or(|wanted| module.tags().contains(wanted))
            && self.unlock.is_none_or(|wanted| wanted == module.unlock().kind())
            && self.region.is_none_or(|wanted| Some(wanted) == module.unlock().region())
            && self.is_active.is_none_or(|wanted| wanted == module.is_active())
            && self.is_owned.is_none_or(|wanted| wanted == owned.has(module))
    }

    /// Those found by name come before those found by other words. An owned module is no spoiler.
    pub fn find(&self, order: Order, owned: &Owned, shown: &[Spoiler]) -> Matches {
        let search = words(&self.search);
        let wanted: Vec<String> =
            search.split('-').skip(1).map(|word| format!("-{word}")).collect();
        let is_in = |words: &str| wanted.iter().all(|word| words.contains(word));
        let mut modules = Module::matching(|module| {
            self.lets_through(module, owned) && is_in(&WORDS[module.index()].all)
        });
        let passed = modules.len();
        modules.retain(|module| !module.is_spoiler(shown) || owned.has(*module));
        modules.sort_by_cached_key(|&module| {
            let name = &WORDS[module.index()].name;
            ((!name.starts_with(&search), !is_in(name)), order.key(module), name, module)
        });
        Matches { hidden: passed - modules.len(), modules }
    }
}

impl Order {
    /// Highest first for tiers and chances, and then those that have none.
    fn key(self, module: Module) -> (u8, u8, Reverse<u32>) {
        let unlock = module.unlock();
        let chance = Reverse(unlock.chance().map_or(0, |chance| (chance * 1e6) as u32));
        match self {
            Self::Name => Default::default(),
            Self::Type => (module.module_type() as u8, 0, Reverse(0)),
            Self::TopTier => (0, 0, Reverse(module.top_tier().unwrap_or(0).into())),
            Self::Chance => (0, 0, chance),
            Self::Unlock => {
                let kind = unlock.kind() as u8;
                let earliest = |step: u16| Reverse(u32::from(u16::MAX - step));
                match unlock {
                    Unlock::Start => Default::default(),
                    Unlock::Wave { region, wave } => (region.number(), kind, earliest(wave)),
                    Unlock::Drop { region, .. } => (region.number(), kind, chance),
                    Unlock::Challenge { region, level } => {
                        (region.number(), kind, earliest(level.into()))
                    }
                    Unlock::Lab(experiment) => (AFTER_REGIONS + kind, experiment as u8, chance),
                    Unlock::Era { element, .. } => (AFTER_REGIONS + kind, element as u8, chance),
                    _ => (AFTER_REGIONS + kind, 0, chance),
                }
            }
        }
    }
}

const AFTER_REGIONS: u8 = 100;
