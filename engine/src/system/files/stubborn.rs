//! Renaming and syncing where the system refuses at first.

use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::time::Duration;

/// The waits between tries come to a little over a second.
const FIRST_WAIT: Duration = Duration::from_millis(10);
const RETRIES: u32 = 7;

/// `ERROR_ACCESS_DENIED`, `ERROR_SHARING_VIOLATION` and `ERROR_LOCK_VIOLATION`.
const WINDOWS_BUSY_CODES: [i32; 3] = [5, 32, 33];

/// Windows renames no file that another program has open, and a virus scanner or OneDrive opens each
/// one for a moment after it is written.
pub(super) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    let busy_codes: &[i32] = if cfg!(windows) { &WINDOWS_BUSY_CODES } else { &[] };
    retry(|| fs::rename(from, to), busy_codes, std::thread::sleep)
}

fn retry(
    mut attempt: impl FnMut() -> io::Result<()>,
    busy_codes: &[i32],
    mut sleep: impl FnMut(Duration),
) -> io::Result<()> {
    let is_busy =
        |error: &io::Error| error.raw_os_error().is_some_and(|it| busy_codes.contains(&it));
    let mut wait = FIRST_WAIT;
    for _ in 0..RETRIES {
        match attempt() {
            Err(error) if is_busy(&error) => sleep(wait),
            result => return result,
        }
        wait *= 2;
    }
    attempt()
}

/// Waits until a file is on its disk, as far as the file system can promise that.
#[cfg(unix)]
pub(super) fn sync(file: &File) -> io::Result<()> {
    // On macOS the first is `F_FULLFSYNC`, which an SMB share does not have.
    first_supported([&|| file.sync_all(), &|| Ok(rustix::fs::fsync(file)?)])
}

#[cfg(not(unix))]
pub(super) fn sync(file: &File) -> io::Result<()> {
    file.sync_all()
}

/// The result of the first way that the file system has. Having none is no reason to lose a save.
#[cfg(unix)]
fn first_supported(ways: [&dyn Fn() -> io::Result<()>; 2]) -> io::Result<()> {
    use rustix::io::Errno;
    const UNSUPPORTED: [Errno; 5] =
        [Errno::NOTSUP, Errno::OPNOTSUPP, Errno::NOTTY, Errno::INVAL, Errno::NOSYS];
    for way in ways {
        match way() {
            Err(error)
                if Errno::from_io_error(&error).is_some_and(|it| UNSUPPORTED.contains(&it)) => {}
            result => return result,
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The code that a rename ends with, which fails for so long, and the milliseconds that it took.
    fn rename_failing(code: i32, for_millis: u128) -> (Option<i32>, u128) {
        let waited = std::cell::Cell::new(0);
        let attempt = || {
            if waited.get() < for_millis { Err(io::Error::from_raw_os_error(code)) } else { Ok(()) }
        };
        let sleep = |wait: Duration| waited.set(waited.get() + wait.as_millis());
        let result = retry(attempt, &WINDOWS_BUSY_CODES, sleep);
        (result.err().and_then(|error| error.raw_os_error()), waited.get())
    }

    #[test]
    fn a_busy_file_is_waited_for_but_not_for_ever() {
        const DISK_FULL: i32 = 112;
        assert_eq!(rename_failing(32, 0), (None, 0));
        assert_eq!(rename_failing(32, 100), (None, 150));
        assert_eq!(rename_failing(5, 1000), (None, 1270));
        assert_eq!(rename_failing(32, u128::MAX), (Some(32), 1270));
        assert_eq!(rename_failing(DISK_FULL, u128::MAX), (Some(DISK_FULL), 0));
    }

    #[test]
    #[cfg(unix)]
    fn a_sync_that_the_share_lacks_falls_back_and_a_real_failure_does_not() {
        use rustix::io::Errno;
        let lacking = || Err(Errno::NOTSUP.into());
        let full = || Err(Errno::NOSPC.into());
        let kind = |ways| first_supported(ways).map_err(|error| error.kind());
        assert_eq!(kind([&lacking, &|| Ok(())]), Ok(()));
        assert_eq!(kind([&lacking, &lacking]), Ok(()));
        assert_eq!(kind([&lacking, &full]), Err(io::ErrorKind::StorageFull));
        assert_eq!(kind([&full, &|| Ok(())]), Err(io::ErrorKind::StorageFull));
    }
}
