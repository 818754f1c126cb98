//! Numbers as people type them.

/// How far after ASCII its full-width forms are in Unicode.
const FULL_WIDTH_OFFSET: u32 = 0xfee0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NotANumber {
    Empty,
    /// Such as `1,500`.
    Ambiguous,
    Other,
}

/// It takes full-width digits, a decimal comma, and marks between thousands.
pub(crate) fn parse_number(typed: &str) -> Result<f64, NotANumber> {
    let text: String = typed.trim().chars().map(to_ascii).collect();
    if text.is_empty() {
        return Err(NotANumber::Empty);
    }
    let sign = if text.starts_with('-') { -1.0 } else { 1.0 };
    let digits = text.strip_prefix(['-', '+']).unwrap_or(&text).trim_start();

    let (whole, fraction) = split_at_decimal_mark(digits);
    let groups: Vec<_> = whole.split(['.', ',', ' ', '\'']).collect();
    if groups.len() > 1 && !are_thousands(&groups) {
        return Err(NotANumber::Other);
    }
    if digits.contains(',') && groups.len() == 1 && are_thousands(&[whole, fraction]) {
        return Err(NotANumber::Ambiguous);
    }
    let point = if fraction.is_empty() { "" } else { "." };
    match format!("{}{point}{fraction}", groups.concat()).parse::<f64>() {
        // Adding zero turns -0 into 0.
        Ok(number) if number.is_finite() && number.is_sign_positive() => Ok(sign * number + 0.0),
        _ => Err(NotANumber::Other),
    }
}

/// The decimal mark is the last point or comma, unless the same mark stands earlier too.
fn split_at_decimal_mark(digits: &str) -> (&str, &str) {
    let Some(at) = digits.rfind(['.', ',']) else { return (digits, "") };
    let mark = &digits[at..=at];
    let whole = &digits[..at];
    if whole.contains(mark) { (digits, "") } else { (whole, &digits[at + 1..]) }
}

/// Whether these could be the groups of a number such as `12,345,678`.
fn are_thousands(groups: &[&str]) -> bool {
    let is_digits = |group: &&str| group.bytes().all(|byte| byte.is_ascii_digit());
    groups.iter().all(is_digits)
        && (1..=3).contains(&groups[0].len())
        && !groups[0].starts_with('0')
        && groups[1..].iter().all(|group| group.len() == 3)
}

/// The ASCII character that one from an input method or another keyboard stands for.
pub(super) fn to_ascii(character: char) -> char {
    match character {
        '！'..='～' => char::from((character as u32 - FULL_WIDTH_OFFSET) as u8),
        '−' | '–' | '‐' | 'ー' => '-',
        '。' => '.',
        '、' => ',',
        '’' => '\'',
        _ if character.is_whitespace() => ' ',
        _ => character,
    }
}
