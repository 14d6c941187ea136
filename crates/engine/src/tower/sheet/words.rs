//! What players write in a cell. Laxer than addresses and saves, whose spellings are fixed.

use std::sync::LazyLock;

use super::RowError;
use crate::{
    Named,
    named::not_among,
    text::{excerpt, slug},
    tower::{
        Edition, Effect, HeldEffect, Misfit, Module, ModuleType, Rarity, Slot, TowerError, limits,
        suffixes,
    },
};

/// No name is this long, which spares work on cells of prose.
pub(super) const LONGEST: usize = 100;

/// Words that players shorten or spell another way, and what both forms become.
const SYNONYMS: [(&str, &str); 13] = [
    ("armour", "armor"),
    ("coins", "coin"),
    ("cooldown", "cd"),
    ("critical", "crit"),
    ("damage", "dmg"),
    ("defence", "defense"),
    ("digester", "digestor"),
    ("metre", "meter"),
    ("mult", "multi"),
    ("multiplier", "multi"),
    ("per", ""),
    ("percent", ""),
    ("quantity", "qty"),
];

/// A name without its case, spaces and punctuation.
pub(super) fn key(text: &str) -> String {
    let spelt = if text.len() > LONGEST { "?".to_owned() } else { slug(text) };
    let usual = |word| SYNONYMS.iter().find(|(long, _)| *long == word).map_or(word, |pair| pair.1);
    spelt.split('-').map(usual).collect()
}

/// Whether a cell is one of some keys, which have spaces between them.
pub(super) fn is_among(text: &str, keys: &str) -> bool {
    let typed = key(text);
    keys.split(' ').any(|key| key == typed)
}

/// A way of writing that there is none. An empty cell is not one.
pub(super) fn is_none(text: &str) -> bool {
    matches!(text, "-" | "--" | "–" | "—")
        || is_among(text, "none na null nan empty notowned unowned locked")
}

/// The game's own number for something: `id 54`.
pub(super) fn id(text: &str) -> Option<u64> {
    key(text).strip_prefix("id")?.parse().ok()
}

/// The modules with this name or abbreviation.
pub(in crate::tower) fn modules(text: &str) -> Vec<Module> {
    static KEYS: LazyLock<Vec<(String, Module)>> = LazyLock::new(|| {
        let mut keys = Vec::new();
        for &module in Module::all() {
            let short = module.abbreviations().iter().map(String::as_str);
            keys.extend(short.chain([module.name()]).map(|name| (key(name), module)));
        }
        keys.dedup();
        keys
    });
    let typed = key(text);
    KEYS.iter().filter(|(key, _)| *key == typed).map(|(_, module)| *module).collect()
}

/// A shared abbreviation is settled by the type, then the rarity, and then goes to the epic, as it does
/// everywhere in the app.
pub(super) fn read_module(
    text: &str,
    module_type: Option<ModuleType>,
    rarity: Option<Rarity>,
) -> Result<Module, RowError> {
    let mut found = modules(text);
    let tests: [&dyn Fn(&Module) -> bool; 3] = [
        &|module| Some(module.module_type()) == module_type,
        &|module| rarity.is_some_and(|rarity| module.rarities().contains(&rarity)),
        &|module| module.is_natural_epic(),
    ];
    for test in tests {
        if found.iter().any(test) {
            found.retain(test);
        }
    }
    match found[..] {
        [module] => Ok(module),
        [] if text.is_empty() => Err(RowError::NoModule),
        [] => {
            let advice = "Write its full name or its usual abbreviation.";
            Err(not_among::<Module>(text, advice).into())
        }
        _ => Err(could_be(text, &found)),
    }
}

fn could_be(text: &str, choices: &[impl Named]) -> RowError {
    let names = choices.iter().map(|choice| choice.name().to_owned()).collect();
    RowError::Ambiguous { text: excerpt(text), names }
}

pub(super) fn module_type(text: &str) -> Option<ModuleType> {
    let typed = key(text);
    let typed = typed.trim_end_matches('s');
    ModuleType::all().iter().copied().find(|module_type| module_type.slug() == typed)
}

