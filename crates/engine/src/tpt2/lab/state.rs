//! Where one experiment stands: a value for each of its fields.

use super::{Field, Kind, LabError, Role, Saved};
use crate::odds::Dice;

/// A key that the experiment's table lacks is a bug, and panics.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct State {
    pub fields: &'static [Field],
    numbers: Vec<f64>,
    /// By field; empty for all but texts.
    texts: Vec<String>,
    /// By field, whether the player has typed it in. An example that they have is no longer one.
    entered: Vec<bool>,
}

impl State {
    pub fn new(fields: &'static [Field]) -> Self {
        let numbers = vec![0.0; fields.last().map_or(0, |field| field.slots.end)];
        let mut state = Self {
            fields,
            numbers,
            texts: vec![String::new(); fields.len()],
            entered: vec![false; fields.len()],
        };
        state.reset_where(&|_| true);
        state
    }

    fn position(&self, key: &str) -> usize {
        self.fields
            .iter()
            .position(|field| field.key == key)
            .unwrap_or_else(|| panic!("no field {key}"))
    }

    pub fn field(&self, key: &str) -> &'static Field {
        &self.fields[self.position(key)]
    }

    pub fn has(&self, key: &str) -> bool {
        self.fields.iter().any(|field| field.key == key)
    }

    pub fn with_role(&self, role: Role) -> impl Iterator<Item = &'static Field> + use<> {
        self.fields.iter().filter(move |field| field.role == role)
    }

    pub fn get(&self, key: &str) -> f64 {
        self.all(key)[0]
    }

    /// The numbers of a field that has several.
    pub fn all(&self, key: &str) -> &[f64] {
        &self.numbers[self.field(key).slots.clone()]
    }

    /// `N` fields that follow each other in the table, such as `level-1` and on.
    pub fn row<const N: usize>(&self, first: &str) -> [f64; N] {
        let first = self.field(first).slots.start;
        std::array::from_fn(|at| self.numbers[first + at])
    }

    /// The slug of what is chosen.
    pub fn choice(&self, key: &str) -> &'static str {
        let Kind::Choice(choices) = &self.field(key).kind else { panic!("{key} is no choice") };
        &choices[self.get(key) as usize].0
    }

    pub fn text(&self, key: &str) -> &str {
        &self.texts[self.position(key)]
    }

    /// Like the game's own numbers, it stops at its limits.
    pub fn set(&mut self, key: &str, value: f64) {
        self.set_at(key, 0, value);
    }

    pub fn set_at(&mut self, key: &str, at: usize, value: f64) {
        let field = self.field(key);
        assert!(at < field.slots.len(), "{key} has no number {at}");
        debug_assert!(!value.is_nan(), "{key} is not a number");
        let slot = &mut self.numbers[field.slots.start + at];
        *slot = match field.kind {
            _ if value.is_nan() => *slot,
            Kind::Number(limits) if limits.is_whole() => {
                value.floor().clamp(limits.min(), limits.max())
            }
            Kind::Number(limits) => value.clamp(limits.min(), limits.max()),
            _ => value,
        } + 0.0;
    }

    pub fn add(&mut self, key: &str, amount: f64) {
        self.set(key, self.get(key) + amount);
    }

    /// For a record.
    pub fn raise(&mut self, key: &str, value: f64) {
        self.set(key, self.get(key).max(value));
    }

    pub fn set_text(&mut self, key: &str, text: String) {
        let at = self.position(key);
        self.texts[at] = text;
    }

    /// Pays from the field `wallet`, or says what is lacking.
    pub fn pay(&mut self, wallet: &str, price: f64) -> Result<(), LabError> {
        let held = self.get(wallet);
        if price > held {
            let (name, [price, held]) =
                (self.field(wallet).label.to_ascii_lowercase(), [price, held].map(super::amount));
            return Err(format!("That takes {price} {name}, and you have {held}.").into());
        }
        self.set(wallet, held - price);
        Ok(())
    }

    /// Fresh dice for each roll, which follow from the seed and the number of rolls so far.
    pub fn dice(&mut self) -> Dice {
        self.add("rolls", 1.0);
        Dice::new((self.get("seed") as u64).rotate_left(32) ^ self.get("rolls") as u64)
    }

    /// Puts fields back to their starts.
    pub fn reset(&mut self, keys: &[&str]) {
        self.reset_where(&|field| keys.contains(&field.key.as_str()));
    }

    pub fn reset_where(&mut self, is_reset: &dyn Fn(&Field) -> bool) {
        for field in self.fields.iter().filter(|field| is_reset(field)) {
            self.enter(&field.key, &field.start)
                .unwrap_or_else(|fault| panic!("{}: {fault}", field.key));
            let at = self.position(&field.key);
            self.entered[at] = false;
        }
    }

    /// Takes a value as the player or an address gives it.
    pub fn enter(&mut self, key: &str, text: &str) -> Result<(), LabError> {
        let (at, field) = (self.position(key), self.field(key));
        self.numbers[field.slots.clone()].copy_from_slice(&field.read(text)?);
        self.texts[at] = if field.kind == Kind::Text { text.to_owned() } else { String::new() };
        self.entered[at] = true;
        Ok(())
    }

    pub fn written(&self, key: &str) -> String {
        match self.field(key) {
            Field { kind: Kind::Text, .. } => self.text(key).to_owned(),
            field => field.write(self.all(key)),
        }
    }

    /// Whether it is still made up.
    pub fn is_example(&self, key: &str) -> bool {
        self.field(key).is_example && !self.entered[self.position(key)]
    }

    pub fn saved(&self) -> Saved {
        let (start, mut saved) = (Self::new(self.fields), Saved::new());
        for Field { key, is_example, .. } in self.fields {
            let is_own = *is_example && !self.is_example(key);
            if is_own || self.all(key) != start.all(key) || self.text(key) != start.text(key) {
                saved.insert(key.clone(), self.written(key));
            }
        }
        saved
    }
}
