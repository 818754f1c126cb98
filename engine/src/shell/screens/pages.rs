//! The game's own pages, and the list of them.

use super::navigation::{Destination, Go};
use super::widgets::{back_button, heading, pager};
use crate::game::PageState;
use crate::language::tr;
use crate::menu::{Column, Ui};
use crate::shell::context::Context;

/// With more pages than this, a menu has one button that leads to the list.
const MAX_IN_A_MENU: usize = 2;

const PER_LIST_PAGE: usize = 9;

/// A button that opens a screen.
pub(super) struct Link {
    pub label: &'static str,
    pub destination: Destination,
}

/// The buttons that the title and the pause menu have for the pages.
pub(super) fn links(context: &Context) -> Vec<Link> {
    let titles = context.view.pages();
    if titles.len() > MAX_IN_A_MENU {
        return vec![Link { label: tr("More"), destination: Destination::Pages }];
    }
    let link = |(index, &label)| Link { label: tr(label), destination: Destination::Page(index) };
    titles.iter().enumerate().map(link).collect()
}

#[derive(Default)]
pub(in crate::shell) struct PageList {
    page: usize,
}

impl PageList {
    pub(super) fn show(&mut self, ui: &mut Ui, context: &Context) -> Option<Go> {
        heading(ui, tr("More"));
        let titles = context.view.pages();
        let mut rows = Column::centered(132.0, 480.0);
        let mut go = None;
        let first = self.page * PER_LIST_PAGE;
        for (index, title) in titles.iter().enumerate().skip(first).take(PER_LIST_PAGE) {
            if ui.button(rows.row(), tr(title)) {
                go = Some(Go::To(Destination::Page(index)));
            }
        }
        if back_button(ui) {
            go = Some(Go::Back);
        }
        pager(ui, &mut self.page, titles.len().div_ceil(PER_LIST_PAGE));
        go
    }
}

pub(super) fn show_page(ui: &mut Ui, context: &Context, index: usize) -> Option<Go> {
    let Some(&title) = context.view.pages().get(index) else { return Some(Go::Back) };
    heading(ui, tr(title));
    let mut state = PageState::new(&context.own_options);
    context.view.show_page(index, ui, &mut state);
    (back_button(ui) || state.wants_to_close()).then_some(Go::Back)
}
