//! What was done in a simulator, as a list for an address. A step that is repeated ends in its count: `roll:x5`.

use crate::amount::{AmountError, Limits};

pub(crate) const STEPS: Limits = Limits::whole("The number of steps", 0.0, 2_000.0);

/// Each step, as often as it is made.
pub(crate) fn read(text: &str) -> Result<Vec<&str>, AmountError> {
    let mut steps = Vec::new();
    for item in text.split(',').map(str::trim).filter(|item| !item.is_empty()) {
        let repeated = item.rsplit_once(":x");
        let repeated = repeated.and_then(|(step, count)| Some((step, count.parse().ok()?)));
        let (step, count): (&str, u32) = repeated.unwrap_or((item, 1));
        STEPS.check(steps.len() as f64 + f64::from(count))?;
        steps.extend(std::iter::repeat_n(step, count as usize));
    }
    Ok(steps)
}

pub(crate) fn write(steps: &[String]) -> String {
    let item = |same: &[String]| match same.len() {
        1 => same[0].clone(),
        count => format!("{}:x{count}", same[0]),
    };
    steps.chunk_by(|a, b| a == b).map(item).collect::<Vec<_>>().join(",")
}
