//! A conservative estimate of the time that the tester charges the bot.
//!
//! The wait between a reply and the next turn consists of I/O latency, which is charged, and the tester's own work,
//! which is not. The bot cannot distinguish them, and a timeout scores 0, so every wait that could be latency counts.

use std::time::{Duration, Instant};

/// I/O may add 1 ms per turn, plus jitter. Consistently longer waits indicate a tester that is rendering.
const MAX_IO_LATENCY: Duration = Duration::from_millis(2);

/// A wait this long indicates a paused tester. A shorter isolated one may be scheduling delay, which is charged.
const PAUSE_THRESHOLD: Duration = Duration::from_millis(20);

/// The latency assumed during rendering or a pause: about the time to wake a process on another core.
const TYPICAL_IO_LATENCY: Duration = Duration::from_micros(60);

/// The tester is considered to be rendering while this many of the last 32 waits exceed `MAX_IO_LATENCY`.
const RENDERING_THRESHOLD: u32 = 24;

/// Accumulates the compute time within turns and the I/O latency between them.
#[derive(Clone, Debug)]
pub struct Clock {
    now: fn() -> Instant,
    /// The time counted up to `lap_start`.
    elapsed: Duration,
    lap_start: Instant,
    /// One bit per recent wait, set if it was slow. Initially all ones, since a tester renders from the first turn.
    slow_waits: u32,
}

impl Clock {
    /// Starts a clock that reads the time from `now`.
    pub fn start(now: fn() -> Instant) -> Self {
        Self { now, elapsed: Duration::ZERO, lap_start: now(), slow_waits: u32::MAX }
    }

    /// Stops the clock when the bot replies.
    pub fn stop(&mut self) {
        let compute_time = self.take_lap();
        self.elapsed += compute_time;
    }

    /// Resumes the clock when a turn arrives.
    pub fn resume(&mut self) {
        let wait = self.take_lap();
        let is_slow = wait > MAX_IO_LATENCY;
        self.slow_waits = self.slow_waits << 1 | u32::from(is_slow);
        let is_tester_time =
            wait >= PAUSE_THRESHOLD || (is_slow && self.slow_waits.count_ones() >= RENDERING_THRESHOLD);
        self.elapsed += if is_tester_time { TYPICAL_IO_LATENCY } else { wait };
    }

    /// Counts `seconds` of the current wait as the bot's own work, however the rest of the wait is classified.
    pub fn count_work_while_stopped(&mut self, seconds: f64) {
        let work = Duration::from_secs_f64(seconds);
        self.elapsed += work;
        self.lap_start += work;
    }

    /// The seconds counted so far. Valid during a turn or immediately after it.
    pub fn elapsed_seconds(&self) -> f64 {
        (self.elapsed + ((self.now)() - self.lap_start)).as_secs_f64()
    }

    fn take_lap(&mut self) -> Duration {
        let now = (self.now)();
        now - std::mem::replace(&mut self.lap_start, now)
    }
}
