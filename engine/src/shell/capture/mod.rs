//! Screenshots, and clips of the last seconds as GIFs. Both are made beside the frames, and nothing
//! is kept for them until one is asked for: a clip is drawn again from the level's recording.

mod album;
mod clip;
mod encoder;
mod lzw;
mod palette;
mod picture;
mod queue;
mod replay;

use std::io;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use self::album::{Album, Medium};
use self::clip::{ClipMaker, Step};
use self::queue::Queue;
pub(super) use self::replay::ClipStyle;
use super::notices::Notices;
use crate::gfx::Offscreen;
use crate::language::tr;
use crate::play::Recording;
use crate::sim::ticks;
use crate::system::threads;
use crate::{Cartridge, Host};

/// So many can be unfinished at once. A screenshot that waits holds all of the window's pixels.
const MAX_CLIPS: usize = 3;
const MAX_SCREENSHOTS: usize = 4;

/// A clip that is asked for this soon after another, of nearly the same moment, is a double press.
const DOUBLE_PRESS_SECONDS: f32 = 0.7;

/// The latest clip that was asked for.
struct Request {
    end_tick: u32,
    seconds_ago: f32,
}

/// What is unfinished when this is dropped is finished before the program ends.
pub(super) struct Captures {
    album: Album,
    screenshots: Queue,
    clips: Queue,
    wants_screenshot: bool,
    /// Whether something was asked for that its queue had no room for.
    has_refused: bool,
    latest: Option<Request>,
    /// Of the clip that is being made.
    percent_done: Arc<AtomicU32>,
    /// The notice that tells of that.
    progress: Option<String>,
}

impl Captures {
    pub(super) fn new(data_folder: &Path, game: Cartridge) -> Self {
        Self {
            album: Album::new(data_folder, game),
            screenshots: Queue::default(),
            clips: Queue::default(),
            wants_screenshot: false,
            has_refused: false,
            latest: None,
            percent_done: Arc::default(),
            progress: None,
        }
    }

    /// Saves this frame as it is when [`poll`](Self::poll) is called.
    pub(super) fn save_screenshot(&mut self) {
        self.wants_screenshot = true;
    }

    /// Saves the seconds before a tick, and those after it too if the level ends there.
    pub(super) fn save_clip(&mut self, recording: &Recording, end_tick: u32, style: ClipStyle) {
        if self.is_repeat(end_tick) {
            return;
        }
        if self.clips.len() >= MAX_CLIPS {
            self.has_refused = true;
            return;
        }
        self.latest = Some(Request { end_tick, seconds_ago: 0.0 });
        let recording = recording.clone();
        let percent_done = Arc::clone(&self.percent_done);
        let entry = self.album.new_entry(Medium::Clip);
        self.clips.push(async move || {
            let notice = entry.save(make_clip(recording, end_tick, style, &percent_done)).await;
            percent_done.store(0, Ordering::Relaxed);
            notice
        });
    }

    fn is_repeat(&self, end_tick: u32) -> bool {
        let Some(latest) = &self.latest else { return false };
        let ticks_apart = latest.end_tick.abs_diff(end_tick);
        if latest.seconds_ago < DOUBLE_PRESS_SECONDS {
            ticks_apart <= ticks(DOUBLE_PRESS_SECONDS)
        } else {
            ticks_apart == 0 && !self.clips.is_empty()
        }
    }

    /// Keeps the work going, and tells of it. It is meant for every frame, when all but the notices
    /// is drawn.
    pub(super) fn poll(&mut self, host: &mut Host, notices: &mut Notices) {
        if let Some(latest) = &mut self.latest {
            latest.seconds_ago += host.seconds();
        }
        let finished = [self.screenshots.poll(), self.clips.poll()];
        self.show_progress(notices);
        for notice in finished.into_iter().flatten() {
            notices.add(notice);
        }
        // This comes after the queue's turn, since the window has its pixels only in the next frame.
        if std::mem::take(&mut self.wants_screenshot) {
            self.take_screenshot(host);
        }
        if std::mem::take(&mut self.has_refused) {
            notices.add(tr("Earlier ones are still being saved. Try again in a moment.").into());
        }
    }

    fn take_screenshot(&mut self, host: &mut Host) {
        if self.screenshots.len() >= MAX_SCREENSHOTS {
            self.has_refused = true;
            return;
        }
        let entry = self.album.new_entry(Medium::Screenshot);
        if let Some(screenshot) = host.request_screenshot() {
            self.screenshots.push(async move || {
                let unread = || io::Error::other("the window's pixels could not be read");
                let image = screenshot.to_image().ok_or_else(unread);
                entry.save(async { image.map(|image| image.to_png()) }).await
            });
        } else {
            let image = Offscreen::picture_of(&mut host.canvas);
            self.screenshots
                .push(async move || entry.save(async { image.map(|image| image.to_png()) }).await);
        }
    }

    fn show_progress(&mut self, notices: &mut Notices) {
        if let Some(before) = self.progress.take() {
            notices.withdraw(&before);
        }
        if !self.clips.is_empty() {
            let percent = self.percent_done.load(Ordering::Relaxed);
            let text = tr!("Saving a clip… {percent}%", percent = percent);
            notices.hold(&text);
            self.progress = Some(text);
        }
    }
}

async fn make_clip(
    recording: Recording,
    end_tick: u32,
    style: ClipStyle,
    percent_done: &AtomicU32,
) -> io::Result<Vec<u8>> {
    let mut maker = ClipMaker::new(recording, end_tick, style)?;
    loop {
        match maker.step()? {
            Step::Working { share_done } => {
                // A clip that starts again in a smaller size does not count backwards.
                percent_done.fetch_max((share_done * 100.0) as u32, Ordering::Relaxed);
            }
            Step::Done(gif) => return Ok(gif),
        }
        threads::pause().await;
    }
}
