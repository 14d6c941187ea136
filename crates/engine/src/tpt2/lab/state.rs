//! Ties an experiment's struct to the rows of its table. The rules use the struct's members, while saves,
//! addresses and forms reach the same values by [`Field`].

use enum_map::EnumMap;

use super::{Field, LabError, Role, Slug, common::Common, value::Value};
use crate::odds::Dice;

/// Declares an experiment's state. Each member has the key of its row in the table:
///
/// ```text
/// state! {
///     pub struct Air from "lab/air" {
///         pressure: f64 = "pressure",
///         first_prices: EnumMap<Part, f64> = "{}-price",
///     }
/// }
/// ```
///
/// A map takes a row for each variant, whose slug replaces `{}`. The struct also gets the member `common`,
/// and `Air::fields().pressure` is the member's [`Field`].
macro_rules! state {
    ($(#[$doc:meta])* pub struct $name:ident from $table:literal { $($members:tt)+ }) => {
        $crate::tpt2::lab::state::group! {
            $(#[$doc])* pub struct $name {
                pub common: $crate::tpt2::lab::common::Common = "",
                $($members)+
            }
        }

        const _: () = {
            use std::sync::LazyLock;

            use $crate::tpt2::lab::{
                Field,
                common::Common,
                field::read_table,
                state::{FieldsOf, Group, Values},
                value::Value,
            };

            static TABLE: LazyLock<Vec<Field>> =
                LazyLock::new(|| read_table($crate::tpt2::table_text!($table)));
            static FIELDS: LazyLock<FieldsOf<$name>> = LazyLock::new(|| {
                $name::find(&TABLE, "").unwrap_or_else(|missing| panic!("no row {}", missing.key))
            });

            impl $name {
                pub fn fields() -> &'static FieldsOf<Self> {
                    &FIELDS
                }
            }

            impl Values for $name {
                fn table(&self) -> &'static [Field] {
                    &TABLE
                }

                fn value(&self, field: &Field) -> &dyn Value {
                    self.member(&FIELDS, field).expect("a member for each row")
                }

                fn value_mut(&mut self, field: &Field) -> &mut dyn Value {
                    self.member_mut(&FIELDS, field).expect("a member for each row")
                }

                fn clamp(&mut self) {
                    self.clamp_members(&FIELDS);
                }

                fn common(&self) -> &Common {
                    &self.common
                }

                fn common_mut(&mut self) -> &mut Common {
                    &mut self.common
                }

                fn common_fields(&self) -> &'static FieldsOf<Common> {
                    &FIELDS.common
                }
            }
        };
    };
}
pub(super) use state;

