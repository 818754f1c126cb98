//! Measures text, and finds where its lines break by Unicode's rules (UAX #14).

use unicode_linebreak::linebreaks;
use unicode_segmentation::UnicodeSegmentation;

use super::glyphs::Advances;
use super::{Font, Typeface};

/// Invisible, unless a line breaks there.
const SOFT_HYPHEN: char = '\u{ad}';

/// What always ends a line, besides `\n`.
const LINE_ENDS: [char; 6] = ['\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'];

/// The parts of a text between the characters that always end a line.
pub(super) fn paragraphs(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split(LINE_ENDS))
}

/// Whether a character has no glyph and no width. Such ones say where a line may break, how
/// characters join, or which way they run.
pub(super) fn is_invisible(character: char) -> bool {
    matches!(
        character,
        SOFT_HYPHEN
            | '\u{200b}'..='\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{2069}'
            | '\u{fe00}'..='\u{fe0f}'
            | '\u{feff}'
    )
}

/// The start of a paragraph, as much as goes on one line.
#[derive(Clone, Copy)]
pub(super) struct Line<'t> {
    pub text: &'t str,
    /// Whether it was broken at a soft hyphen, which then shows.
    is_hyphenated: bool,
}

impl<'t> Line<'t> {
    pub(super) fn new(text: &'t str) -> Self {
        Self { text, is_hyphenated: false }
    }

    /// The line that ends where this text does, since a break is allowed there.
    fn before_break(text: &'t str) -> Self {
        Self { text: text.trim_end(), is_hyphenated: text.ends_with(SOFT_HYPHEN) }
    }

    pub(super) fn characters(self) -> impl Iterator<Item = char> {
        let visible = self.text.chars().filter(|character| !is_invisible(*character));
        visible.chain(self.is_hyphenated.then_some('-'))
    }
}

/// Measures in one typeface. All lengths are in font sizes.
pub(super) struct Ruler<'a> {
    pub advances: &'a mut Advances,
    pub font: Font,
    pub face: Option<&'a Typeface>,
}

