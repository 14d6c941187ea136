use towerwright_engine::{
    amount::{AmountError, Limits, Suffixes},
    tower, tpt2, utd,
};

use crate::harness::*;

const SAMPLES: [&str; 10] = [
    "1.5K",
    "2,5 T",
    "1,016",
    "1 016",
    "1e9",
    "40%",
    "-12.345",
    "1'234'567.25",
    "1,23,456",
    "7.250e-3",
];
const SUFFIXES: &str = "k m b t q Q s S O N D aa az Qa Qi Sx De UDe UCe e e-9 e30 e308";
const LIMITS: [Limits; 4] = [
    Limits::whole("Coins", 0.0, 1e114),
    Limits::whole("The level", 1.0, 300.0),
    Limits::decimal("The chance", 0.0, 100.0).in_percent(),
    Limits::decimal("Gravity", -1e308, 1e308),
];

fn check(suffixes: &Suffixes, input: &Input) -> Outcome {
    let read = |limits: Limits| {
        let outcome = suffixes.read(&input.text, limits);
        match &outcome {
            Ok(value) => {
                assert!((limits.min()..=limits.max()).contains(value));
                assert!(!limits.is_whole() || value.fract() == 0.0);
                input.finite(&[suffixes.short(*value), suffixes.suffixed(*value)]);
                // As a field shows it, and as an address holds it.
                let exact = suffixes.exact(*value);
                for text in [exact.replace(',', ""), exact] {
                    assert_eq!(suffixes.read(&text, limits), Ok(*value), "{text}");
                }
            }
            Err(AmountError::Ambiguous { one, other, .. }) => {
                for advised in [one, other] {
                    let again = suffixes.read(advised, limits);
                    assert!(!matches!(again, Err(AmountError::Ambiguous { .. })), "{advised}");
                }
            }
            Err(error) => assert_message(&error.to_string()),
        }
        outcome.map(drop)
    };
    Ok(LIMITS.map(read).into_iter().reduce(Result::or).expect("some limits")?)
}

#[test]
fn tower() {
    fuzz(300, &SAMPLES, &[words(SUFFIXES)], |input| check(tower::suffixes(), input));
}

#[test]
fn tpt2() {
    fuzz(300, &SAMPLES, &[words(SUFFIXES)], |input| check(tpt2::suffixes(), input));
}

#[test]
fn utd() {
    fuzz(300, &SAMPLES, &[words(SUFFIXES)], |input| check(utd::suffixes(), input));
}
