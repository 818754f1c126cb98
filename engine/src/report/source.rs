//! A file's bytes as text, and back again in the same encoding.

use std::path::{Path, PathBuf};

use super::encoding::Decoded;
use super::{Encoding, Report, foreign};
use crate::language::{tr, tr_in};
use crate::system::files;

/// A larger file is refused.
pub(crate) const MAX_BYTES: u64 = 16 << 20;

/// The text of a TOML file, with its name for messages and the way that it was encoded.
#[derive(Clone, Debug)]
pub struct Source {
    name: String,
    text: String,
    encoding: Encoding,
    folder: Option<PathBuf>,
}

/// The folder makes no difference, as it makes none to a level.
impl PartialEq for Source {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name && self.text == other.text && self.encoding == other.encoding
    }
}

impl Eq for Source {}

impl Source {
    /// Text that is already in memory. The name stands in messages.
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { name: name.into(), text: text.into(), encoding: Encoding::Utf8, folder: None }
    }

    /// Reads and [decodes](Self::decode) a file.
    ///
    /// # Errors
    /// If it cannot be read, is over 16 MiB, or cannot be decoded.
    pub fn read(path: &Path) -> Result<Self, Report> {
        let source = Self::decode(path.display().to_string(), &Self::read_bytes(path)?)?;
        // A pipe has no folder of its own, so its level's files are in the working folder.
        let file = if files::is_file(path) { path } else { Path::new("-") };
        Ok(Self { folder: files::absolute(file).parent().map(Path::to_owned), ..source })
    }

    /// The same, for a program that must not be kept waiting: a pipe or a device is refused.
    ///
    /// # Errors
    /// Those of [`read`](Self::read), or if it is not a plain file.
    pub fn read_file(path: &Path) -> Result<Self, Report> {
        if files::exists(path) && !files::is_file(path) {
            return Err(Report::not_plain(path));
        }
        Self::read(path)
    }

    pub(crate) fn read_bytes(path: &Path) -> Result<Vec<u8>, Report> {
        let name = path.display().to_string();
        // One byte too many is enough to tell, even of a device that never ends.
        let bytes = files::read_stream(path, MAX_BYTES + 1)
            .map_err(|error| Report::unreadable(&name, &error))?;
        refuse_if_large(&name, &bytes)?;
        Ok(bytes)
    }

    /// Decodes UTF-8 or UTF-16, with or without a byte order mark.
    ///
    /// # Errors
    /// If the bytes are in another encoding, are not text, or are over 16 MiB.
    pub fn decode(name: impl Into<String>, bytes: &[u8]) -> Result<Self, Report> {
        let name = name.into();
        refuse_if_large(&name, bytes)?;
        if matches!(bytes, [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..]) {
            return Err(Report::error(&name, tr("the file is in UTF-32"), tr("save it as UTF-8")));
        }
        let encoding = Encoding::of(bytes);
        let Decoded { text, first_fault } = encoding.decode(bytes);
        let first_nul = text.find('\0');
        let Some(at) = first_nul.or(first_fault) else {
            return Ok(Self { name, text, encoding, folder: None });
        };
        let is_control_code =
            |character: char| character.is_control() && !character.is_whitespace();
        if first_nul == Some(0) || text[..at].contains(is_control_code) {
            return Err(foreign::binary(&name, bytes));
        }
        match (first_nul, first_fault) {
            (Some(_), Some(_)) => Err(foreign::binary(&name, bytes)),
            (Some(_), None) => {
                let message = tr("there is a NUL character (U+0000) here");
                Err(Report::error_at(&name, &text, at..at + 1, message, tr_in("cure", "delete it")))
            }
            (None, _) => {
                let message = tr("the file is in an encoding other than UTF-8");
                let span = at..at + char::REPLACEMENT_CHARACTER.len_utf8();
                Err(Report::error_at(&name, &text, span, message, tr("save it as UTF-8")))
            }
        }
    }

    /// What can be read of a file that may be damaged.
    pub(crate) fn lossy_text(bytes: &[u8]) -> String {
        Encoding::of(bytes).decode(bytes).text
    }

    /// The name that messages use.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The folder that it was [read](Self::read) from, where the files that a level names are.
    pub fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    /// The text, with its own line ends and without a byte order mark.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The same file with other text.
    #[must_use]
    pub fn with_text(&self, text: String) -> Self {
        Self { name: self.name.clone(), text, folder: self.folder.clone(), ..*self }
    }

    /// The encoding that the file came in.
    #[doc(hidden)]
    pub fn encoding(&self) -> Encoding {
        self.encoding
    }

    /// The same file in another encoding.
    #[must_use]
    #[doc(hidden)]
    pub fn with_encoding(self, encoding: Encoding) -> Self {
        Self { encoding, ..self }
    }

    /// The text in the encoding that the file came in.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.encoding.encode(&self.text)
    }
}

pub(super) fn refuse_if_large(name: &str, bytes: &[u8]) -> Result<(), Report> {
    if bytes.len() as u64 > MAX_BYTES {
        Err(Report::error(
            name,
            tr("the file is larger than 16 MiB"),
            tr("split it into several levels"),
        ))
    } else {
        Ok(())
    }
}
