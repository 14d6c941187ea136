//! Values as versioned text.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Value, value::RawValue};
use towerwright_engine::amount::{Suffixes, counted};

pub trait Format:
    Default + Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static
{
    /// Step `n` takes version `n + 1` to the next, so each change of shape adds one, and a frozen fixture.
    const MIGRATIONS: &[fn(&mut Value)] = &[];
    const VERSION: usize = Self::MIGRATIONS.len() + 1;

    /// Checks what the types cannot. Nothing that fails is loaded or saved.
    fn check(&self) -> Result<(), String> {
        Ok(())
    }
}

/// One game's account.
pub trait Game: Format {
    /// In storage keys, and the first part of its pages' paths.
    const ID: &str;
    const TITLE: &str;

    fn suffixes() -> &'static Suffixes;

    /// A few words that tell one account from another.
    fn summary(&self) -> String;
}

/// For a [`Game::summary`]: each count that is not 0, with what one and many are called.
pub fn holdings(counts: &[(u64, &str, &str)]) -> String {
    let held = counts.iter().filter(|(count, ..)| *count > 0);
    let held: Vec<_> = held.map(|(count, one, many)| counted(*count, one, many)).collect();
    if held.is_empty() { format!("no {}", counts[0].2) } else { held.join(", ") }
}

/// What can be known of a game's saves without its type.
#[derive(Clone, Copy)]
pub struct GameFormat {
    pub id: &'static str,
    pub title: &'static str,
    pub summary: fn(&str) -> Result<String, Flaw>,
    /// Whether two texts can be read, and as the same account.
    pub are_alike: fn(&str, &str) -> bool,
}

impl GameFormat {
    pub const fn of<T: Game>() -> Self {
        Self {
            id: T::ID,
            title: T::TITLE,
            summary: |text| Ok(decode::<T>(text)?.summary()),
            are_alike: |one, other| decode::<T>(one).is_ok_and(|one| decode(other) == Ok(one)),
        }
    }
}

/// Why a text cannot be read.
#[derive(Debug, Clone, PartialEq)]
pub enum Flaw {
    Damaged(String),
    Newer,
}

impl std::fmt::Display for Flaw {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Damaged(why) => write!(f, "it is damaged ({})", why.trim_end_matches('.')),
            Self::Newer => f.write_str("it is from a newer version of Towerwright"),
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: usize,
    data: T,
}

pub fn encode<T: Format>(data: &T) -> String {
    serde_json::to_string(&Envelope { version: T::VERSION, data }).expect("plain data")
}

fn damaged(fault: serde_json::Error) -> Flaw {
    if fault.is_eof() {
        return Flaw::Damaged("cut off before its end".to_owned());
    }
    // It may quote a value of any length.
    Flaw::Damaged(fault.to_string().chars().take(200).collect())
}

/// Read alone, since a newer envelope may have another shape.
pub(super) fn version(text: &str) -> Result<usize, Flaw> {
    #[derive(Deserialize)]
    struct Versioned {
        version: usize,
    }
    Ok(serde_json::from_str::<Versioned>(text).map_err(damaged)?.version)
}

pub fn decode<T: Format>(text: &str) -> Result<T, Flaw> {
    let data = current_data(text, T::MIGRATIONS)?;
    let value: T = serde_json::from_str(&data).map_err(damaged)?;
    value.check().map_err(Flaw::Damaged)?;
    Ok(value)
}

fn current_data(text: &str, migrations: &[fn(&mut Value)]) -> Result<String, Flaw> {
    let steps = match version(text)? {
        0 => return Err(Flaw::Damaged("there is no format version 0".to_owned())),
        version => migrations.get(version - 1..).ok_or(Flaw::Newer)?,
    };
    let Envelope::<&RawValue> { data, .. } = serde_json::from_str(text).map_err(damaged)?;
    if steps.is_empty() {
        return Ok(data.get().to_owned());
    }
    let mut data: Value = serde_json::from_str(data.get()).map_err(damaged)?;
    steps.iter().for_each(|step| step(&mut data));
    Ok(data.to_string())
}

/// For a migration: gives an object, or each object of a list, the fields of a JSON object that it lacks.
/// Anything else is left for the strict reading to refuse.
pub fn add_fields(target: Option<&mut Value>, fields: &str) {
    let Ok(Value::Object(fields)) = serde_json::from_str(fields) else { panic!("not an object") };
    let objects = match target {
        Some(Value::Array(list)) => list.as_mut_slice(),
        Some(one) => std::slice::from_mut(one),
        None => return,
    };
    for object in objects.iter_mut().filter_map(Value::as_object_mut) {
        for (name, value) in &fields {
            object.entry(name).or_insert_with(|| value.clone());
        }
    }
}
