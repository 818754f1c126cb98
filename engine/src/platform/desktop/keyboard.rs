//! Keys and typed text, and which of them belong to an input method or to the system.

use crate::input::{Event, Key, Modifiers};

#[derive(Default)]
pub(super) struct Keyboard {
    modifiers: Modifiers,
    /// The first bytes of a character whose rest comes with the next event.
    unfinished_text: Vec<u8>,
    /// Whether an input method has text that is not confirmed yet.
    is_composing: bool,
}

impl Keyboard {
    pub(super) fn set_modifiers(&mut self, modifiers: Modifiers) -> Option<Event> {
        let before = std::mem::replace(&mut self.modifiers, modifiers);
        (before != modifiers).then_some(Event::Modifiers(modifiers))
    }

    /// Whether a key's event is for the app. While an input method composes, SDL may still report the
    /// keys that work it, such as the Enter that confirms its text.
    pub(super) fn passes_on(&self, is_press: bool) -> bool {
        !(is_press && self.is_composing)
    }

    pub(super) fn compose(&mut self, bytes: &[u8]) -> Event {
        let whole = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
        self.is_composing = !whole.is_empty();
        Event::Composing(whole.to_owned())
    }

    /// For when the input method has lost its field, of which not every one sends word.
    pub(super) fn stop_composing(&mut self) {
        self.is_composing = false;
    }

    pub(super) fn type_bytes(&mut self, bytes: &[u8]) -> Option<Event> {
        self.is_composing = false;
        self.unfinished_text.extend(bytes);
        let bytes = std::mem::take(&mut self.unfinished_text);
        let text: String = bytes.utf8_chunks().map(|chunk| chunk.valid()).collect();
        if let Some(last) = bytes.utf8_chunks().last() {
            self.unfinished_text.extend_from_slice(last.invalid());
        }
        if text.is_empty() { None } else { Some(Event::Text(text)) }
    }

    /// Whether this event is a press of Cmd+W. On macOS SDL's menu bar follows that with a request to
    /// close the window, though the app may mean no more than a level by it.
    pub(super) fn is_command_w(&self, event: &Event) -> bool {
        let Event::Key { key, letter, down: true, .. } = *event else { return false };
        let is_w = match letter {
            Some(letter) if letter.is_ascii() => letter == 'w',
            _ => key == Key::W,
        };
        is_w && self.modifiers.logo
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn command_w_goes_by_the_letter_or_with_other_letters_by_the_place() {
        let press =
            |key, letter| Event::Key { key, letter: Some(letter), down: true, repeat: false };
        let mut keyboard = Keyboard::default();
        assert!(!keyboard.is_command_w(&press(Key::W, 'w')));
        keyboard.set_modifiers(Modifiers { logo: true, ..Modifiers::default() });
        assert!(keyboard.is_command_w(&press(Key::W, 'w')));
        assert!(keyboard.is_command_w(&press(Key::Z, 'w')));
        assert!(keyboard.is_command_w(&press(Key::W, 'ц')));
        assert!(!keyboard.is_command_w(&press(Key::W, 'z')));
    }
}
