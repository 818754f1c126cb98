//! Signs that will not read as their designer meant.

use tama_engine::game::*;
use tama_engine::language::tr;

use crate::actions;
use crate::kinds::SIGN;
use crate::properties::TEXT;
use crate::signs::{self, LONGEST_TEXT};

pub(super) fn warnings(level: &Level) -> impl Iterator<Item = Warning> {
    let signs = level.pieces().iter().enumerate().filter(|(_, piece)| piece.is(&SIGN));
    signs.filter_map(|(index, piece)| Some(fault(&piece.get(TEXT))?.at(index)))
}

fn fault(text: &str) -> Option<Warning> {
    if text.trim().is_empty() {
        return Some(Warning::new(
            tr("this sign has no text, so it is not shown"),
            tr("give it a `text`"),
        ));
    }
    if text.chars().count() > LONGEST_TEXT {
        let message = tr!("this sign shows only its first {most} characters", most = LONGEST_TEXT);
        return Some(Warning::new(message, tr("shorten it, or go on in a second sign")));
    }
    let unknown = signs::hint(text).unknown_name()?;
    let names: Vec<_> = actions::ALL.iter().map(|it| format!("{{{}}}", it.name())).collect();
    Some(Warning::new(
        tr!("{unknown} on this sign is no action, so no key is shown for it", unknown),
        tr!("use one of {actions}", actions = names.join(", ")),
    ))
}
