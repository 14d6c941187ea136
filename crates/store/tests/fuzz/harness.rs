//! Runs one parser's check on damaged copies of its samples.

use std::{
    cell::RefCell,
    env,
    error::Error,
    fmt::{Debug, Display},
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::{Duration, Instant, SystemTime},
};

use proptest::test_runner::{Config, RngAlgorithm, RngSeed, TestCaseError, TestError, TestRunner};
use towerwright_engine::Named;

use crate::mutate::{self, Case};

/// An error means that the parser refused the input, which is fine. A bug is a panic.
pub type Outcome = Result<(), Box<dyn Error>>;
type Check = fn(&Input) -> Outcome;

/// How many bytes of an input are printed.
const SHOWN: usize = 20_000;
const HANG: Duration = Duration::from_secs(20);
const LONGEST_MESSAGE: usize = 1_000;

pub struct Input {
    pub bytes: Vec<u8>,
    pub text: String,
}

impl Input {
    fn new(bytes: Vec<u8>) -> Self {
        Self { text: String::from_utf8_lossy(&bytes).into_owned(), bytes }
    }

    /// Looks in sentences as well as numbers, so a word that the input has itself is let through.
    #[track_caller]
    pub fn finite(&self, value: &dyn Debug) {
        let shown = format!("{value:?}");
        for word in ["NaN", "inf"] {
            if let Some(start) = find_word(&shown, word)
                && find_word(&self.text, word).is_none()
            {
                panic!(
                    "not finite: …{}{word}",
                    &shown[shown.floor_char_boundary(start.saturating_sub(200))..start]
                );
            }
        }
    }

    /// What is worked out from accepted input must be finite, or else refused in words.
    #[track_caller]
    pub fn answer<T: Debug>(&self, result: Result<T, impl Display>) -> Option<T> {
        match &result {
            Ok(answer) => self.finite(answer),
            Err(error) => assert_message(&error.to_string()),
        }
        result.ok()
    }
}

fn find_word(text: &str, word: &str) -> Option<usize> {
    text.match_indices(word).map(|(start, _)| start).find(|start| {
        !text[..*start].ends_with(char::is_alphabetic)
            && !text[start + word.len()..].starts_with(char::is_alphabetic)
    })
}

#[track_caller]
pub fn assert_message(message: &str) {
    let length = message.chars().count();
    assert!(message.contains(' ') && length <= LONGEST_MESSAGE, "a poor message: {message}");
}

pub fn slugs<T: Named>() -> Vec<String> {
    T::all().iter().map(|choice| choice.slug().to_owned()).collect()
}

pub fn words(list: &str) -> Vec<String> {
    list.split(' ').map(String::from).collect()
}

fn setting(name: &str) -> Option<u64> {
    env::var(name)
        .ok()
        .map(|text| text.parse().unwrap_or_else(|_| panic!("{name} must be a whole number")))
}

#[derive(Default)]
struct Tally {
    tried: u64,
    accepted: u64,
    /// With its seed.
    slowest: (Duration, u64),
}

/// Whether the parser accepts the input. The check has a thread of its own, so that a hang can be named.
fn accepts(check: Check, bytes: &[u8], patience: Duration) -> Result<bool, TestCaseError> {
    let (input, (send, answer)) = (Input::new(bytes.to_vec()), mpsc::channel());
    thread::spawn(move || {
        send.send(check(&input).inspect_err(|why| assert_message(&why.to_string())).is_ok())
    });
    answer.recv_timeout(patience).map_err(|why| {
        let verb = if why == RecvTimeoutError::Timeout { "hangs" } else { "fails" };
        let shown = bytes[..bytes.len().min(SHOWN)].escape_ascii();
        TestCaseError::fail(format!("{verb} on b\"{shown}\""))
    })
}

/// Every sample must be accepted. A word of a group in `kinds` may be swapped for another of that group.
///
/// An even seed gives `cases` series of damaged inputs, and an odd one gives a single huge input. A plain
/// test run tries seed 0, with no time limit.
pub fn fuzz(cases: u32, samples: &[&str], kinds: &[Vec<String>], check: Check) {
    for sample in samples {
        let input = Input::new(sample.as_bytes().to_vec());
        check(&input).unwrap_or_else(|why| panic!("a sample is refused: {why}\n{sample}"));
    }
    let length = setting("FUZZ_SECONDS").map(Duration::from_secs);
    let patience = length.map_or(Duration::MAX, |_| HANG);
    let (damaged, huge) = (mutate::damaged(samples, kinds), mutate::huge(samples));
    let tally = RefCell::new(Tally::default());
    let run = |seed: u64| {
        let (strategy, cases) = if seed.is_multiple_of(2) { (&damaged, cases) } else { (&huge, 1) };
        let mut runner = TestRunner::new(Config {
            cases,
            rng_seed: RngSeed::Fixed(seed),
            // The default is slow in a development build.
            rng_algorithm: RngAlgorithm::XorShift,
            failure_persistence: None,
            max_shrink_iters: 100,
            max_shrink_time: 10_000,
            ..Config::default()
        });
        let outcome = runner.run(strategy, |Case { sample: mut accepted, steps }| {
            for step in steps {
                let bytes =
                    step.iter().fold(accepted.clone(), |bytes, damage| damage.apply(&bytes));
                let (began, mut tally) = (Instant::now(), tally.borrow_mut());
                if accepts(check, &bytes, patience)? {
                    accepted = bytes;
                    tally.accepted += 1;
                }
                tally.tried += 1;
                tally.slowest = tally.slowest.max((began.elapsed(), seed));
            }
            Ok(())
        });
        if let Err(TestError::Fail(why, _) | TestError::Abort(why)) = outcome {
            panic!("FUZZ_SEED={seed} {why}");
        }
    };
    match (setting("FUZZ_SEED"), length) {
        (None, Some(length)) => explore(length, run),
        (seed, _) => run(seed.unwrap_or(0)),
    }
    let Tally { tried, accepted, slowest: (time, seed) } = tally.into_inner();
    print!("{tried} inputs, {accepted} accepted, slowest {time:.0?} (seed {seed}) ... ");
}

/// Runs fresh seeds. Huge inputs are slow, so they get a quarter of the time.
fn explore(length: Duration, run: impl Fn(u64)) {
    let (start, mut on_huge) = (Instant::now(), Duration::ZERO);
    while start.elapsed() < length {
        let even = 2 * SystemTime::UNIX_EPOCH.elapsed().unwrap().as_micros() as u64;
        if on_huge < start.elapsed() / 4 {
            let began = Instant::now();
            run(even + 1);
            on_huge += began.elapsed();
        } else {
            run(even);
        }
    }
}
