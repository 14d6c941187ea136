//! The few numbers that an experiment's own screen shows, which are all that its guide asks for.

use crate::{
    Named,
    amount::{AmountError, Limits},
    named::named_enum,
    tpt2::{Account, Experiment},
};

named_enum! {
/// Each slug is a parameter.
ScreenNumber is "reading" {
Now = "read-now" "Now",
Rate = "read-rate" "Gain a second",
Earlier = "read-earlier" "Some minutes ago",
Minutes = "read-minutes" "Minutes since then",
/// As long before `Earlier` as that is before `Now`.
Earliest = "read-earliest" "Twice as long ago",
Litres = "read-litres" "Litres in the tank",
FirstPrice = "buy-price-1" "First upgrade's price",
FirstGain = "buy-gain-1" "First upgrade's gain (%)",
SecondPrice = "buy-price-2" "Second upgrade's price",
SecondGain = "buy-gain-2" "Second upgrade's gain (%)",
ThirdPrice = "buy-price-3" "Third upgrade's price",
ThirdGain = "buy-gain-3" "Third upgrade's gain (%)",
}
}

use ScreenNumber::*;

pub(super) const UPGRADES: [[ScreenNumber; 2]; 3] =
    [[FirstPrice, FirstGain], [SecondPrice, SecondGain], [ThirdPrice, ThirdGain]];

impl Experiment {
    /// What the player watches on its screen, and what follows an amount of that.
    pub(super) fn watched(self) -> (&'static str, &'static str) {
        match self {
            Self::Neutral => ("Size", ""),
            Self::Fire | Self::Water => ("Temperature", "°C"),
            Self::Nature => ("Plants found", " plants"),
            Self::Electricity => ("Joules", " J"),
            Self::Earth => ("Mass", " kg"),
            Self::Light => ("Images", " images"),
            Self::Air => ("Pressure", " Pa"),
            Self::Darkness => ("Particles", " particles"),
            Self::Universal => ("Gravity", " G"),
            Self::Gems => ("Stacks", " stacks"),
            Self::Exotic => ("Fabrics", " fabrics"),
        }
    }

    /// Whether it loses more the more it has, and so settles.
    pub(super) fn leaks(self) -> bool {
        matches!(self, Self::Fire | Self::Air)
    }

    /// Those that give the time to a goal.
    pub fn pace_numbers(self) -> &'static [ScreenNumber] {
        match self {
            Self::Neutral | Self::Earth | Self::Electricity => &[Now, Rate, Earlier, Minutes],
            Self::Fire | Self::Air => &[Now, Earlier, Minutes, Earliest],
            Self::Water => &[Now, Earlier, Minutes, Litres],
            Self::Light | Self::Darkness | Self::Gems | Self::Exotic => &[Now, Earlier, Minutes],
            Self::Nature => &[Now],
            Self::Universal => &[],
        }
    }

    /// Those that give the best buy, where upgrades have prices of their own and raise one rate.
    pub fn buy_numbers(self) -> &'static [ScreenNumber] {
        match self {
            Self::Neutral
            | Self::Fire
            | Self::Electricity
            | Self::Earth
            | Self::Light
            | Self::Air => UPGRADES.as_flattened(),
            _ => &[],
        }
    }
}

impl ScreenNumber {
    pub fn label(self, experiment: Experiment) -> String {
        let (what, _) = experiment.watched();
        match self {
            Now | Earlier | Earliest => format!("{what} {}", self.name().to_ascii_lowercase()),
            _ => self.name().to_owned(),
        }
    }

    pub fn limits(self, experiment: Experiment) -> Limits {
        match self {
            Now | Earlier if experiment == Experiment::Water => {
                Limits::decimal("The temperature", -273.15, 100.0)
            }
            Now | Earlier | Earliest => Limits::decimal("The reading", 0.0, 1e300),
            Rate => Limits::decimal("The gain a second", 1e-12, 1e300),
            Minutes => Limits::decimal("The time between the readings", 0.01, 1e6),
            Litres => Limits::decimal("The water in the tank", 0.001, 1e15),
            FirstPrice | SecondPrice | ThirdPrice => Limits::decimal("The price", 0.001, 1e300),
            FirstGain | SecondGain | ThirdGain => {
                Limits::decimal("The gain", 0.001, 1e12).in_percent()
            }
        }
    }

    /// Its place among an account's readings.
    pub fn key(self, experiment: Experiment) -> String {
        format!("{}-{}", experiment.slug(), self.slug())
    }

    pub(super) fn of(
        self,
        account: &Account,
        experiment: Experiment,
    ) -> Result<Option<f64>, AmountError> {
        let number = account.readings.get(&self.key(experiment));
        self.limits(experiment).check_if_known(number).map(|()| number)
    }
}
