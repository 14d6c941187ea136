//! Each experiment's state and rules. Its fields are in the table of its name, under `data/tpt2/lab`.

pub mod air;
pub mod darkness;
pub mod earth;
pub mod electricity;
pub mod exotic;
pub mod fire;
pub mod gems;
pub mod light;
pub mod nature;
pub mod neutral;
pub mod universal;
pub mod water;

use std::sync::LazyLock;

use super::{model::Model, state::Group};
use crate::tpt2::Experiment;

macro_rules! states {
    ($($module:ident::$name:ident,)+) => {
        /// The state of any one experiment.
        #[derive(Debug, Clone, PartialEq)]
        pub enum State {
            $($name(Box<$module::$name>),)+
        }

        impl State {
            pub(super) fn start(experiment: Experiment) -> &'static Self {
                match experiment {
                    $(Experiment::$name => {
                        static START: LazyLock<State> = LazyLock::new(|| {
                            State::$name(Box::new(Group::start($module::$name::fields())))
                        });
                        &START
                    })+
                }
            }

            pub(super) fn model(&self) -> &dyn Model {
                match self {
                    $(Self::$name(state) => state.as_ref(),)+
                }
            }

            pub(super) fn model_mut(&mut self) -> &mut dyn Model {
                match self {
                    $(Self::$name(state) => state.as_mut(),)+
                }
            }
        }
    };
}

states! {
    neutral::Neutral,
    fire::Fire,
    nature::Nature,
    electricity::Electricity,
    earth::Earth,
    light::Light,
    water::Water,
    air::Air,
    darkness::Darkness,
    universal::Universal,
    gems::Gems,
    exotic::Exotic,
}

/// What the rules of most experiments use.
mod prelude {
    pub(super) use enum_map::EnumMap;

    pub(super) use crate::{
        Caveat,
        tpt2::{
            Experiment,
            lab::{
                Action, Advice, Analysis, Field, Goal, LabError, Offer, PrestigeNeed, Reading,
                Reward, Role, Slug,
                advice::Topic,
                amount,
                common::{Ladder, Series},
                goal::module_goals,
                model::{About, ByField, Model, Price, by_field},
                slug::slugs,
                state::{Values, state},
            },
        },
    };
}
