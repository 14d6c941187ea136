//! Buying levels.

use super::{
    Field, LabError, Simulation,
    model::{Model, Price},
};

#[derive(Debug, Clone, PartialEq)]
pub struct Upgrade {
    pub field: &'static Field,
    pub level: f64,
    pub effect: String,
    /// Of the next level, or why there is none.
    pub price: Result<f64, LabError>,
    pub is_affordable: bool,
}

impl dyn Model + '_ {
    pub(super) fn price(&self, field: &Field) -> Price {
        if self.number(field) >= field.max() {
            return Err(LabError::UpgradeAtCap);
        }
        let listed = self.prices().into_iter().find(|(upgrade, _)| *upgrade == field);
        let price = listed.expect("every upgrade has a price").1?;
        if price.is_finite() { Ok(price) } else { Err(LabError::PriceTooHigh) }
    }

    /// Adds a level of an upgrade or a prestige option, for nothing.
    pub(super) fn grant(&mut self, field: &Field) {
        self.set_number(field, self.number(field) + 1.0);
        self.after_grant(field);
        self.after_change(field);
    }

    pub(super) fn upgrade_fields(&self) -> impl Iterator<Item = &'static Field> + use<> {
        self.prices().into_iter().map(|(field, _)| field)
    }
}

impl Simulation {
    /// Of one purchase.
    pub const MOST_LEVELS: u32 = 100_000;

    /// The field that pays for upgrades, and what it holds.
    pub fn wallet(&self) -> (&'static Field, f64) {
        let field = self.model().wallet();
        (field, self.model().number(field))
    }

    pub fn upgrades(&self) -> Vec<Upgrade> {
        let (model, (_, held)) = (self.model(), self.wallet());
        let upgrade = |(field, effect)| {
            let price = model.price(field);
            let is_affordable = price.as_ref().is_ok_and(|price| *price <= held);
            Upgrade { field, level: model.number(field), effect, price, is_affordable }
        };
        model.effects().into_iter().map(upgrade).collect()
    }

    /// Buys as many as can be paid for, up to `levels`, and says how many. Buying none is an error.
    pub fn buy(&mut self, key: &str, levels: u32) -> Result<u32, LabError> {
        let field = self.model().upgrade_fields().find(|field| field.key == key);
        let field = field.ok_or_else(|| self.no_such_field(key))?;
        let buy_one = |model: &mut dyn Model| {
            model.pay_from(model.wallet(), model.price(field)?).map(|()| model.grant(field))
        };
        let buy_all = |model: &mut dyn Model| {
            buy_one(model)?;
            let more = (1..levels.min(Self::MOST_LEVELS)).take_while(|_| buy_one(model).is_ok());
            Ok(1 + more.count() as u32)
        };
        self.attempt(|simulation| simulation.update(buy_all))
    }
}
