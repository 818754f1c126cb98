use std::fmt;

use crate::names::same_name;

/// A key, by its position on the keyboard and named as on a US one. [`Key::W`] is Z in France.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key(pub(crate) u16);

/// The numbers are USB's usage ids, which SDL's scancodes are too.
macro_rules! keys {
    ($($key:ident $name:literal $number:literal)+) => {
        impl Key {
            $(#[doc = concat!("The key \"", $name, "\".")] pub const $key: Self = Self($number);)+
            const NAMED: &[(Self, &str)] = &[$((Self::$key, $name)),+];
        }
    };
}

keys! {
    A "A" 4  B "B" 5  C "C" 6  D "D" 7  E "E" 8  F "F" 9  G "G" 10  H "H" 11  I "I" 12  J "J" 13
    K "K" 14  L "L" 15  M "M" 16  N "N" 17  O "O" 18  P "P" 19  Q "Q" 20  R "R" 21  S "S" 22
    T "T" 23  U "U" 24  V "V" 25  W "W" 26  X "X" 27  Y "Y" 28  Z "Z" 29
    DIGIT_1 "1" 30  DIGIT_2 "2" 31  DIGIT_3 "3" 32  DIGIT_4 "4" 33  DIGIT_5 "5" 34
    DIGIT_6 "6" 35  DIGIT_7 "7" 36  DIGIT_8 "8" 37  DIGIT_9 "9" 38  DIGIT_0 "0" 39
    ENTER "Enter" 40  ESCAPE "Escape" 41  BACKSPACE "Backspace" 42  TAB "Tab" 43  SPACE "Space" 44
    MINUS "Minus" 45  EQUALS "Equals" 46  COMMA "Comma" 54  PERIOD "Period" 55  SLASH "Slash" 56
    F1 "F1" 58  F2 "F2" 59  F3 "F3" 60  F4 "F4" 61  F5 "F5" 62  F6 "F6" 63  F7 "F7" 64  F8 "F8" 65
    F9 "F9" 66  F10 "F10" 67  F11 "F11" 68  F12 "F12" 69
    INSERT "Insert" 73  HOME "Home" 74  PAGE_UP "PageUp" 75  DELETE "Delete" 76  END "End" 77
    PAGE_DOWN "PageDown" 78  RIGHT "Right" 79  LEFT "Left" 80  DOWN "Down" 81  UP "Up" 82
    PAD_ENTER "NumpadEnter" 88
    LEFT_CTRL "Left Ctrl" 224  LEFT_SHIFT "Left Shift" 225  LEFT_ALT "Left Alt" 226
    RIGHT_CTRL "Right Ctrl" 228  RIGHT_SHIFT "Right Shift" 229  RIGHT_ALT "Right Alt" 230
}

/// The other keys of a full keyboard, in runs of numbers. No code needs a constant for them.
const OTHER_NAMES: &[(u16, &[&str])] = &[
    (47, &["Left Bracket", "Right Bracket", "Backslash", "Hash", "Semicolon", "Quote", "Backtick"]),
    (57, &["Caps Lock"]),
    (70, &["Print Screen", "Scroll Lock", "Pause"]),
    (83, &["Num Lock", "Keypad Divide", "Keypad Multiply", "Keypad Minus", "Keypad Plus"]),
    (89, &["Keypad 1", "Keypad 2", "Keypad 3", "Keypad 4", "Keypad 5"]),
    (94, &["Keypad 6", "Keypad 7", "Keypad 8", "Keypad 9", "Keypad 0", "Keypad Period"]),
    (100, &["Angle Bracket", "Menu", "Power", "Keypad Equals"]),
    (104, &["F13", "F14", "F15", "F16", "F17", "F18", "F19", "F20", "F21", "F22", "F23", "F24"]),
    (133, &["Keypad Comma"]),
    (135, &["Ro", "Kana", "Yen", "Henkan", "Muhenkan"]),
    (227, &["Left Super"]),
    (231, &["Right Super"]),
];

impl Key {
    /// Its name, if it is one of the constants here.
    pub fn name(self) -> Option<&'static str> {
        Self::NAMED.iter().find(|(key, _)| *key == self).map(|(_, name)| *name)
    }

    /// The key of a name such as "Key 94", which is how a key with no name of its own is stored.
    pub(super) fn from_number(name: &str) -> Option<Self> {
        Self::all().find(|key| same_name(&format!("Key {}", key.0), name))
    }

    fn other_name(self) -> Option<&'static str> {
        for &(first, names) in OTHER_NAMES {
            if let Some(offset) = self.0.checked_sub(first)
                && let Some(name) = names.get(usize::from(offset))
            {
                return Some(name);
            }
        }
        None
    }

    pub(super) fn all() -> impl Iterator<Item = Self> {
        (0..512).map(Self)
    }
}

impl fmt::Display for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.name().or_else(|| self.other_name()) {
            Some(name) => formatter.write_str(name),
            None => write!(formatter, "Key {}", self.0),
        }
    }
}
