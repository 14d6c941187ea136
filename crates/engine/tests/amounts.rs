use rand::{RngExt, SeedableRng};
use towerwright_engine::{
    amount::{AmountError, Limits, percent},
    tower::suffixes,
};

const WHOLE: Limits = Limits::whole("Coins", 0.0, 1e114);
const DECIMAL: Limits = Limits::decimal("Bonus", -100.0, 100.0).in_percent();

#[test]
fn reads_what_players_type() {
    let cases = [
        ("1.5K", 1500.0),
        ("1.1k", 1100.0),
        ("2,5T", 2.5e12),
        ("1,016", 1016.0),
        ("1 016", 1016.0),
        ("1\u{202F}016", 1016.0),
        ("1'016", 1016.0),
        ("1.234.567", 1_234_567.0),
        ("12,34,567", 1_234_567.0),
        ("1,234.5K", 1_234_500.0),
        ("1.234,5 K", 1_234_500.0),
        ("1.016K", 1016.0),
        ("0,125K", 125.0),
        (".5M", 5e5),
        ("1e9", 1e9),
        ("1.5E+3", 1500.0),
        ("1.76q", 1.76e15),
        ("1.76Q", 1.76e18),
        ("3s", 3e21),
        ("3S", 3e24),
        ("2AA", 2e36),
        ("1az", 1e111),
        ("  +007 ", 7.0),
        ("12.", 12.0),
    ];
    for (text, value) in cases {
        assert_eq!(suffixes().read(text, WHOLE), Ok(value), "{text}");
    }
    for (text, value) in [("40%", 40.0), ("2,5 %", 2.5), ("1.016", 1.016), ("−3", -3.0)] {
        assert_eq!(suffixes().read(text, DECIMAL), Ok(value), "{text}");
    }
}

#[test]
fn says_why_it_will_not_read() {
    let ambiguous = |text: &str, one: &str, other: &str| AmountError::Ambiguous {
        name: "Coins",
        text: text.into(),
        one: one.into(),
        other: other.into(),
    };
    let cases = [
        ("", AmountError::Empty("Coins")),
        ("1.000", ambiguous("1.000", "1000", "1")),
        ("1,016K", ambiguous("1,016K", "1016K", "1.016K")),
        ("1.5", AmountError::NotWhole("Coins")),
        ("-1", AmountError::OutOfRange(WHOLE)),
        ("1e999", AmountError::OutOfRange(WHOLE)),
        ("5x", AmountError::UnknownSuffix("Coins", "x".into())),
    ];
    for (text, error) in cases {
        assert_eq!(suffixes().read(text, WHOLE), Err(error));
    }
    for text in ["1,2,3", "12 34", "40%", "NaN", "inf", "K"] {
        assert_eq!(
            suffixes().read(text, WHOLE),
            Err(AmountError::NotANumber("Coins", text.into()))
        );
    }
    assert_eq!(AmountError::OutOfRange(WHOLE).to_string(), "Coins must be from 0 to 1e114.");
}

#[test]
fn writes_short_amounts_and_chances() {
    let cases = [(7320.0, "7,320"), (102_260.0, "102.3K"), (999_999.0, "1M"), (1.807e22, "18.07s")];
    for (value, text) in cases {
        assert_eq!(suffixes().short(value), text);
    }
    let cases =
        [(0.0, "0%"), (1e-7, "<0.01%"), (0.025, "2.5%"), (0.999_999, ">99.99%"), (1.0, "100%")];
    for (chance, text) in cases {
        assert_eq!(percent(chance), text);
    }
}

#[test]
fn what_a_field_shows_reads_back_the_same() {
    let mut rng = rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(7);
    for _ in 0..5000 {
        let digits = 10u64.pow(rng.random_range(1..17));
        let value: f64 =
            format!("{}e{}", rng.random_range(0..digits), rng.random_range(0..30)).parse().unwrap();
        assert_eq!(suffixes().read(&suffixes().exact(value), WHOLE), Ok(value));
    }
}

#[test]
fn a_tiny_amount_is_written_short_enough_to_read_back() {
    let any = Limits::decimal("Gravity", -1.0, 1.0);
    for value in [0.0, 1e-12, 1.234e-13, -1e-300, 5e-324] {
        assert_eq!(suffixes().read(&suffixes().exact(value), any), Ok(value));
    }
}

#[test]
fn a_duration_is_rounded_to_its_two_largest_units() {
    let cases = [
        (0.25, "0.25 s"),
        (4.26, "4.3 s"),
        (59.6, "1 min"),
        (3599.6, "1 h"),
        (12_010.0, "3 h 20 min"),
        (86_390.0, "1 day"),
        (1_051_200.0, "12 days 4 h"),
        (1e8, "3.2 years"),
        (1e30, "3.2e22 years"),
    ];
    for (seconds, text) in cases {
        assert_eq!(towerwright_engine::amount::duration(seconds), text);
    }
}
