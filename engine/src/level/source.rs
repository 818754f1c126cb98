//! A file's bytes as text, and back again in the same encoding.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::Report;

const MAX_BYTES: u64 = 16 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Encoding {
    Utf8,
    Utf16Le,
    Utf16Be,
}

/// The text of a TOML file, with its name for messages and the way that it was encoded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    name: String,
    text: String,
    encoding: Encoding,
    has_bom: bool,
}

impl Source {
    /// Text that is already in memory. The name stands in messages.
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { name: name.into(), text: text.into(), encoding: Encoding::Utf8, has_bom: false }
    }

    /// Reads and [decodes](Self::decode) a file.
    ///
    /// # Errors
    /// If it cannot be read, is over 16 MiB, or cannot be decoded.
    pub fn read(path: &Path) -> Result<Self, Report> {
        Self::decode(path.display().to_string(), &Self::read_bytes(path)?)
    }

    pub(crate) fn read_bytes(path: &Path) -> Result<Vec<u8>, Report> {
        let name = path.display().to_string();
        let mut bytes = Vec::new();
        // One byte too many is enough to tell, even of a device that never ends.
        let read =
            File::open(path).and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes));
        read.map_err(|error| Report::unreadable(&name, &error))?;
        refuse_if_large(&name, &bytes).map(|()| bytes)
    }

    /// Decodes UTF-8 or UTF-16, with or without a byte order mark.
    ///
    /// # Errors
    /// If the bytes are in another encoding, are not text, or are over 16 MiB.
    pub fn decode(name: impl Into<String>, bytes: &[u8]) -> Result<Self, Report> {
        let name = name.into();
        refuse_if_large(&name, bytes)?;
        let (encoding, bom) = match bytes {
            [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => {
                return Err(Report::error(&name, "the file is in UTF-32", "save it as UTF-8"));
            }
            [0xef, 0xbb, 0xbf, ..] => (Encoding::Utf8, 3),
            [0xff, 0xfe, ..] => (Encoding::Utf16Le, 2),
            [0xfe, 0xff, ..] => (Encoding::Utf16Be, 2),
            [1..0x80, 0, 1..=0xff, _, ..] => (Encoding::Utf16Le, 0),
            [0, 1..0x80, _, 1..=0xff, ..] => (Encoding::Utf16Be, 0),
            _ => (Encoding::Utf8, 0),
        };
        let body = &bytes[bom..];
        let decoded = match encoding {
            Encoding::Utf8 => decode_utf8(body),
            Encoding::Utf16Le => decode_utf16(body, u16::from_le_bytes),
            Encoding::Utf16Be => decode_utf16(body, u16::from_be_bytes),
        };
        match decoded {
            Ok(text) | Err((text, _)) if text.contains('\0') => {
                Err(Report::error(&name, "this is a binary file, not text", "choose a .toml file"))
            }
            Ok(text) => Ok(Self { name, text, encoding, has_bom: bom > 0 }),
            Err((text, at)) => {
                let message = "the file is in an encoding other than UTF-8";
                Err(Report::error_at(&name, &text, at..at + 3, message, "save it as UTF-8"))
            }
        }
    }

    /// The name that messages use.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The text, with its own line ends and without a byte order mark.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The same file with other text.
    #[must_use]
    pub fn with_text(&self, text: String) -> Self {
        Self { name: self.name.clone(), text, ..*self }
    }

    /// The text in the encoding that the file came in.
    pub fn to_bytes(&self) -> Vec<u8> {
        let bom = if self.has_bom { "\u{feff}" } else { "" };
        let units = bom.encode_utf16().chain(self.text.encode_utf16());
        match self.encoding {
            Encoding::Utf8 => [bom, &self.text].concat().into_bytes(),
            Encoding::Utf16Le => units.flat_map(u16::to_le_bytes).collect(),
            Encoding::Utf16Be => units.flat_map(u16::to_be_bytes).collect(),
        }
    }
}

fn refuse_if_large(name: &str, bytes: &[u8]) -> Result<(), Report> {
    let is_large = bytes.len() as u64 > MAX_BYTES;
    if is_large {
        Err(Report::error(name, "the file is larger than 16 MiB", "split it into several levels"))
    } else {
        Ok(())
    }
}

/// The text, or else the text with replacement characters and the offset of the first.
type Decoded = Result<String, (String, usize)>;

fn decode_utf8(bytes: &[u8]) -> Decoded {
    let text = str::from_utf8(bytes).map(str::to_owned);
    text.map_err(|error| (String::from_utf8_lossy(bytes).into_owned(), error.valid_up_to()))
}

fn decode_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Decoded {
    let (pairs, odd) = bytes.as_chunks();
    let half_a_unit = odd.first().map(|_| 0xd800);
    let (mut text, mut first_fault) = (String::new(), None);
    for character in char::decode_utf16(pairs.iter().copied().map(unit).chain(half_a_unit)) {
        first_fault = first_fault.or(character.is_err().then_some(text.len()));
        text.push(character.unwrap_or(char::REPLACEMENT_CHARACTER));
    }
    match first_fault {
        None => Ok(text),
        Some(at) => Err((text, at)),
    }
}
