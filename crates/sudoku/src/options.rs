use std::{
    fmt,
    time::{Duration, Instant},
};

use gridproof_core::limit;

/// How puzzles are read, and when a search is given up. By default it never is.
///
/// A search that is given up has the status [`Undecided`](crate::Status::Undecided). A classic
/// 9x9 that is settled at once gets its verdict under any limit.
///
/// ```
/// use std::time::Duration;
///
/// use gridproof_sudoku::{Options, Puzzle, count};
///
/// let empty = Puzzle::from_rows(&[[0; 9]; 9])?;
/// let options = Options::new().time_limit(Duration::from_millis(1));
/// assert!(!count(&empty, u64::MAX, &options).exact);
/// # Ok::<(), gridproof_sudoku::Error>(())
/// ```
#[derive(Clone, Copy, Default)]
#[must_use]
pub struct Options<'a> {
    pub(crate) boxes: Option<[u8; 2]>,
    pub(crate) as_read: bool,
    pub(crate) time_limit: Option<Duration>,
    should_stop: Option<&'a (dyn Fn() -> bool + Sync)>,
}

impl<'a> Options<'a> {
    /// The defaults.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads text with boxes of this size, such as 3 by 3 for a 6x6 of four large boxes.
    #[cfg(feature = "full")]
    pub fn boxes(mut self, rows: u8, columns: u8) -> Self {
        self.boxes = Some([rows, columns]);
        self
    }

    /// Takes the rules that were read as all the rules, whatever else the puzzle holds.
    #[cfg(feature = "full")]
    pub fn as_read(mut self) -> Self {
        self.as_read = true;
        self
    }

    /// Gives each call this long. Bare WebAssembly has no clock: there, use [`Self::stop_when`].
    #[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
    pub fn time_limit(mut self, time: Duration) -> Self {
        self.time_limit = Some(time);
        self
    }

    /// Asks now and then during a long search, and gives up once the answer is `true`.
    pub fn stop_when(mut self, should_stop: &'a (dyn Fn() -> bool + Sync)) -> Self {
        self.should_stop = Some(should_stop);
        self
    }

    /// Runs the task under these limits. The clock starts now.
    #[inline]
    pub(crate) fn bound<T>(&self, task: impl FnOnce() -> T) -> T {
        let end = (self.time_limit).and_then(|time| Instant::now().checked_add(time));
        if end.is_none() && self.should_stop.is_none() {
            return task();
        }
        let is_late = || end.is_some_and(|end| Instant::now() >= end);
        let is_told_to_stop = || self.should_stop.is_some_and(|should_stop| should_stop());
        limit::until(&mut |_| is_late() || is_told_to_stop(), task)
    }
}

impl fmt::Debug for Options<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        (formatter.debug_struct("Options"))
            .field("boxes", &self.boxes)
            .field("as_read", &self.as_read)
            .field("time_limit", &self.time_limit)
            .finish_non_exhaustive()
    }
}
