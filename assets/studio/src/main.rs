//! Makes every picture and sound of Tama's games, into the folders beside this one.
//!
//! `cargo run --release --manifest-path assets/studio/Cargo.toml [-- art | pixels | sound]`

mod art;
mod pixels;
mod sound;

use std::path::Path;

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> Result {
    let assets = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    match std::env::args().nth(1).as_deref() {
        None => {
            art::make(&assets)?;
            pixels::make(&assets)?;
            sound::make(&assets)
        }
        Some("art") => art::make(&assets),
        Some("pixels") => pixels::make(&assets),
        Some("sound") => sound::make(&assets),
        Some(other) => {
            Err(format!("cannot make {other:?}: say `art`, `pixels`, `sound`, or nothing for all")
                .into())
        }
    }
}

fn save(path: &Path, bytes: &[u8]) -> Result {
    if let Some(folder) = path.parent() {
        std::fs::create_dir_all(folder)?;
    }
    std::fs::write(path, bytes)?;
    Ok(())
}
