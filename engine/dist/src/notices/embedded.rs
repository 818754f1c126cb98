//! Other people's work inside a crate, whose notices are deeper than its licence files, or missing.

use std::path::Path;

use anyhow::{Context, Result};

use super::{Notice, entries, read_text};
use crate::metadata::Package;

const SDL_LICENSE_FILES: [&str; 2] =
    ["SDL/src/hidapi/LICENSE-bsd.txt", "SDL/src/video/yuv2rgb/LICENSE"];

/// Each opens with its notice.
const SDL_SOURCE_FILES: [&str; 3] =
    ["SDL/src/events/imKStoUCS.c", "SDL/src/libm/e_pow.c", "SDL/src/video/x11/edid-parse.c"];

/// The crate has the font's glyphs, but only the licence of its own code. This is from Unifont 15.1.05.
const UNIFONT: &str = "\
Copyright (C) 1998-2024 Roman Czyborra, Paul Hardy, Qianqian Fang, Andrew Miller, Johnnie Weaver,
David Corbett, Nils Moskopp, Rebecca Bettencourt, Ho-Seok Ee, et al.

The glyphs are those of GNU Unifont (https://unifoundry.com/unifont/), used under the SIL Open Font
License 1.1. Its text is fonts/OFL.txt of epaint_default_fonts above.";

pub(super) fn notices(package: &Package, triple: &str) -> Result<Vec<Notice>> {
    match package.name.as_str() {
        "sdl2-sys" => sdl_notices(package.folder(), triple),
        "unifont" => Ok(vec![Notice { label: "GNU Unifont".into(), text: UNIFONT.into() }]),
        _ => Ok(Vec::new()),
    }
}

fn sdl_notices(folder: &Path, triple: &str) -> Result<Vec<Notice>> {
    let mut notices = Vec::new();
    for file in SDL_LICENSE_FILES {
        notices.push(Notice { label: file.into(), text: read_text(&folder.join(file))? });
    }
    for file in SDL_SOURCE_FILES {
        notices.push(excerpt(folder, file, "/*", "*/")?);
    }
    if triple.contains("linux") {
        let mut protocols: Vec<_> = entries(&folder.join("SDL/wayland-protocols")).collect();
        protocols.sort();
        for path in protocols {
            let name = path.file_name().unwrap_or_default().display();
            let file = format!("SDL/wayland-protocols/{name}");
            notices.push(excerpt(folder, &file, "<copyright>", "</copyright>")?);
        }
    }
    Ok(notices)
}

/// What is between the first `start` in a file and the next `end`.
fn excerpt(folder: &Path, file: &str, start: &str, end: &str) -> Result<Notice> {
    let path = folder.join(file);
    let source = read_text(&path)?;
    let found = source.split_once(start).and_then(|(_, rest)| rest.split_once(end));
    let (text, _) = found.with_context(|| format!("{} has no notice", path.display()))?;
    Ok(Notice { label: file.into(), text: text.trim_start_matches('\n').into() })
}
