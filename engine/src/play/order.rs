//! The order of a pack's files.

use std::cmp::Ordering;

/// As people number files: 2 before 10, whatever the letter case or the width of the digits.
pub(super) fn natural_order(a: &str, b: &str) -> Ordering {
    #[derive(PartialEq, Eq, PartialOrd, Ord)]
    enum Part {
        /// Its count of digits comes first, so a number of any length compares rightly.
        Number(usize, Vec<u32>),
        Letter(char),
    }
    let digit = |character: &char| {
        character
            .to_digit(10)
            .or((*character as u32).checked_sub('０' as u32).filter(|value| *value < 10))
    };
    let parts = |text: &str| {
        let (mut rest, mut parts) =
            (text.chars().flat_map(char::to_lowercase).peekable(), Vec::new());
        while let Some(&next) = rest.peek() {
            if digit(&next).is_none() {
                parts.extend(rest.next().map(Part::Letter));
                continue;
            }
            let digits = std::iter::from_fn(|| digit(&rest.next_if(|next| digit(next).is_some())?));
            let digits: Vec<_> = digits.skip_while(|digit| *digit == 0).collect();
            parts.push(Part::Number(digits.len(), digits));
        }
        parts
    };
    parts(a).cmp(&parts(b)).then_with(|| a.cmp(b))
}