/// `anc 5`, `A5`, `5★`, `Ancestral ***`, `batch+`, `Epic plus`. Not `5`, `anc+` or `5 anc`, which could
/// mean several things.
pub(super) fn rarity(text: &str) -> Option<Rarity> {
    if text.len() > LONGEST {
        return None;
    }
    let text =
        text.to_ascii_lowercase().replace("plus", "+").replace("stars", "*").replace("star", "*");
    let word: String = text.chars().filter(char::is_ascii_alphabetic).collect();
    let digits: String = text.chars().filter(char::is_ascii_digit).collect();
    let pluses = text.matches(['+', '➕']).count();
    let marks = text.matches(['*', '★', '⭐', '✭', '☆']).count();
    let plain = match word.as_str() {
        "" if marks > 0 => Rarity::Ancestral,
        "uncommon" => Rarity::Rare,
        "lego" | "leggo" | "lgd" => Rarity::Legendary,
        _ if word.len() == 1 || word.len() >= 3 => {
            Rarity::PLAIN.into_iter().find(|plain| plain.slug().starts_with(&word))?
        }
        _ => return None,
    };
    let stars = match digits.len() {
        // `★★☆☆☆` is two stars, and `**Ancestral**` is bold.
        0 if text.contains('★') => text.matches('★').count(),
        0 if !word.is_empty() && text.starts_with('*') && text.ends_with('*') => 0,
        0 => marks,
        1 if marks > 0 || !text.starts_with(&digits) => digits.parse().ok()?,
        _ => return None,
    };
    let steps = match (plain, pluses, stars) {
        (Rarity::Ancestral, 0, ..=5) => stars,
        (Rarity::Common | Rarity::Ancestral, 1.., _) => return None,
        (_, ..=1, 0) if digits.is_empty() => pluses,
        _ => return None,
    };
    Some(Rarity::all()[plain as usize + steps])
}

/// Whether a cell shows by itself that it is a rarity. A lone letter could be anything.
pub(super) fn is_rarity(text: &str) -> bool {
    text.len() > 1 && rarity(text).is_some()
}

pub(super) fn read_rarity(text: &str) -> Result<Rarity, RowError> {
    let advice = "Write one from Common to Ancestral 5★, such as Epic+.";
    rarity(text).ok_or_else(|| not_among::<Rarity>(text, advice).into())
}

/// Also `x2` and `2×`.
pub(super) fn read_count(text: &str) -> Result<usize, RowError> {
    let bare = Some(text.trim_matches(['x', 'X', '×'])).filter(|bare| !bare.is_empty());
    Ok(suffixes().read(bare.unwrap_or(text), limits::COUNT)? as usize)
}

pub(super) fn read_level(text: &str) -> Result<u16, RowError> {
    Ok(suffixes().read(text, limits::level(Edition::Live.rules()))? as u16)
}

pub(in crate::tower) fn yes_or_no(text: &str) -> Option<bool> {
    let number = text.replace(',', ".").parse::<f64>().ok();
    // Spreadsheets write a checkbox in their own language.
    let yes = "yes y true x protected wahr vrai verdadero verdadeiro vero waar";
    if number == Some(1.0) || text.starts_with(['✓', '✔', '✅', '☑']) || is_among(text, yes)
    {
        return Some(true);
    }
    let no = number == Some(0.0) || is_among(text, "no n false falsch faux falso onwaar");
    (no || is_none(text)).then_some(false)
}

pub(super) fn slot(text: &str) -> Option<Slot> {
    let slots = [(Slot::Primary, "primary main equipped"), (Slot::Assist, "assist secondary")];
    slots.into_iter().find(|(_, keys)| is_among(text, keys)).map(|(slot, _)| slot)
}

