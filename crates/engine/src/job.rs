//! Long computations that advance in slices, so that the caller can show progress or stop.

/// Where a [`Job`] stands after a slice.
#[derive(Debug, Clone, PartialEq)]
pub enum Progress<T> {
    /// An estimate of the share done, from 0 to 1.
    Working(f64),
    Done(T),
}

pub trait Job {
    type Answer;

    /// Does about a millisecond of work at most. A job is spent once it has answered.
    fn advance(&mut self) -> Progress<Self::Answer>;

    /// The best answer so far, for a job that has one before it ends.
    fn estimate(&self) -> Option<Self::Answer> {
        None
    }

    /// Runs to the end without a pause.
    fn finish(mut self) -> Self::Answer
    where
        Self: Sized,
    {
        loop {
            if let Progress::Done(answer) = self.advance() {
                return answer;
            }
        }
    }
}

/// Several jobs run one after another, as one.
pub struct Batch<J: Job> {
    jobs: Vec<J>,
    answers: Vec<J::Answer>,
}

impl<J: Job> FromIterator<J> for Batch<J> {
    fn from_iter<I: IntoIterator<Item = J>>(jobs: I) -> Self {
        Self { jobs: jobs.into_iter().collect(), answers: Vec::new() }
    }
}

impl<J: Job> Job for Batch<J> {
    type Answer = Vec<J::Answer>;

    fn advance(&mut self) -> Progress<Self::Answer> {
        let Some(job) = self.jobs.get_mut(self.answers.len()) else {
            return Progress::Done(std::mem::take(&mut self.answers));
        };
        let share = match job.advance() {
            Progress::Working(share) => share,
            Progress::Done(answer) => {
                self.answers.push(answer);
                0.0
            }
        };
        Progress::Working((self.answers.len() as f64 + share) / self.jobs.len() as f64)
    }
}
