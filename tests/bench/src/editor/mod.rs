//! The editor in a real window of 1280×720, driven by events.

mod pieces;
mod script;
mod tiles;
mod timeline;

pub use script::{press, with_ctrl};

pub fn run() {
    pieces::run();
    timeline::run();
    tiles::run();
}