impl Ruler<'_> {
    pub(super) fn advance(&mut self, character: char) -> f32 {
        self.advances.get(self.font, self.face, character)
    }

    /// How far the pen moves before a character. Only a game's own typefaces are kerned.
    pub(super) fn kerning(&mut self, previous: Option<char>, character: char) -> f32 {
        match (self.face, previous) {
            (Some(face), Some(previous)) => self.advances.kerning(face, previous, character),
            _ => 0.0,
        }
    }

    pub(super) fn width(&mut self, line: Line) -> f32 {
        self.width_after(&mut None, line)
    }

    /// The width of text that follows a character, which it replaces with its own last.
    fn width_after(&mut self, previous: &mut Option<char>, line: Line) -> f32 {
        let mut width = 0.0;
        for character in line.characters() {
            width += self.kerning(*previous, character) + self.advance(character);
            *previous = Some(character);
        }
        width
    }

    /// How much of the text fits. A letter keeps its accents, and the first always fits.
    pub(super) fn bytes_that_fit(&mut self, text: &str, mut room: f32) -> usize {
        let mut previous = None;
        for (at, letter) in text.grapheme_indices(true) {
            room -= self.width_after(&mut previous, Line::new(letter));
            if room < 0.0 && at > 0 {
                return at;
            }
        }
        text.len()
    }

    /// The longest start of a paragraph that fits and may end a line. If there is none, a word is split.
    pub(super) fn first_line<'t>(&mut self, paragraph: &'t str, room: f32) -> Line<'t> {
        let fitting = self.bytes_that_fit(paragraph, room);
        let mut longest = Line::new(&paragraph[..fitting]);
        if fitting == paragraph.len() {
            return longest;
        }
        // The rules look at the next character that is not a space. Reading on to the end of a very
        // long word for each of its lines would take quadratic time.
        let next_word = paragraph.len() - paragraph[fitting..].trim_start().len();
        let known = &paragraph[..paragraph.ceil_char_boundary(next_word + 1)];
        for (end, _) in linebreaks(known) {
            let line = Line::before_break(&paragraph[..end]);
            let fits =
                line.text.len() <= fitting && (!line.is_hyphenated || self.width(line) <= room);
            if fits && !line.text.is_empty() {
                longest = line;
            }
        }
        longest
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    /// The lines of a text in room for so many Latin letters. A Japanese one takes two.
    fn wrapped(text: &str, letters: usize) -> Vec<String> {
        let mut ruler = Ruler { advances: &mut Advances::default(), font: Font::Mono, face: None };
        let room = (letters as f32 + 0.01) * ruler.advance('m');
        let mut lines = Vec::new();
        for mut rest in paragraphs(text) {
            while !rest.is_empty() {
                let line = ruler.first_line(rest, room);
                lines.push(line.characters().collect());
                rest = rest[line.text.len()..].trim_start();
            }
        }
        lines
    }

    #[test]
    fn lines_break_at_spaces_and_after_hyphens_and_split_only_a_word_that_is_too_long() {
        assert_eq!(wrapped("one two  three four", 7), ["one two", "three", "four"]);
        assert_eq!(wrapped("a well-known fact", 9), ["a well-", "known", "fact"]);
        assert_eq!(wrapped("an extraordinary day", 8), ["an", "extraord", "inary", "day"]);
        assert_eq!(wrapped("  indented", 6), ["  inde", "nted"]);
    }

    #[test]
    fn what_belongs_together_stays_together() {
        assert_eq!(wrapped("go 10\u{a0}km", 6), ["go", "10\u{a0}km"]);
        assert_eq!(wrapped("ah bon !", 6), ["ah", "bon !"]);
        assert_eq!(wrapped("pay $1,000.50", 10), ["pay", "$1,000.50"]);
        assert_eq!(wrapped("e\u{301}e\u{301}", 0), ["e\u{301}", "e\u{301}"]);
    }

    #[test]
    fn japanese_breaks_between_characters_but_not_before_a_full_stop_or_after_a_bracket() {
        assert_eq!(wrapped("玉を打つ。次へ", 8), ["玉を打", "つ。次へ"]);
        assert_eq!(wrapped("これは「玉」だ", 8), ["これは", "「玉」だ"]);
    }

    #[test]
    fn japanese_keeps_its_rules_for_the_ends_of_lines_at_every_width() {
        let text = "「ボール」を12,500回、ちょっとずつSpaceキーでショット（強化）！　ウェーブ・ボスは？ああ…人々。";
        for letters in 8..60 {
            let lines = wrapped(text, letters);
            for line in &lines {
                let never_first = |sign| "。、」）ー・！？…々ょっョッェ".contains(sign);
                assert!(!line.starts_with(never_first), "{lines:?}");
                assert!(!line.ends_with(['「', '（']), "{lines:?}");
            }
            for word in ["12,500", "Space"] {
                assert!(lines.iter().any(|line| line.contains(word)), "{lines:?}");
            }
        }
    }

    #[test]
    fn invisible_characters_allow_a_break_and_a_soft_hyphen_shows_only_there() {
        assert_eq!(wrapped("Ziel\u{ad}schei\u{ad}be", 20), ["Zielscheibe"]);
        assert_eq!(wrapped("Ziel\u{ad}schei\u{ad}be", 10), ["Zielschei-", "be"]);
        assert_eq!(wrapped("Ziel\u{ad}schei\u{ad}be", 9), ["Ziel-", "scheibe"]);
        assert_eq!(wrapped("left\u{200b}right", 7), ["left", "right"]);
    }

    #[test]
    fn every_kind_of_line_end_ends_a_line() {
        assert_eq!(wrapped("a\r\nb\rc\u{2028}d\u{85}e\n", 9), ["a", "b", "c", "d", "e"]);
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            failure_persistence: None,
            rng_seed: proptest::test_runner::RngSeed::Fixed(1),
            ..ProptestConfig::default()
        })]

        #[test]
        fn wrapping_loses_nothing_but_spaces_and_no_line_is_too_long(
            text in "[ab .,(!/\u{a0}\u{200b}\u{2060}-]{0,40}",
            letters in 1..12_usize,
        ) {
            let ink = |text: &str| text.replace(|c: char| c.is_whitespace() || is_invisible(c), "");
            let lines = wrapped(&text, letters);
            prop_assert_eq!(ink(&lines.concat()), ink(&text));
            prop_assert!(lines.iter().all(|line| line.chars().count() <= letters), "{lines:?}");
        }
    }
}
