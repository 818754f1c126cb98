//! Reads the level sets of LBreakout2 and LBreakoutHD.

mod convert;
mod installed;
mod parse;

use tama_engine::game::*;
use tama_engine::level::Report;
use tama_engine::play::PackLevel;

pub(crate) const IMPORTER: Importer = Importer::new(parse::looks_like_a_set, read, installed::sets);

/// A level is converted only when it is opened.
fn read(name: &str, bytes: &[u8]) -> Result<Vec<PackLevel>, Report> {
    let mut levels = Vec::new();
    for source in parse::set(name, bytes)? {
        levels.push(PackLevel::new(source.title.clone(), move || convert::level(&source)));
    }
    Ok(levels)
}
