//! Dates as phones, spreadsheets and other tools write them. Knows no game.

use std::{collections::BTreeSet, fmt};

use jiff::{
    Span,
    civil::{Date, Time, date},
};

/// How each month's name starts, in English and the languages of western Europe.
const MONTHS: [&str; 12] = [
    "jan ene gen jän",
    "feb fév fev",
    "mar mär mrt maa",
    "apr avr abr",
    "may mai mag mei",
    "jun juin giu",
    "jul juil lug",
    "aug aoû aou ago",
    "sep set",
    "oct okt out ott",
    "nov",
    "dec déc dez dic",
];

const LONGEST: usize = 80;

/// What `5/1/2026` starts with.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) enum DateOrder {
    #[default]
    MonthFirst,
    DayFirst,
}

impl DateOrder {
    /// The order of a column of dates. From `enough` different dates, the order that keeps them closest together
    /// is taken. `None` if they read as well either way, but differently.
    pub(crate) fn of<'a>(texts: impl Iterator<Item = &'a str>, enough: usize) -> Option<Self> {
        let texts = BTreeSet::from_iter(texts);
        let [month_first, day_first] = [Self::MonthFirst, Self::DayFirst].map(|order| {
            let dates = texts.iter().filter_map(|text| WrittenDate::read(text, order));
            BTreeSet::from_iter(dates.map(|written| written.date))
        });
        let spread = |dates: &BTreeSet<Date>| Some(dates.last()?.duration_since(*dates.first()?));
        let is_day_first = match day_first.len() {
            count if count != month_first.len() => count > month_first.len(),
            _ if day_first == month_first => false,
            count if count >= enough => spread(&day_first) < spread(&month_first),
            _ => return None,
        };
        Some(if is_day_first { Self::DayFirst } else { Self::MonthFirst })
    }
}

/// Displays as `2026-10-02 13:05 UTC`, which sorts as text.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct WrittenDate {
    pub(crate) date: Date,
    pub(crate) time: Option<Time>,
    /// Otherwise it is in a time zone that we do not know.
    pub(crate) is_utc: bool,
}

impl WrittenDate {
    pub(crate) fn read(text: &str, order: DateOrder) -> Option<Self> {
        if text.len() > LONGEST {
            return None;
        }
        let text = text.trim().to_lowercase();
        let Some((before, after)) = text.split_once(':') else {
            return Some(Self { date: day(&text, order)?, time: None, is_utc: false });
        };
        let day_text = before.trim_end_matches(|c: char| c.is_ascii_digit());
        let (hour, minute): (i8, i8) =
            (before[day_text.len()..].parse().ok()?, after.get(..2)?.parse().ok()?);
        // The game itself writes `20:12 PM`.
        let hour = match hour {
            ..12 if after.contains("pm") => hour + 12,
            12 if after.contains("am") => 0,
            _ => hour,
        };
        Some(Self {
            date: day(day_text, order)?,
            time: Some(Time::new(hour, minute, 0, 0).ok()?),
            is_utc: after.ends_with('z') || after.ends_with("utc"),
        })
    }

    /// Minutes since 1970, by its own clock.
    pub(crate) fn minute(self) -> i64 {
        let time = self.date.to_datetime(self.time.unwrap_or_default());
        time.duration_since(date(1970, 1, 1).into()).as_mins()
    }

    /// Whether the two can be one moment, as two tools wrote it.
    pub(crate) fn may_be(self, other: Self) -> bool {
        let apart = self.minute().abs_diff(other.minute());
        match (self.time.and(other.time), self.is_utc == other.is_utc) {
            (Some(_), true) => apart <= 1,
            // Time zones are whole quarters of an hour from UTC, and at most 14 hours.
            (Some(_), false) => apart <= 14 * 60 + 1 && (apart + 1) % 15 <= 2,
            (None, true) => self.date == other.date,
            (None, false) => self.date.duration_since(other.date).abs().as_hours() <= 24,
        }
    }
}

impl fmt::Display for WrittenDate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.date)?;
        if let Some(time) = self.time {
            write!(f, " {:02}:{:02}", time.hour(), time.minute())?;
        }
        f.write_str(if self.is_utc { " UTC" } else { "" })
    }
}

