use super::Suffixes;

/// In full, with thousands separators: `102,260`.
pub fn grouped(number: impl ToString) -> String {
    let text = number.to_string();
    let start = usize::from(text.starts_with('-'));
    let end = text.find('.').unwrap_or(text.len());
    let mut out = String::new();
    for (index, c) in text.char_indices() {
        if index > start && index < end && (end - index).is_multiple_of(3) {
            out.push(',');
        }
        out.push(c);
    }
    out
}

/// To at most so many decimal places: `39.1`, `1,016`.
pub fn decimal(number: f64, places: usize) -> String {
    let text = format!("{number:.places$}");
    grouped(if places > 0 { text.trim_end_matches('0').trim_end_matches('.') } else { &text })
}

/// `1 copy`, `5 copies`.
pub fn counted(count: impl Into<u64>, singular: &str, plural: &str) -> String {
    let count = count.into();
    format!("{} {}", grouped(count), if count == 1 { singular } else { plural })
}

/// A chance from 0 to 1 as a percentage. Only 0 reads as 0% and only 1 as 100%.
pub fn percent(chance: f64) -> String {
    match chance {
        c if c > 0.0 && c < 0.0001 => "<0.01%".to_owned(),
        c if c > 0.9999 && c < 1.0 => ">99.99%".to_owned(),
        c if (0.1..=0.99).contains(&c) => format!("{}%", decimal(c * 100.0, 1)),
        c => format!("{}%", decimal(c * 100.0, 2)),
    }
}

/// In its two largest units: `45 s`, `3 h 20 min`, `12 days 4 h`; from two years on, in years alone.
pub fn duration(seconds: f64) -> String {
    const DAY: f64 = 86_400.0;
    // Each unit and its seconds, then the next smaller unit, which it is rounded to, and its seconds.
    const UNITS: [(&str, f64, &str, f64); 3] =
        [("days", DAY, "h", 3600.0), ("h", 3600.0, "min", 60.0), ("min", 60.0, "s", 1.0)];
    let years = seconds / (365.0 * DAY);
    if years >= 1e6 {
        return format!("{years:.1e} years");
    }
    if years >= 2.0 {
        return format!("{} years", decimal(years, usize::from(years < 100.0)));
    }
    for (index, (unit, length, next_unit, step)) in UNITS.into_iter().enumerate() {
        // It counts as this unit if the next would round up to it.
        let slack = UNITS.get(index + 1).map_or(0.5, |next| next.3 / 2.0);
        if seconds + slack >= length {
            let rounded = (seconds / step).round() * step;
            let (whole, rest) = ((rounded / length).floor(), rounded % length / step);
            let unit = if (unit, whole) == ("days", 1.0) { "day" } else { unit };
            let rest = if rest > 0.0 { format!(" {rest} {next_unit}") } else { String::new() };
            return format!("{whole} {unit}{rest}");
        }
    }
    format!("{} s", decimal(seconds, if seconds < 1.0 { 2 } else { usize::from(seconds < 10.0) }))
}

impl Suffixes {
    /// In full below 100,000, and from there to four figures with the game's suffix: `102.3K`.
    pub fn short(&self, number: f64) -> String {
        if number.abs() < 1e5 { decimal(number, 0) } else { self.suffixed(number) }
    }

    /// To four figures with the game's suffix, from 1,000 up: `2.5K`.
    pub fn suffixed(&self, number: f64) -> String {
        // Rounding comes first, so that 999,999 reads 1M and not 1,000K.
        let scientific = format!("{number:.3e}");
        let Some((Ok(mantissa), Ok(power @ 3..))) =
            scientific.split_once('e').map(|(m, p)| (m.parse::<f64>(), p.parse::<i32>()))
        else {
            return decimal(number, 2);
        };
        match self.0.iter().find(|(_, known)| *known == power - power % 3) {
            Some((suffix, _)) => decimal(mantissa * 10f64.powi(power % 3), 3) + suffix,
            None => format!("{mantissa}e{power}"),
        }
    }

    /// Text that [`Suffixes::read`] reads back as the same number: suffixed if that loses nothing
    /// and the number is too long to take in, else in full, or as a power of ten if it is vast or tiny.
    pub fn exact(&self, number: f64) -> String {
        let suffixed = self.suffixed(number);
        let any = super::Limits::decimal("", f64::MIN, f64::MAX);
        if number.abs() >= 1e6 && self.read(&suffixed, any) == Ok(number) {
            suffixed
        } else if number == 0.0 || (1e-12..1e24).contains(&number.abs()) {
            grouped(number)
        } else {
            format!("{number:e}")
        }
    }
}
