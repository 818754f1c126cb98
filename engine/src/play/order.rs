//! The order of a pack's files.

use std::cmp::Ordering;

use crate::names::half_width;

/// As people number files: 2 before 10, whatever the letter case or the width of the digits.
pub(super) fn natural_order(a: &str, b: &str) -> Ordering {
    parts(a).cmp(&parts(b)).then_with(|| a.cmp(b))
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Part {
    /// The digits have no leading zeros, and their count is compared first. So a number of any
    /// length compares rightly.
    Number {
        length: usize,
        digits: Vec<u32>,
    },
    Letter(char),
}

fn parts(name: &str) -> Vec<Part> {
    let mut parts = Vec::new();
    for character in name.chars().flat_map(char::to_lowercase) {
        let Some(digit) = digit_value(character) else {
            parts.push(Part::Letter(character));
            continue;
        };
        if !matches!(parts.last(), Some(Part::Number { .. })) {
            parts.push(Part::Number { length: 0, digits: Vec::new() });
        }
        if let Some(Part::Number { length, digits }) = parts.last_mut() {
            let is_leading_zero = digit == 0 && digits.is_empty();
            if !is_leading_zero {
                digits.push(digit);
                *length += 1;
            }
        }
    }
    parts
}

/// The value of an ASCII or a full-width digit.
fn digit_value(character: char) -> Option<u32> {
    half_width(character).unwrap_or(character).to_digit(10)
}
