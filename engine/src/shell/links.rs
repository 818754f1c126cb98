//! Playing the level in a link, and handing it on to an editor.

use std::sync::Arc;

use super::Shell;
use super::checkpoint::Checkpoint;
use super::pack::OpenPack;
use super::roster::LONGEST_NAME;
use super::screens::{Destination, Go, Trouble};
use crate::gfx::one_line;
use crate::language::tr;
use crate::level::Level;
use crate::play::LevelLink;
use crate::system::page;

impl Shell {
    /// Goes straight into the level in a link, or says on the screen why it cannot. That happens in
    /// the next frame, when the player's language is known.
    #[doc(hidden)]
    pub fn play_link(&mut self, link: LevelLink) {
        self.waiting_link = Some(link);
    }

    /// Offers to edit a level that came in a link, and calls this if the player wants to. In a
    /// browser the offer is there without it, if the site has an editor.
    #[doc(hidden)]
    pub fn on_edit(&mut self, open_editor: impl Fn(&LevelLink) + 'static) {
        self.context.open_editor = Some(Box::new(open_editor));
    }

    pub(super) fn open_waiting_link(&mut self) {
        let Some(link) = self.waiting_link.take() else { return };
        let level = match link.open(&[self.context.game]) {
            Ok((_, level)) => level,
            Err(error) => {
                log::info!("{error}");
                self.go(Go::To(Destination::Problem(Trouble::Link(error))));
                return;
            }
        };
        self.context.notices.add(self.greeting(&level));
        let pack = OpenPack::of_link(self.context.game, link, level);
        self.context.opened.retain(|known| known.id() != pack.id());
        self.context.opened.push(Arc::clone(&pack));
        let checkpoint = Checkpoint::new(pack, 0, &mut self.context);
        self.go(Go::start(checkpoint));
    }

    fn greeting(&self, level: &Level) -> String {
        let name = one_line(level.name(), LONGEST_NAME);
        let author = one_line(level.author(), LONGEST_NAME);
        let origin = if level.author().is_empty() {
            tr!("Somebody has shared \"{name}\" with you.", name)
        } else {
            tr!("{author} has shared \"{name}\" with you.", author, name)
        };
        if self.context.open_editor.is_none() {
            return origin;
        }
        tr!("{origin} To edit it, pause the game.", origin)
    }

    pub(super) fn edit_linked_level(&self) {
        if let Some(link) = self.run.as_ref().and_then(|run| run.checkpoint.pack.link())
            && let Some(open_editor) = &self.context.open_editor
        {
            open_editor(link);
        }
    }

    /// Has a reload come back to a link only while its level is being played.
    pub(super) fn update_address(&self) {
        match self.run.as_ref().and_then(|run| run.checkpoint.pack.link()) {
            Some(link) => page::set_fragment(&link.fragment()),
            None if LevelLink::of_page().is_some() => page::set_fragment(""),
            None => {}
        }
    }
}
