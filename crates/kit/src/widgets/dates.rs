//! Days from now as dates in the player's time zone.
//!
//! The browser's `Date` does the arithmetic, as it knows that zone, and reaches past the year 9999.

use js_sys::Date;

const MONTHS: [&str; 12] =
    ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

/// Day, month and year. Days are capped well inside the range of a JavaScript date.
fn parts(days: u64) -> (u32, &'static str, u32) {
    let date = Date::new_0();
    date.set_date(date.get_date() + days.min(90_000_000) as u32);
    (date.get_date(), MONTHS[date.get_month() as usize], date.get_full_year())
}

/// `27 Jul 2027`.
pub fn date_in(days: u64) -> String {
    let (day, month, year) = parts(days);
    format!("{day} {month} {year}")
}

/// For an axis that spans `span` days: `27 Jul`, or `Jul 2027`.
pub fn month_in(days: u64, span: u64) -> String {
    match parts(days) {
        _ if days == 0 => "Today".to_owned(),
        (day, month, _) if span < 300 => format!("{day} {month}"),
        (_, month, year) => format!("{month} {year}"),
    }
}

/// `27 Jul 2027`, from milliseconds since 1970.
pub fn date_at(time: f64) -> String {
    let date = Date::new(&time.into());
    let month = MONTHS.get(date.get_month() as usize).unwrap_or(&"");
    format!("{} {month} {}", date.get_date(), date.get_full_year())
}

/// Today as `2027-07-27`, for file names.
pub fn day_stamp() -> String {
    let date = Date::new_0();
    format!("{}-{:02}-{:02}", date.get_full_year(), date.get_month() + 1, date.get_date())
}