/// Declares a struct that can be a member of a state. Its members' keys are appended to its own.
macro_rules! group {
    ($(#[$doc:meta])* $vis:vis struct $name:ident {
        $($(#[$note:meta])* $member_vis:vis $member:ident: $type:ty = $key:literal,)+
    }) => {
        $(#[$doc])*
        #[derive(Debug, Clone, PartialEq)]
        $vis struct $name {
            $($(#[$note])* $member_vis $member: $type,)+
        }

        const _: () = {
            use $crate::tpt2::lab::{
                Field,
                state::{FieldsOf, Group, MissingRow},
                value::Value,
            };

            $vis struct Fields {
                $($member_vis $member: FieldsOf<$type>,)+
            }

            impl Group for $name {
                type Fields = Fields;

                fn find(table: &'static [Field], key: &str) -> Result<Fields, MissingRow> {
                    Ok(Fields { $($member: <$type>::find(table, &[key, $key].concat())?,)+ })
                }

                fn start(fields: &Fields) -> Self {
                    Self { $($member: Group::start(&fields.$member),)+ }
                }

                fn member(&self, fields: &Fields, field: &Field) -> Option<&dyn Value> {
                    None$(.or_else(|| self.$member.member(&fields.$member, field)))+
                }

                fn member_mut(&mut self, fields: &Fields, field: &Field) -> Option<&mut dyn Value> {
                    None$(.or_else(|| self.$member.member_mut(&fields.$member, field)))+
                }

                fn clamp_members(&mut self, fields: &Fields) {
                    $(self.$member.clamp_members(&fields.$member);)+
                }
            }
        };
    };
}
pub(super) use group;

/// What a member of a state can be: a single [`Value`], or several in a struct, a map or an option.
pub trait Group {
    /// The same shape, with a [`Field`] in place of each value.
    type Fields;

    fn find(table: &'static [Field], key: &str) -> Result<Self::Fields, MissingRow>;

    fn start(fields: &Self::Fields) -> Self;

    fn member(&self, fields: &Self::Fields, field: &Field) -> Option<&dyn Value>;

    fn member_mut(&mut self, fields: &Self::Fields, field: &Field) -> Option<&mut dyn Value>;

    fn clamp_members(&mut self, fields: &Self::Fields);
}

pub(super) type FieldsOf<T> = <T as Group>::Fields;

pub struct MissingRow {
    pub(super) key: String,
}

impl<T: Value> Group for T {
    type Fields = &'static Field;

    fn find(table: &'static [Field], key: &str) -> Result<Self::Fields, MissingRow> {
        table.iter().find(|field| field.key == key).ok_or_else(|| MissingRow { key: key.into() })
    }

    fn start(field: &Self::Fields) -> Self {
        let mut value = T::blank();
        value.enter(field, field.start).expect("a valid start");
        value
    }

    fn member(&self, mine: &Self::Fields, field: &Field) -> Option<&dyn Value> {
        (*mine == field).then_some(self)
    }

    fn member_mut(&mut self, mine: &Self::Fields, field: &Field) -> Option<&mut dyn Value> {
        (*mine == field).then_some(self)
    }

    fn clamp_members(&mut self, field: &Self::Fields) {
        // Play never changes a constant.
        if field.role != Role::Constant {
            self.clamp_to(field);
        }
    }
}

impl<K: Slug, T: Group> Group for EnumMap<K, T> {
    type Fields = EnumMap<K, T::Fields>;

    fn find(table: &'static [Field], key: &str) -> Result<Self::Fields, MissingRow> {
        EnumMap::try_from_fn(|variant: K| T::find(table, &key.replacen("{}", variant.slug(), 1)))
    }

    fn start(fields: &Self::Fields) -> Self {
        EnumMap::from_fn(|variant| T::start(&fields[variant]))
    }

    fn member(&self, fields: &Self::Fields, field: &Field) -> Option<&dyn Value> {
        self.iter().find_map(|(variant, group)| group.member(&fields[variant], field))
    }

    fn member_mut(&mut self, fields: &Self::Fields, field: &Field) -> Option<&mut dyn Value> {
        self.iter_mut().find_map(|(variant, group)| group.member_mut(&fields[variant], field))
    }

    fn clamp_members(&mut self, fields: &Self::Fields) {
        self.iter_mut().for_each(|(variant, group)| group.clamp_members(&fields[variant]));
    }
}

/// For rows that only some tables have.
impl<T: Group> Group for Option<T> {
    type Fields = Option<T::Fields>;

    fn find(table: &'static [Field], key: &str) -> Result<Self::Fields, MissingRow> {
        Ok(T::find(table, key).ok())
    }

    fn start(fields: &Self::Fields) -> Self {
        fields.as_ref().map(T::start)
    }

    fn member(&self, fields: &Self::Fields, field: &Field) -> Option<&dyn Value> {
        self.as_ref()?.member(fields.as_ref()?, field)
    }

    fn member_mut(&mut self, fields: &Self::Fields, field: &Field) -> Option<&mut dyn Value> {
        self.as_mut()?.member_mut(fields.as_ref()?, field)
    }

    fn clamp_members(&mut self, fields: &Self::Fields) {
        if let Some((group, fields)) = self.as_mut().zip(fields.as_ref()) {
            group.clamp_members(fields);
        }
    }
}

/// What can be done with any experiment's state. A field that it is given must be from its own table.
pub(super) trait Values {
    fn table(&self) -> &'static [Field];

    fn value(&self, field: &Field) -> &dyn Value;

    fn value_mut(&mut self, field: &Field) -> &mut dyn Value;

    /// Brings every number within its field's limits.
    fn clamp(&mut self);

    fn common(&self) -> &Common;

    fn common_mut(&mut self) -> &mut Common;

    fn common_fields(&self) -> &'static FieldsOf<Common>;

    /// Of a level or a wallet.
    fn number(&self, field: &Field) -> f64 {
        self.value(field).number().expect("a number")
    }

    fn set_number(&mut self, field: &Field, number: f64) {
        *self.value_mut(field).number_mut().expect("a number") = field.clamp(number);
    }

    /// Puts a field back to its start.
    fn reset(&mut self, field: &Field) {
        self.value_mut(field).enter(field, field.start).expect("a valid start");
    }

    fn reset_upgrades(&mut self) {
        let upgrades = self.table().iter().filter(|field| field.role == Role::Upgrade);
        upgrades.for_each(|field| self.reset(field));
    }

    /// Of all options together.
    fn prestige_count(&self) -> f64 {
        let options = self.table().iter().filter(|field| field.role == Role::Prestige);
        options.fold(0.0, |sum, field| sum + self.number(field))
    }

    fn raise_best(&mut self, score: f64) {
        self.common_mut().best = self.common_fields().best.clamp(self.common().best.max(score));
    }

    /// What would be left in a wallet.
    fn afford(&self, wallet: &'static Field, price: f64) -> Result<f64, LabError> {
        match self.number(wallet) {
            held if price > held => Err(LabError::CannotPay { price, held, wallet: wallet.label }),
            held => Ok(held - price),
        }
    }

    fn pay_from(&mut self, wallet: &'static Field, price: f64) -> Result<(), LabError> {
        self.afford(wallet, price).map(|left| self.set_number(wallet, left))
    }

    /// From the balance.
    fn pay(&mut self, price: f64) -> Result<(), LabError> {
        self.pay_from(self.common_fields().balance, price)
    }

    /// Fresh dice for each roll, which follow from the seed and the number of rolls so far.
    fn dice(&mut self) -> Dice {
        let rolls = self.common_fields().rolls.clamp(self.common().rolls + 1.0);
        self.common_mut().rolls = rolls;
        Dice::new((self.common().seed as u64).rotate_left(32) ^ rolls as u64)
    }
}