/// The sub-effects with this name in either edition, or these initials: `eals`, `GT bonus`.
pub(super) fn effects(text: &str) -> Vec<Effect> {
    static KEYS: LazyLock<Vec<(String, Effect)>> = LazyLock::new(|| {
        let initials = |name: &str| -> String {
            slug(name).split('-').filter_map(|word| word.chars().next()).collect()
        };
        let mut keys = Vec::new();
        for row in Edition::all().iter().flat_map(|edition| edition.rules().sub_effects()) {
            let short = match row.name.split_once(" - ") {
                Some((weapon, stat)) => initials(weapon) + &key(stat),
                None => initials(&row.name),
            };
            for pair in [(key(&row.name), row.effect), (short, row.effect)] {
                if pair.0.len() > 1 && !keys.contains(&pair) {
                    keys.push(pair);
                }
            }
        }
        keys
    });
    let typed = key(text);
    KEYS.iter().filter(|(key, _)| *key == typed).map(|(_, effect)| *effect).collect()
}

/// The name, rarity and lock in `Epic Attack Speed (locked)` or `attack speed: epic`.
pub(super) fn split_roll(text: &str) -> (String, Option<Rarity>, bool) {
    let mut words: Vec<&str> =
        text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let lock = words.iter().position(|word| word.eq_ignore_ascii_case("locked"));
    let locked = lock.map(|index| words.remove(index)).is_some() || text.contains('🔒');
    let ends = [0, words.len().saturating_sub(1)];
    let found = ends.into_iter().find_map(|index| Some((index, rarity(words.get(index)?)?)));
    if let Some((index, _)) = found {
        words.remove(index);
    }
    (words.join(" "), found.map(|(_, rarity)| rarity), locked)
}

/// Adds a sub-effect to a row's. Its rarity is in `text`, or else in the cell `beside` it. One given by
/// id came from the game, so it is not checked.
pub(super) fn add_roll(
    rolls: &mut Vec<HeldEffect>,
    holder: Option<(Module, Rarity)>,
    text: &str,
    beside: &str,
) -> Result<(), RowError> {
    if rolls.len() >= limits::SUB_EFFECTS {
        return Err(TowerError::TooManySubEffects.into());
    }
    let (name, stated_rarity, locked) = split_roll(text);
    if let Some(id) = id(&name).and_then(|id| u32::try_from(id).ok()) {
        rolls.push(HeldEffect { id, locked });
        return Ok(());
    }
    let mut found = effects(&name);
    let fits = |effect: &Effect| holder.is_some_and(|h| h.0.module_type() == effect.module_type());
    if found.iter().any(fits) {
        found.retain(fits);
    }
    let effect = match found[..] {
        [effect] => effect,
        [] => {
            let advice = "Write its rarity and full name, as in Epic Attack Speed.";
            return Err(not_among::<Effect>(&name, advice).into());
        }
        _ => return Err(could_be(&name, &found)),
    };
    let row = Edition::Live.rules().effect(effect);
    let lowest = row.lowest();
    let rarity = match stated_rarity {
        Some(rarity) => rarity,
        None if beside.is_empty() => return Err(RowError::NoEffectRarity { effect, lowest }),
        None => read_rarity(beside)?,
    };
    let found = row.rarities().find(|(offered, _)| *offered == rarity);
    let (_, id) = found.ok_or(RowError::WrongEffectRarity { effect, rarity, lowest })?;
    if let Some((module, why)) = holder.and_then(|h| Some((h.0, misfit(h, rolls, id)?))) {
        let name = row.name.clone();
        return Err(TowerError::WrongSubEffect { module, rarity, name, why }.into());
    }
    rolls.push(HeldEffect { id, locked });
    Ok(())
}

/// Why a module with the sub-effects `earlier` cannot have this one too.
pub(super) fn misfit(holder: (Module, Rarity), earlier: &[HeldEffect], id: u32) -> Option<Misfit> {
    let (effect, rarity) = Edition::Live.rules().sub_effect(id)?;
    if effect.module_type != holder.0.module_type() {
        Some(Misfit::OtherType)
    } else if rarity > holder.1 {
        Some(Misfit::TooRare)
    } else {
        let repeats = effect.rarities().any(|(_, id)| earlier.iter().any(|roll| roll.id == id));
        repeats.then_some(Misfit::Repeated)
    }
}
