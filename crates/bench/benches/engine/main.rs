//! Times the engine's main jobs. An argument is a regular expression that chooses among them.

mod advice;
mod tower;
mod town;
mod tpt2;
mod utd;

use std::{fmt::Display, time::Duration};

use criterion::Criterion;

/// Prints the job's answer under its time, as a faster search is no gain if it finds less.
fn measure<T: Display>(name: &str, mut job: impl FnMut() -> T) {
    // Some jobs take seconds, so this asks for the fewest samples that Criterion allows.
    let mut criterion = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_secs(1))
        .configure_from_args();
    let mut answer = None;
    criterion.bench_function(name, |bencher| {
        bencher.iter(|| answer = Some(std::hint::black_box(job())))
    });
    if let Some(answer) = answer {
        println!("    {answer}");
    }
}

fn main() {
    tower::all();
    advice::all();
    tpt2::all();
    town::all();
    utd::all();
}
