//! Runs one parser's check on damaged copies of its samples.

use std::{
    env,
    error::Error,
    fmt::{Debug, Display},
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::{Duration, Instant, SystemTime},
};

use towerwright_engine::Named;

use crate::mutate::Mutator;

/// An error is the parser's refusal. A fault is a panic.
pub type Outcome = Result<(), Box<dyn Error>>;

/// The inputs that one seed gives. Each builds on the last that was accepted.
const STEPS: u64 = 8;
/// A multiple of this seed gives one huge input instead, to find work that outgrows its input.
const FLOOD: u64 = 1_000;
/// The bytes of a failing input that are printed.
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
            if let Some(at) = find_word(&shown, word)
                && find_word(&self.text, word).is_none()
            {
                panic!(
                    "not finite: …{}{word}",
                    &shown[shown.floor_char_boundary(at.saturating_sub(200))..at]
                );
            }
        }
    }

    /// What is worked out from accepted input must be finite, or else refused in words.
    #[track_caller]
    pub fn answer<T: Debug>(&self, result: Result<T, impl Display>) -> Option<T> {
        match &result {
            Ok(answer) => self.finite(answer),
            Err(refusal) => assert_message(&refusal.to_string()),
        }
        result.ok()
    }
}

fn find_word(text: &str, word: &str) -> Option<usize> {
    text.match_indices(word).map(|(at, _)| at).find(|at| {
        !text[..*at].ends_with(char::is_alphabetic)
            && !text[at + word.len()..].starts_with(char::is_alphabetic)
    })
}

#[track_caller]
pub fn assert_message(message: &str) {
    let length = message.chars().count();
    assert!(message.contains(' ') && length <= LONGEST_MESSAGE, "a poor message: {message}");
}

pub fn slugs<T: Named>() -> Vec<String> {
    T::all().iter().map(|one| one.slug().to_owned()).collect()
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
    flooding: Duration,
}

impl Tally {
    fn accepts(&mut self, seed: u64, check: impl Fn() -> Outcome) -> bool {
        let began = Instant::now();
        let is_accepted = check().inspect_err(|why| assert_message(&why.to_string())).is_ok();
        self.tried += 1;
        self.accepted += u64::from(is_accepted);
        self.slowest = self.slowest.max((began.elapsed(), seed));
        is_accepted
    }
}

/// Every sample must be accepted. A word of a group in `kinds` may be swapped for another of that group.
/// As a test, it tries `quick_seeds` seeds and has no time limit.
pub fn fuzz(
    quick_seeds: u64,
    samples: &[&str],
    kinds: &[Vec<String>],
    check: fn(&Input) -> Outcome,
) {
    let mutator = Mutator::new(samples, kinds);
    for sample in samples {
        let input = Input::new(sample.as_bytes().to_vec());
        check(&input).unwrap_or_else(|why| panic!("a sample is refused: {why}\n{}", input.text));
    }
    let length = setting("FUZZ_SECONDS").map(Duration::from_secs);
    let seeds = match (setting("FUZZ_SEED"), length) {
        (Some(seed), _) => seed..=seed,
        (None, Some(_)) => SystemTime::UNIX_EPOCH.elapsed().unwrap().as_micros() as u64..=u64::MAX,
        (None, None) => 1..=quick_seeds,
    };
    // The checks run on a thread of their own, so that this one can name an input that never returns.
    let (announce, announced) = mpsc::channel();
    let worker = thread::spawn(move || {
        let (start, mut tally, mut seed) = (Instant::now(), Tally::default(), *seeds.start());
        loop {
            let (mut dice, mut sound) = mutator.start(seed);
            let (began, is_flood) = (Instant::now(), seed.is_multiple_of(FLOOD));
            for _ in 0..if is_flood { 1 } else { STEPS } {
                let damage = if is_flood { Mutator::flood } else { Mutator::damage };
                let input = Input::new(damage(&mutator, &mut dice, &sound));
                announce
                    .send((seed, input.bytes[..input.bytes.len().min(SHOWN)].to_vec()))
                    .unwrap();
                if tally.accepts(seed, || check(&input)) {
                    sound = input.bytes;
                }
            }
            tally.flooding += if is_flood { began.elapsed() } else { Duration::ZERO };
            if seed == *seeds.end() || length.is_some_and(|length| start.elapsed() > length) {
                return tally;
            }
            seed += 1;
            // Floods are slow, so a long run gives them a quarter of its time.
            match length.map(|_| tally.flooding < start.elapsed() / 4) {
                Some(true) => seed = seed.next_multiple_of(FLOOD),
                Some(false) if seed.is_multiple_of(FLOOD) => seed += 1,
                _ => {}
            }
        }
    });
    let (mut last, is_replay) = ((0, Vec::new()), setting("FUZZ_SEED").is_some());
    let fault = loop {
        match announced.recv_timeout(length.map_or(Duration::MAX, |_| HANG)) {
            Ok(next) => {
                last = next;
                if is_replay {
                    println!("b\"{}\"", last.1.escape_ascii());
                }
            }
            Err(RecvTimeoutError::Timeout) => break "hangs",
            Err(RecvTimeoutError::Disconnected) => match worker.join() {
                Ok(Tally { tried, accepted, slowest: (time, seed), .. }) => {
                    return print!(
                        "{tried} inputs, {accepted} accepted, slowest {time:.0?} (seed {seed}) ... "
                    );
                }
                Err(_) => break "fails",
            },
        }
    };
    panic!("FUZZ_SEED={} {fault} on b\"{}\"", last.0, last.1.escape_ascii());
}
