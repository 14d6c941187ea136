//! Values as versioned text.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Value, value::RawValue};

use crate::{DecodeError, GameError, Text};

pub trait Format:
    Default + Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static
{
    /// Step `n` takes version `n + 1` to the next, so each change of shape adds one, and a frozen fixture.
    const MIGRATIONS: &[fn(&mut Value)] = &[];
    const VERSION: usize = Self::MIGRATIONS.len() + 1;

    /// Checks what the types cannot. Nothing that fails is loaded or saved.
    fn check(&self) -> Result<(), GameError> {
        Ok(())
    }
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    #[serde(rename = "version")]
    version: usize,
    #[serde(rename = "data")]
    data: T,
}

pub fn encode<T: Format>(data: &T) -> String {
    serde_json::to_string(&Envelope { version: T::VERSION, data }).expect("plain data")
}

/// Reads the version alone, since a newer envelope may have another shape.
pub(crate) fn version(text: &str) -> Result<usize, DecodeError> {
    #[derive(Deserialize)]
    struct Versioned {
        #[serde(rename = "version")]
        version: usize,
    }
    Ok(serde_json::from_str::<Versioned>(text)?.version)
}

pub fn decode<T: Format>(text: &str) -> Result<T, DecodeError> {
    let value: T = serde_json::from_str(&migrated_data(text, T::MIGRATIONS)?)?;
    value.check().map_err(|error| DecodeError::Invalid(error.into()))?;
    Ok(value)
}

/// A record that is not there is a new one.
pub(crate) fn decode_or_new<T: Format>(text: &Option<Text>) -> Result<T, DecodeError> {
    text.as_deref().map_or_else(|| Ok(T::default()), decode)
}

fn migrated_data(text: &str, migrations: &[fn(&mut Value)]) -> Result<String, DecodeError> {
    let steps = match version(text)? {
        0 => return Err(DecodeError::VersionZero),
        version => migrations.get(version - 1..).ok_or(DecodeError::Newer)?,
    };
    let Envelope::<&RawValue> { data, .. } = serde_json::from_str(text)?;
    if steps.is_empty() {
        return Ok(data.get().to_owned());
    }
    let mut data: Value = serde_json::from_str(data.get())?;
    steps.iter().for_each(|step| step(&mut data));
    Ok(data.to_string())
}

/// For a migration: gives an object, or each object of a list, those of `defaults` that it lacks.
/// Anything else is left for the strict reading to refuse.
pub(crate) fn add_fields(target: Option<&mut Value>, defaults: Value) {
    let objects = match target {
        Some(Value::Array(list)) => list.as_mut_slice(),
        Some(object) => std::slice::from_mut(object),
        None => return,
    };
    for object in objects.iter_mut().filter_map(Value::as_object_mut) {
        for (name, value) in defaults.as_object().expect("the defaults are an object") {
            object.entry(name).or_insert_with(|| value.clone());
        }
    }
}
