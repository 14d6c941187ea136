//! Median times of the engine's main jobs. Names given as arguments choose among them.

mod tower;
mod town;
mod tpt2;
mod utd;

use std::{hint::black_box, time::Instant};

/// Returns the median in milliseconds, unless the job was not chosen.
fn measure<T: std::fmt::Display>(name: &str, mut job: impl FnMut() -> T) -> Option<f64> {
    let chosen: Vec<String> =
        std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    if !chosen.is_empty() && !chosen.iter().any(|chosen| chosen == name) {
        return None;
    }
    let (answer, started) = (job(), Instant::now());
    let mut times = Vec::new();
    while times.len() < 3 || started.elapsed().as_secs_f64() < 1.0 {
        let start = Instant::now();
        black_box(job());
        times.push(start.elapsed().as_secs_f64() * 1e3);
    }
    times.sort_by(f64::total_cmp);
    let median = times[times.len() / 2];
    println!("{name:<28}{median:>10.3} ms   {answer}");
    Some(median)
}

fn main() {
    tower::all();
    tpt2::all();
    town::all();
    utd::all();
}
