//! How long a run took, as games, trackers and spreadsheets write it.

use jiff::{Span, SpanTotal, Unit};

/// A wave takes about 35 seconds at the slowest speed, and a few at the fastest with waves skipped.
const SECONDS_A_WAVE: std::ops::RangeInclusive<f64> = 2.0..=40.0;

/// `2d 9h 35m 20s` with any parts left out, or `9:35:20`.
pub(in crate::tower) fn seconds(text: &str) -> Option<f64> {
    let span: Span =
        text.to_ascii_lowercase().parse().ok().filter(|span: &Span| !span.is_negative())?;
    Some(span.total(SpanTotal::from(Unit::Second).days_are_24_hours()).ok()?.floor())
}

/// Also forms with no unit, such as `10.5` and `45:30`. Only one of their readings can fit the run's waves.
pub(super) fn of_run(text: &str, waves: f64) -> Option<f64> {
    let text = text.to_ascii_lowercase();
    // A spreadsheet may take a length for a time of day.
    if let Some(clock) = text.strip_suffix("am").or(text.strip_suffix("pm")) {
        let clock = clock.trim();
        let half_day = seconds(clock).or_else(|| seconds(&format!("{clock}:00")))? % 43_200.0;
        return Some(half_day + if text.ends_with("pm") { 43_200.0 } else { 0.0 });
    }
    let readings = match text.replace(',', ".").parse::<f64>() {
        Ok(bare) => [1.0, 60.0, 3600.0, 86_400.0].map(|unit| (bare * unit).round()).to_vec(),
        Err(_) if text.matches(':').count() == 1 => [format!("{text}:00"), format!("0:{text}")]
            .iter()
            .filter_map(|clock| seconds(clock))
            .collect(),
        Err(_) if text.contains('h') && text.ends_with(char::is_numeric) => {
            return seconds(&format!("{text}m"));
        }
        Err(_) => return seconds(&text),
    };
    readings.into_iter().find(|seconds| SECONDS_A_WAVE.contains(&(seconds / waves)))
}
