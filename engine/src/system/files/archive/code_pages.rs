//! The encodings that Windows writes an archive's names in. The archive does not say which it has.

use encoding_rs::{BIG5, EUC_KR, Encoding, GBK, IBM866, SHIFT_JIS};

/// The characters from 128 on of code page 850, which `encoding_rs` lacks.
const WESTERN_EUROPEAN: &str = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐\
    └┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u{ad}±‗¾¶§÷¸°¨·¹³²■\u{a0}";

/// Those of code page 852.
const CENTRAL_EUROPEAN: &str = "ÇüéâäůćçłëŐőîŹÄĆÉĹĺôöĽľŚśÖÜŤťŁ×čáíóúĄąŽžĘę¬źČş«»░▒▓│┤ÁÂĚŞ╣║╗╝Żż┐\
    └┴┬├─┼Ăă╚╔╩╦╠═╬¤đĐĎËďŇÍÎě┘┌█▄ŢŮ▀ÓßÔŃńňŠšŔÚŕŰýÝţ´\u{ad}˝˛ˇ˘§÷¸°¨˙űŘř■\u{a0}";

/// A name in Shift-JIS, if it can be that.
pub(super) fn japanese(raw: &[u8]) -> Option<String> {
    decode(SHIFT_JIS, raw)
}

/// A name in each other code page that it can be in, apart from the format's own, which is 437.
pub(super) fn others(raw: &[u8]) -> impl Iterator<Item = String> {
    let european = [WESTERN_EUROPEAN, CENTRAL_EUROPEAN].map(|table| look_up(table, raw));
    let rest = [IBM866, GBK, BIG5, EUC_KR].map(|encoding| decode(encoding, raw));
    european.into_iter().chain(rest).flatten()
}

fn decode(encoding: &'static Encoding, raw: &[u8]) -> Option<String> {
    encoding.decode_without_bom_handling_and_without_replacement(raw).map(String::from)
}

fn look_up(upper_half: &str, raw: &[u8]) -> Option<String> {
    let upper_half: Vec<char> = upper_half.chars().collect();
    let character = |&byte: &u8| match byte.checked_sub(128) {
        Some(index) => upper_half.get(usize::from(index)).copied(),
        None => Some(char::from(byte)),
    };
    raw.iter().map(character).collect()
}
