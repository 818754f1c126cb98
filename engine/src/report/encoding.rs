//! UTF-8 and UTF-16, with and without a byte order mark.

use crate::names::choices;

choices! {
    /// How the text of a [`Source`](super::Source) is stored: `Bom` is with a byte order mark.
    #[derive(Default)]
    #[non_exhaustive]
    #[doc(hidden)]
    pub enum Encoding {
        #[default] Utf8 = "utf-8", Utf8Bom = "utf-8-bom",
        Utf16Le = "utf-16le", Utf16LeBom = "utf-16le-bom",
        Utf16Be = "utf-16be", Utf16BeBom = "utf-16be-bom",
    }
}

impl Encoding {
    /// From the byte order mark, or else from the zeros that UTF-16 has beside an ASCII character.
    pub(super) fn of(bytes: &[u8]) -> Self {
        match bytes {
            [0xef, 0xbb, 0xbf, ..] => Self::Utf8Bom,
            [0xff, 0xfe, ..] => Self::Utf16LeBom,
            [0xfe, 0xff, ..] => Self::Utf16BeBom,
            [1..0x80, 0, 1..=0xff, _, ..] => Self::Utf16Le,
            [0, 1..0x80, _, 1..=0xff, ..] => Self::Utf16Be,
            _ => Self::Utf8,
        }
    }

    fn bom(self) -> &'static [u8] {
        match self {
            Self::Utf8Bom => &[0xef, 0xbb, 0xbf],
            Self::Utf16LeBom => &[0xff, 0xfe],
            Self::Utf16BeBom => &[0xfe, 0xff],
            Self::Utf8 | Self::Utf16Le | Self::Utf16Be => &[],
        }
    }

    pub(super) fn decode(self, bytes: &[u8]) -> Decoded {
        let body = &bytes[self.bom().len()..];
        match self {
            Self::Utf8 | Self::Utf8Bom => decode_utf8(body),
            Self::Utf16Le | Self::Utf16LeBom => decode_utf16(body, u16::from_le_bytes),
            Self::Utf16Be | Self::Utf16BeBom => decode_utf16(body, u16::from_be_bytes),
        }
    }

    pub(super) fn encode(self, text: &str) -> Vec<u8> {
        let mut bytes = self.bom().to_vec();
        let units = text.encode_utf16();
        match self {
            Self::Utf8 | Self::Utf8Bom => bytes.extend_from_slice(text.as_bytes()),
            Self::Utf16Le | Self::Utf16LeBom => bytes.extend(units.flat_map(u16::to_le_bytes)),
            Self::Utf16Be | Self::Utf16BeBom => bytes.extend(units.flat_map(u16::to_be_bytes)),
        }
        bytes
    }
}

pub(super) struct Decoded {
    /// With a replacement character for whatever is not of the encoding.
    pub text: String,
    /// The offset of the first of those.
    pub first_fault: Option<usize>,
}

impl Decoded {
    fn push_fault(&mut self) {
        self.first_fault.get_or_insert(self.text.len());
        self.text.push(char::REPLACEMENT_CHARACTER);
    }
}

fn decode_utf8(bytes: &[u8]) -> Decoded {
    match str::from_utf8(bytes) {
        Ok(text) => Decoded { text: text.to_owned(), first_fault: None },
        Err(error) => Decoded {
            text: String::from_utf8_lossy(bytes).into_owned(),
            first_fault: Some(error.valid_up_to()),
        },
    }
}

fn decode_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Decoded {
    let (pairs, odd_byte) = bytes.as_chunks();
    let mut decoded = Decoded { text: String::new(), first_fault: None };
    for character in char::decode_utf16(pairs.iter().copied().map(unit)) {
        match character {
            Ok(character) => decoded.text.push(character),
            Err(_) => decoded.push_fault(),
        }
    }
    if !odd_byte.is_empty() {
        decoded.push_fault();
    }
    decoded
}
