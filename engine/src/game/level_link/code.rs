//! Bytes as the letters and digits of a link, and back. Links are kept for ever, so format 1 must
//! always be read as it is here.
//!
//! The code is the format's digit, and then blocks of eight bytes, each written as eleven digits of
//! base 62. Base 64 is 3% shorter, but chat programs take its `_` and `-` for markup or punctuation.
//! The first block is the [`Header`]. The others are raw Deflate, filled up with zeros.

use std::io::{Read, Write};

use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;
use flate2::{Compression, Crc};

use super::error::{LinkError, MAX_CHARACTERS, MAX_TEXT_BYTES};

const FORMAT: u8 = b'1';

const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const BASE: u64 = DIGITS.len() as u64;
const BLOCK_BYTES: usize = 8;
const BLOCK_DIGITS: usize = 11;

type Block = [u8; BLOCK_BYTES];

/// It has a checksum of its own, so that a wrong count is not taken for a link that is cut short.
struct Header {
    /// How many follow.
    blocks: u16,
    /// The CRC-32 of their bytes.
    checksum: u32,
}

impl Header {
    fn to_block(&self) -> Block {
        let mut block = Block::default();
        block[..2].copy_from_slice(&self.blocks.to_be_bytes());
        block[2..6].copy_from_slice(&self.checksum.to_be_bytes());
        let own_checksum = crc(&block[..6]) as u16;
        block[6..].copy_from_slice(&own_checksum.to_be_bytes());
        block
    }

    fn from_block(block: Block) -> Option<Self> {
        let header = Self {
            blocks: u16::from_be_bytes([block[0], block[1]]),
            checksum: u32::from_be_bytes([block[2], block[3], block[4], block[5]]),
        };
        (header.to_block() == block).then_some(header)
    }
}

pub(super) fn encode(text: &[u8]) -> Result<String, LinkError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(LinkError::TooLarge);
    }
    let mut encoder = DeflateEncoder::new(Vec::new(), Compression::best());
    let packed = encoder.write_all(text).and_then(|()| encoder.finish());
    let mut packed = packed.expect("writing to memory cannot fail");
    let blocks = packed.len().div_ceil(BLOCK_BYTES);
    if length_of_code(blocks) > MAX_CHARACTERS {
        return Err(LinkError::TooLarge);
    }
    packed.resize(blocks * BLOCK_BYTES, 0);

    let mut code = String::from(char::from(FORMAT));
    write_block(Header { blocks: blocks as u16, checksum: crc(&packed) }.to_block(), &mut code);
    for &block in packed.as_chunks().0 {
        write_block(block, &mut code);
    }
    Ok(code)
}

/// Whatever follows the code is ignored, as a sentence's full stop must be.
pub(super) fn decode(code: &str) -> Result<Vec<u8>, LinkError> {
    let end = code.bytes().position(|byte| !byte.is_ascii_alphanumeric()).unwrap_or(code.len());
    let (code, rest) = code.as_bytes().split_at(end);
    let too_short = || {
        let goes_on = rest.iter().any(u8::is_ascii_alphanumeric);
        if goes_on { LinkError::Damaged } else { LinkError::CutShort }
    };
    let digits = match code {
        [] => return Err(too_short()),
        [FORMAT, digits @ ..] => digits,
        [b'2'..=b'9', ..] => return Err(LinkError::Newer),
        _ => return Err(LinkError::Damaged),
    };
    let (header, body) = digits.as_chunks().0.split_first().ok_or_else(too_short)?;
    let header = read_block(header).and_then(Header::from_block).ok_or(LinkError::Damaged)?;
    if length_of_code(header.blocks.into()) > MAX_CHARACTERS {
        return Err(LinkError::TooLarge);
    }
    let mut packed = Vec::new();
    for digits in body.get(..header.blocks.into()).ok_or_else(too_short)? {
        packed.extend(read_block(digits).ok_or(LinkError::Damaged)?);
    }
    if crc(&packed) != header.checksum {
        return Err(LinkError::Damaged);
    }

    // One byte too many is enough to tell.
    let mut decoder = DeflateDecoder::new(&packed[..]).take(MAX_TEXT_BYTES as u64 + 1);
    let mut text = Vec::new();
    decoder.read_to_end(&mut text).map_err(|_| LinkError::Damaged)?;
    if text.len() > MAX_TEXT_BYTES { Err(LinkError::TooLarge) } else { Ok(text) }
}

/// With so many blocks after the header.
fn length_of_code(blocks: usize) -> usize {
    1 + (1 + blocks) * BLOCK_DIGITS
}

fn write_block(block: Block, code: &mut String) {
    let mut number = u64::from_be_bytes(block);
    let mut digits = [0; BLOCK_DIGITS];
    for digit in digits.iter_mut().rev() {
        *digit = DIGITS[(number % BASE) as usize];
        number /= BASE;
    }
    code.extend(digits.map(char::from));
}

fn read_block(digits: &[u8; BLOCK_DIGITS]) -> Option<Block> {
    let mut number: u64 = 0;
    for digit in digits {
        let value = DIGITS.binary_search(digit).ok()?;
        number = number.checked_mul(BASE)?.checked_add(value as u64)?;
    }
    Some(number.to_be_bytes())
}

fn crc(bytes: &[u8]) -> u32 {
    let mut crc = Crc::new();
    crc.update(bytes);
    crc.sum()
}
