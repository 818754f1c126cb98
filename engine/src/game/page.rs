//! A game's own pages in the menus.

use crate::level::{Property, PropertyType};
use crate::menu::Ui;
use crate::sim::Options;

/// A page of a game's own, such as its credits or its rules, listed in [`Look::PAGES`](super::Look::PAGES).
///
/// The shell gives it a button on the title screen and in the pause menu, a heading, and a way back.
pub struct Page<L> {
    pub(super) title: &'static str,
    pub(super) show: fn(&L, &mut Ui, &mut PageState),
}

impl<L> Page<L> {
    /// From its title, and a function that is called for each frame. That draws on
    /// [`PAGE`](crate::menu::PAGE), between y = 110 and y = 640, and can use all of the [`Ui`].
    pub const fn new(title: &'static str, show: fn(&L, &mut Ui, &mut PageState)) -> Self {
        Self { title, show }
    }
}

/// What a [`Page`] knows, and what it asks of the shell.
pub struct PageState<'a> {
    options: &'a Options,
    wants_to_close: bool,
}

impl<'a> PageState<'a> {
    /// For one frame of a page.
    pub fn new(options: &'a Options) -> Self {
        Self { options, wants_to_close: false }
    }

    /// One of the game's own options.
    pub fn option<T: PropertyType>(&self, option: Property<T>) -> T {
        self.options.get(option)
    }

    /// Goes back to the menu that the page was opened from.
    pub fn close(&mut self) {
        self.wants_to_close = true;
    }

    /// Whether the page has asked for that.
    pub fn wants_to_close(&self) -> bool {
        self.wants_to_close
    }
}
