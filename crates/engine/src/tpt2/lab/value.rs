//! The types that a field's value can have, to and from the text of saves and addresses.

use super::{Field, Kind, LabError, Slug};
use crate::{UnknownName, text::slug, tpt2::suffixes};

pub trait Value {
    /// Any value, for the start to be entered over.
    fn blank() -> Self
    where
        Self: Sized;

    fn enter(&mut self, field: &Field, text: &str) -> Result<(), LabError>;

    /// What [`Self::enter`] reads back exactly.
    fn text(&self) -> String;

    fn number(&self) -> Option<f64> {
        None
    }

    fn number_mut(&mut self) -> Option<&mut f64> {
        None
    }

    fn clamp_to(&mut self, _: &Field) {}
}

fn read_number(field: &Field, text: &str) -> Result<f64, LabError> {
    if matches!(field.kind, Kind::Optional(_)) && text.trim().is_empty() {
        return Ok(f64::INFINITY);
    }
    Ok(suffixes().read(text, field.limits().ok_or(LabError::NotANumber(field.label))?)?)
}

impl Value for f64 {
    fn blank() -> Self {
        0.0
    }

    fn enter(&mut self, field: &Field, text: &str) -> Result<(), LabError> {
        read_number(field, text).map(|number| *self = number)
    }

    fn text(&self) -> String {
        match self.to_string() {
            _ if self.is_infinite() => String::new(),
            plain if plain.len() > 20 => format!("{self:.16e}"),
            // Three decimals would be ambiguous with thousands.
            plain if plain.split_once('.').is_some_and(|(_, d)| d.len() == 3) => plain + "0",
            plain => plain,
        }
    }

    fn number(&self) -> Option<f64> {
        Some(*self)
    }

    fn number_mut(&mut self) -> Option<&mut f64> {
        Some(self)
    }

    fn clamp_to(&mut self, field: &Field) {
        *self = field.clamp(*self);
    }
}

macro_rules! whole_value {
    ($type:ty) => {
        impl Value for $type {
            fn blank() -> Self {
                0
            }

            fn enter(&mut self, field: &Field, text: &str) -> Result<(), LabError> {
                read_number(field, text).map(|number| *self = number as $type)
            }

            fn text(&self) -> String {
                self.to_string()
            }

            fn number(&self) -> Option<f64> {
                Some(*self as f64)
            }
        }
    };
}
whole_value!(u32);
whole_value!(usize);

/// As 0 or 1.
impl Value for bool {
    fn blank() -> Self {
        false
    }

    fn enter(&mut self, field: &Field, text: &str) -> Result<(), LabError> {
        read_number(field, text).map(|number| *self = number > 0.0)
    }

    fn text(&self) -> String {
        u8::from(*self).to_string()
    }
}

impl Value for String {
    fn blank() -> Self {
        Self::new()
    }

    fn enter(&mut self, _: &Field, text: &str) -> Result<(), LabError> {
        text.clone_into(self);
        Ok(())
    }

    fn text(&self) -> String {
        self.clone()
    }
}

impl<T: Slug> Value for T {
    fn blank() -> Self {
        T::from_usize(0)
    }

    fn enter(&mut self, field: &Field, text: &str) -> Result<(), LabError> {
        let Kind::Choice(choices) = &field.kind else { panic!("{} is no choice", field.key) };
        let typed = slug(text);
        *self = T::all().find(|choice| slug(choice.slug()) == typed).ok_or_else(|| {
            let slugs: Vec<&str> = choices.iter().map(|(slug, _)| *slug).collect();
            let advice = format!("{} is one of {}.", field.label, slugs.join(", "));
            UnknownName::new("choice", text, advice)
        })?;
        Ok(())
    }

    fn text(&self) -> String {
        self.slug().to_owned()
    }
}

/// A board's values have `_` between them, and a single one stands for all.
impl<T: Value + Copy + PartialEq, const N: usize> Value for [T; N] {
    fn blank() -> Self {
        [T::blank(); N]
    }

    fn enter(&mut self, field: &Field, text: &str) -> Result<(), LabError> {
        debug_assert_eq!(field.count, N, "{}", field.key);
        let parts = text.split('_');
        match parts.clone().count() {
            1 => self[0].enter(field, text).map(|()| *self = [self[0]; N]),
            count if count == N => {
                self.iter_mut().zip(parts).try_for_each(|(value, text)| value.enter(field, text))
            }
            _ => Err(LabError::WrongCount { label: field.label, count: N }),
        }
    }

    fn text(&self) -> String {
        match self.iter().all(|value| *value == self[0]) {
            true => self[0].text(),
            false => self.map(|value| value.text()).join("_"),
        }
    }

    fn clamp_to(&mut self, field: &Field) {
        self.iter_mut().for_each(|value| value.clamp_to(field));
    }
}
