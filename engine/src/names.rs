//! Names in files and on the command line: enums that have them, and matching what people type.

use std::fmt::{self, Display, Write};

/// A full-width character's code is this much above that of its ASCII form.
const FULL_WIDTH_OFFSET: u32 = 0xfee0;

/// The least Jaro-Winkler similarity, from 0 to 1, at which a name is suggested.
const MIN_SIMILARITY: f64 = 0.7;

/// A message quotes this many characters of what was typed.
const MAX_QUOTED_CHARACTERS: usize = 40;

/// An enum whose variants have names in level files. [`choices!`](crate::choices) implements it.
pub trait Choice: Copy + 'static {
    /// Every variant.
    const ALL: &'static [Self];
    /// Their names, in the same order.
    const NAMES: &'static [&'static str];

    /// The variant of this name, in any letter case.
    fn from_name(name: &str) -> Option<Self> {
        let index = Self::NAMES.iter().position(|own| same_name(own, name))?;
        Some(Self::ALL[index])
    }
}

/// Defines an enum for [`Property::choice`](crate::level::Property::choice), with a
/// `const fn name(self)`. Serde uses the same names.
///
/// ```
/// use tama_engine::level::Property;
///
/// tama_engine::choices! {
///     enum Metal { Gold = "gold", Silver = "silver" }
/// }
/// const METAL: Property<Metal> = Property::choice("metal", Metal::Gold.name(), "What it is worth.");
/// ```
#[macro_export]
macro_rules! choices {
    ($(#[$meta:meta])* $vis:vis enum $type:ident { $($(#[$doc:meta])* $variant:ident = $name:literal),+ $(,)? }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        $vis enum $type { $($(#[$doc])* $variant),+ }

        impl $type {
            /// Its name in a file.
            $vis const fn name(self) -> &'static str {
                match self { $(Self::$variant => $name),+ }
            }
        }

        impl $crate::macro_support::Choice for $type {
            const ALL: &'static [Self] = &[$(Self::$variant),+];
            const NAMES: &'static [&'static str] = &[$($name),+];
        }

        impl $crate::macro_support::serde::Serialize for $type {
            fn serialize<S: $crate::macro_support::serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
                out.serialize_str(self.name())
            }
        }

        impl<'de> $crate::macro_support::serde::Deserialize<'de> for $type {
            fn deserialize<D: $crate::macro_support::serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
                $crate::macro_support::deserialize_choice(input)
            }
        }
    };
}

pub(crate) use choices;

/// The body of the `Deserialize` that [`choices!`](crate::choices) implements.
pub fn deserialize_choice<'de, T: Choice, D: serde::Deserializer<'de>>(
    input: D,
) -> Result<T, D::Error> {
    let name: String = serde::Deserialize::deserialize(input)?;
    T::from_name(&name).ok_or_else(|| serde::de::Error::unknown_variant(&name, T::NAMES))
}

/// Whether a name as typed means this one: letter case, full-width letters, outer spaces, and `_`,
/// `-` or a space between words make no difference.
pub(crate) fn same_name(name: &str, typed: &str) -> bool {
    let name = name.chars().map(normalized);
    let typed = typed.trim().chars().map(normalized);
    name.eq(typed)
}

/// The one character that stands for all those that [`same_name`] does not tell apart.
fn normalized(character: char) -> char {
    let character = half_width(character).unwrap_or(character);
    if character.is_whitespace() || character == '-' { '_' } else { character.to_ascii_lowercase() }
}

/// The ASCII form of a full-width character, which is what an input method types.
pub(crate) fn half_width(character: char) -> Option<char> {
    match character {
        '！'..='～' => char::from_u32(character as u32 - FULL_WIDTH_OFFSET),
        _ => None,
    }
}

/// The option that is most like what was typed, if any is much like it. Of equals, the first.
pub(crate) fn nearest<'o>(typed: &str, options: impl Iterator<Item = &'o str>) -> Option<&'o str> {
    let typed = shortened(typed.trim()).to_lowercase();
    let mut best = None;
    let mut best_similarity = 0.0;
    for option in options {
        let similarity = strsim::jaro_winkler(&typed, option);
        if similarity >= MIN_SIMILARITY && similarity > best_similarity {
            best = Some(option);
            best_similarity = similarity;
        }
    }
    best
}

/// A name from a file as people write it: `mine_layer` is "Mine layer", and `rect` "Rectangle".
pub fn in_words(name: &str) -> String {
    let spelled_out = |word| match word {
        "rect" => "rectangle",
        "ufo" => "UFO",
        other => other,
    };
    let spaced = name.split('_').map(spelled_out).collect::<Vec<_>>().join(" ");
    let mut letters = spaced.chars();
    let capital = letters.next().into_iter().flat_map(char::to_uppercase);
    capital.chain(letters).collect()
}

/// The text, cut to a length that a message can quote.
pub(crate) fn shortened(text: &str) -> String {
    match text.char_indices().nth(MAX_QUOTED_CHARACTERS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// A name from a file as it may be shown: on one line, and cut short after so many characters.
pub fn one_line(text: &str, longest: usize) -> impl Display {
    fmt::from_fn(move |out| {
        let mut characters = text.chars();
        for character in characters.by_ref().take(longest) {
            let breaks_line =
                character.is_control() || matches!(character, '\u{2028}' | '\u{2029}');
            out.write_char(if breaks_line { ' ' } else { character })?;
        }
        match characters.next() {
            Some(_) => out.write_char('…'),
            None => Ok(()),
        }
    })
}
