//! Zip archives written byte by byte, with names and sizes that no library would write.

use std::io::Write;
use std::path::{Path, PathBuf};

use flate2::write::DeflateEncoder;
use flate2::{Compression, Crc};

const VERSION: u16 = 20;
const STORED: u16 = 0;
const DEFLATED: u16 = 8;
/// The first of January 1980.
const DATE: u16 = 0x21;

/// An archive as a DOS or Windows program writes it: no name is marked as UTF-8.
#[derive(Default)]
pub struct Zip {
    files: Vec<u8>,
    directory: Vec<u8>,
    count: u16,
}

impl Zip {
    /// Adds a file that is not compressed.
    pub fn file(&mut self, name: impl AsRef<[u8]>, bytes: impl AsRef<[u8]>) -> &mut Self {
        let bytes = bytes.as_ref();
        self.entry(name.as_ref(), STORED, bytes, checksum(bytes), bytes.len() as u32)
    }

    /// Adds a compressed file, whose headers say that it unpacks to `size` bytes.
    pub fn claiming(&mut self, name: &str, bytes: &[u8], size: u32) -> &mut Self {
        let mut encoder = DeflateEncoder::new(Vec::new(), Compression::fast());
        encoder.write_all(bytes).unwrap();
        self.entry(name.as_bytes(), DEFLATED, &encoder.finish().unwrap(), checksum(bytes), size)
    }

    fn entry(&mut self, name: &[u8], method: u16, data: &[u8], crc: u32, size: u32) -> &mut Self {
        let mut header = Vec::new();
        header.extend([VERSION, 0, method, 0, DATE].map(u16::to_le_bytes).concat());
        header.extend([crc, data.len() as u32, size].map(u32::to_le_bytes).concat());
        header.extend([name.len() as u16, 0].map(u16::to_le_bytes).concat());

        let offset = (self.files.len() as u32).to_le_bytes();
        let made_by = VERSION.to_le_bytes();
        let comment_disk_and_attributes = [0; 10];
        self.directory.extend(
            [b"PK\x01\x02", &made_by[..], &header, &comment_disk_and_attributes, &offset, name]
                .concat(),
        );
        self.files.extend([b"PK\x03\x04", &header[..], name, data].concat());
        self.count += 1;
        self
    }

    /// The whole archive.
    pub fn bytes(&self) -> Vec<u8> {
        let mut bytes = [&self.files[..], &self.directory, b"PK\x05\x06"].concat();
        bytes.extend([0, 0, self.count, self.count].map(u16::to_le_bytes).concat());
        let sizes = [self.directory.len() as u32, self.files.len() as u32];
        bytes.extend(sizes.map(u32::to_le_bytes).concat());
        bytes.extend([0, 0]);
        bytes
    }

    /// Writes it, with the folders above it, and returns its path.
    pub fn write(&self, folder: &Path, file: &str) -> PathBuf {
        let path = folder.join(file);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, self.bytes()).unwrap();
        path
    }
}

fn checksum(bytes: &[u8]) -> u32 {
    let mut crc = Crc::new();
    crc.update(bytes);
    crc.sum()
}