fn day(text: &str, order: DateOrder) -> Option<Date> {
    let digits =
        Vec::from_iter(text.split(|c: char| !c.is_ascii_digit()).filter(|n| !n.is_empty()));
    let numbers: Vec<i32> = digits.iter().map(|n| n.parse().ok()).collect::<Option<_>>()?;
    // The last, since a weekday before it may start as a month does.
    let named = text.rsplit(|c: char| !c.is_alphabetic()).find_map(|word| {
        MONTHS.iter().position(|starts| starts.split(' ').any(|start| word.starts_with(start)))
    });
    let is_day_first =
        !text.contains(['월', '月']) && (order == DateOrder::DayFirst || text.contains('.'));
    let (year, month, day) = match (named.map(|at| at as i32 + 1), &numbers[..]) {
        (Some(month), &[year @ 1000..3000, day] | &[day, year]) => (year, month, day),
        (None, &[year @ 1000..3000, month, day]) => (year, month, day),
        (None, &[day, month, year]) if is_day_first && digits[2].len() > 1 => (year, month, day),
        (None, &[month, day, year]) if digits[2].len() > 1 => (year, month, day),
        (None, &[packed @ 20_000_000..30_000_000]) if text.len() == 8 => {
            (packed / 10_000, packed / 100 % 100, packed % 100)
        }
        // A spreadsheet's own count of days, where the cell has lost its format.
        (None, &[serial @ 44_000..60_000, ..]) if text.replace(',', ".").parse::<f64>().is_ok() => {
            return date(1899, 12, 30).checked_add(Span::new().days(serial)).ok();
        }
        _ => return None,
    };
    let year = Some(if year < 100 { year + 2000 } else { year })
        .filter(|year| (1900..3000).contains(year))?;
    Date::new(year as i16, month.try_into().ok()?, day.try_into().ok()?).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Option<WrittenDate> {
        WrittenDate::read(text, DateOrder::MonthFirst)
    }

    #[test]
    fn every_spelling_gives_one_form() {
        for text in [
            "Dec 20, 2025 22:15",
            "déc. 20, 2025 22:15",
            "12월 20, 2025 22:15",
            "20.12.2025 22:15:09",
            "12/20/25 10:15 PM",
            "Sat, 20 December 2025 22:15",
            "2025-12-20T22:15:00+01:00",
        ] {
            assert_eq!(read(text).unwrap().to_string(), "2025-12-20 22:15", "{text}");
        }
        for text in ["20251220", "46011", "20-Dec-25", "2025/12/20"] {
            assert_eq!(read(text).unwrap().to_string(), "2025-12-20", "{text}");
        }
        assert_eq!(read("2025-12-20T22:15:09.123Z").unwrap().to_string(), "2025-12-20 22:15 UTC");
        assert_eq!(["2/30/2026", "09:00:00", "Cannons", "8 2 1"].map(read), [None; 4]);
    }

    #[test]
    fn a_column_settles_its_order_where_it_can() {
        let order = |texts: &str| DateOrder::of(texts.split(' '), 8);
        assert_eq!(order("5/1/2026 13/1/2026"), Some(DateOrder::DayFirst));
        assert_eq!(order("5/1/2026 5/13/2026"), Some(DateOrder::MonthFirst));
        assert_eq!(order("5/1/2026 5/2/2026"), None);
        let daily = Vec::from_iter((1..=8).map(|day| format!("{day}/3/2026")));
        assert_eq!(order(&daily.join(" ")), Some(DateOrder::DayFirst));
    }

    #[test]
    fn only_a_time_in_utc_may_be_hours_from_a_local_one() {
        let may_be = |one, other| read(one).unwrap().may_be(read(other).unwrap());
        assert!(may_be("2026-01-02 01:00", "2026-01-01T19:30Z"));
        assert!(!may_be("2026-01-02 01:00", "2026-01-01T19:37Z"));
        assert!(!may_be("2026-01-02 01:00", "2026-01-02 09:00"));
        assert!(may_be("2026-01-02 01:00", "2026-01-02"));
    }
}
