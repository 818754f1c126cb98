//! The numbers of a layer's tiles, out of each of Tiled's encodings.

use std::io::{self, Read};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::bufread::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;

use super::format::Data;
use crate::language::tr;

/// No more than `count` are ever unpacked. The error is the rest of a sentence about the layer.
pub(super) fn unpack(
    layer: &str,
    data: Data,
    compression: &str,
    count: usize,
) -> Result<Vec<u32>, String> {
    let gids = match data {
        Data::Gids(gids) => gids,
        Data::Base64(mut text) => {
            text.retain(|letter| !letter.is_whitespace());
            let bytes = STANDARD
                .decode(text)
                .map_err(|_| tr!("the layer \"{layer}\" is not valid base64", layer))?;
            read_gids(decompressor(layer, &bytes, compression)?, count + 1).map_err(|fault| {
                tr!("the layer \"{layer}\" cannot be unpacked: {fault}", layer, fault)
            })?
        }
    };
    match gids.len() {
        found if found < count => Err(tr!(
            "the layer \"{layer}\" has {found} tiles, where its size needs {count}",
            layer,
            found,
            count
        )),
        found if found > count => Err(tr!(
            "the layer \"{layer}\" has more than the {count} tiles of its size",
            layer,
            count
        )),
        _ => Ok(gids),
    }
}

fn decompressor<'a>(
    layer: &str,
    bytes: &'a [u8],
    compression: &str,
) -> Result<Box<dyn Read + 'a>, String> {
    Ok(match compression {
        "" => Box::new(bytes),
        "zlib" => Box::new(ZlibDecoder::new(bytes)),
        "gzip" => Box::new(GzDecoder::new(bytes)),
        "zstd" => match StreamingDecoder::new(bytes) {
            Ok(decoder) => Box::new(decoder),
            Err(_) => return Err(tr!("the layer \"{layer}\" is not valid Zstandard", layer)),
        },
        _ => {
            return Err(tr!(
                "the layer \"{layer}\" has a compression other than zlib, gzip and zstd",
                layer
            ));
        }
    })
}

fn read_gids(bytes: impl Read, most: usize) -> io::Result<Vec<u32>> {
    /// Unpacked at a time, so that the bytes and the numbers are never both in memory.
    const BLOCK_BYTES: u64 = 1 << 16;
    let mut bytes = bytes.take(size_of::<u32>() as u64 * most as u64);
    let mut gids = Vec::with_capacity(most);
    let mut block = Vec::new();
    while (&mut bytes).take(BLOCK_BYTES).read_to_end(&mut block)? > 0 {
        gids.extend(block.as_chunks().0.iter().copied().map(u32::from_le_bytes));
        block.clear();
    }
    Ok(gids)
}
