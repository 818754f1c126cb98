//! Numbers as people type them.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NotANumber {
    Empty,
    /// Such as `1,500`.
    Ambiguous,
    Other,
}

/// It takes full-width digits, a decimal comma, and marks between thousands.
pub(crate) fn parse_number(typed: &str) -> Result<f64, NotANumber> {
    let text: String = typed.trim().chars().map(plain).collect();
    if text.is_empty() {
        return Err(NotANumber::Empty);
    }
    let sign = if text.starts_with('-') { -1.0 } else { 1.0 };
    let digits = text.strip_prefix(['-', '+']).unwrap_or(&text).trim_start();

    // The decimal mark is the last of the two, if it stands only once.
    let last_mark = digits.rfind(['.', ',']);
    let decimal_mark = last_mark.filter(|&at| !digits[..at].contains(&digits[at..=at]));
    let (whole, fraction) = match decimal_mark {
        Some(at) => (&digits[..at], &digits[at + 1..]),
        None => (digits, ""),
    };
    let groups: Vec<_> = whole.split(['.', ',', ' ', '\'']).collect();
    if groups.len() > 1 && !are_thousands(&groups) {
        return Err(NotANumber::Other);
    }
    if digits.contains(',') && groups.len() == 1 && are_thousands(&[whole, fraction]) {
        return Err(NotANumber::Ambiguous);
    }
    let point = if fraction.is_empty() { "" } else { "." };
    match format!("{}{point}{fraction}", groups.concat()).parse::<f64>() {
        Ok(number) if number.is_finite() && number.is_sign_positive() => Ok(sign * number + 0.0),
        _ => Err(NotANumber::Other),
    }
}

fn are_thousands(groups: &[&str]) -> bool {
    let is_digits = |group: &&str| group.bytes().all(|byte| byte.is_ascii_digit());
    groups.iter().all(is_digits)
        && (1..=3).contains(&groups[0].len())
        && !groups[0].starts_with('0')
        && groups[1..].iter().all(|group| group.len() == 3)
}

/// What an input method or another keyboard has in place of an ASCII character.
fn plain(character: char) -> char {
    match character {
        '！'..='～' => char::from((character as u32 - 0xfee0) as u8),
        '−' | '–' | '‐' | 'ー' => '-',
        '。' => '.',
        '、' => ',',
        '’' => '\'',
        _ if character.is_whitespace() => ' ',
        _ => character,
    }
}
