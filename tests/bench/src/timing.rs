//! Measuring.

use cpu_time::ThreadTime;

/// The seconds of this thread's processor time that some work takes, and its result.
pub fn timed<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let start = ThreadTime::now();
    let result = std::hint::black_box(work());
    (start.elapsed().as_secs_f64(), result)
}

/// The same, without the result.
pub fn seconds_of<T>(work: impl FnOnce() -> T) -> f64 {
    let (seconds, _) = timed(work);
    seconds
}

/// The value that a share of the values lie below.
pub fn percentile(mut values: Vec<f64>, share: f64) -> f64 {
    values.sort_by(f64::total_cmp);
    let index = (values.len() as f64 * share) as usize;
    values[index.min(values.len() - 1)]
}

pub fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    percentile(values.into_iter().collect(), 0.5)
}

/// Each contender's median over some rounds. They take turns, so that all meet the same noise.
pub fn interleaved<const N: usize>(
    rounds: usize,
    mut contenders: [&mut dyn FnMut() -> f64; N],
) -> [f64; N] {
    let rounds: Vec<[f64; N]> =
        (0..rounds).map(|_| contenders.each_mut().map(|contender| contender())).collect();
    std::array::from_fn(|index| median(rounds.iter().map(|round| round[index])))
}
