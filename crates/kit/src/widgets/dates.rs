//! Days from now as dates in the player's time zone.
//!
//! The browser's `Date` does the arithmetic, as it knows that zone, and reaches past the year 9999.

use js_sys::Date;
use leptos::{ev, prelude::*};

const MS_A_DAY: f64 = 86_400_000.0;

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

/// Days since 1 January 1970, by the player's calendar.
pub fn day_number() -> u32 {
    let now = Date::new_0();
    ((now.get_time() - 60_000.0 * now.get_timezone_offset()) / MS_A_DAY) as u32
}

/// [`day_number`], read again whenever the player comes back, as an installed app stays open for days.
pub fn today() -> Signal<u32> {
    let day = RwSignal::new(day_number());
    let listener = window_event_listener(ev::visibilitychange, move |_| day.set(day_number()));
    on_cleanup(move || listener.remove());
    Memo::new(move |_| day.get()).into()
}

/// `27 Jul`, with the year if it is not this one, from a day as [`day_number`] counts them.
pub fn date_of_day(day: u32) -> String {
    let date = Date::new(&(f64::from(day) * MS_A_DAY).into());
    let text = format!("{} {}", date.get_utc_date(), MONTHS[date.get_utc_month() as usize]);
    match date.get_utc_full_year() {
        year if year == Date::new_0().get_full_year() => text,
        year => format!("{text} {year}"),
    }
}
