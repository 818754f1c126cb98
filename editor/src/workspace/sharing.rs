//! Copying a level as a link, and opening one.

use tama_engine::language::tr;
use tama_engine::play::LevelLink;
use tama_engine::system::page;

use super::Workspace;
use super::dialog::{CopiedLink, Dialog, Next, SiteForm};
use crate::model::{Document, site_address};

impl Workspace {
    /// Where links lead: the site that the designer has set, or else in a browser this one.
    fn site(&self) -> Option<String> {
        let of_page = || self.browser.as_ref().map(|browser| browser.site.clone());
        site_address(&self.preferences.get().site).or_else(of_page)
    }

    /// Puts the level's link on the clipboard. If no site is known, it asks for that first.
    pub(super) fn copy_link(&mut self, context: &egui::Context) {
        let Some(session) = &mut self.session else { return };
        session.end_edits();
        let level = session.document.level();
        let link = match LevelLink::new(level) {
            Ok(link) => link,
            Err(error) => {
                self.dialog = Some(Dialog::error(tr("No link was made"), error.to_string()));
                return;
            }
        };
        // A file with no folder is one of the game's own, which every player has.
        let own_files = level.files().into_iter().filter(|used| used.file.folder().is_some());
        let left_out = own_files.map(|used| used.file.path().to_owned()).collect();
        let Some(site) = self.site() else { return self.ask_for_site() };
        let address = link.address(&site);
        context.copy_text(address.clone());
        self.dialog = Some(Dialog::LinkCopied(CopiedLink { address, left_out }));
    }

    pub(crate) fn ask_for_site(&mut self) {
        let typed = self.site().unwrap_or_default();
        self.dialog = Some(Dialog::Site(SiteForm { typed, is_refused: false }));
    }

    /// Keeps the address and copies the link, or asks again. In a browser, none means this site.
    pub(crate) fn submit_site(&mut self, form: SiteForm, context: &egui::Context) {
        let site = match (site_address(&form.typed), &self.browser) {
            (Some(site), Some(browser)) if site == browser.site => String::new(),
            (Some(site), _) => site,
            (None, Some(_)) if form.typed.trim().is_empty() => String::new(),
            (None, _) => {
                self.dialog = Some(Dialog::Site(SiteForm { is_refused: true, ..form }));
                return;
            }
        };
        self.preferences.change(move |preferences| preferences.site.clone_from(&site));
        self.copy_link(context);
    }

    /// Opens the link that the editor was started with. By now the designer's language is known.
    pub(crate) fn open_waiting_link(&mut self) {
        let Some(link) = self.waiting_link.take() else { return };
        // A reload must come back to the work that has been done since, and not to the link.
        page::set_fragment("");
        self.open_link(&link);
        // Recovering something would close the level.
        self.postpones_recovery |= self.session.is_some();
    }

    /// Opens its level as a new one, once any unsaved work is dealt with.
    pub(crate) fn open_link(&mut self, link: &LevelLink) {
        match link.open(&self.games) {
            Ok((game, level)) => {
                self.request(Next::Linked(Box::new(Document::imported(game, level))));
            }
            Err(error) => {
                let title = tr("This link cannot be opened");
                self.dialog = Some(Dialog::error(title, error.to_string()));
            }
        }
    }
}

/// The link in a text that was pasted. Pieces may have one in a text of theirs, and stay pieces.
pub(super) fn pasted_link(text: &str) -> Option<LevelLink> {
    let has_pieces = text.contains('{') || text.contains("[[");
    LevelLink::find(text).filter(|_| !has_pieces)
}
