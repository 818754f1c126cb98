//! The choice of language, and the player's own translations.

use super::Settings;
use crate::Host;
use crate::language;
use crate::system::files;

impl Settings {
    /// The tag of the language that the player has chosen, or `None` for the system's.
    pub fn language(&self) -> Option<&str> {
        self.shared.get().language.as_deref()
    }

    /// Saves that choice for all the games and the editor.
    pub fn set_language(&mut self, tag: Option<&str>) {
        let tag = tag.map(str::to_owned);
        self.change_shared(move |file| file.language.clone_from(&tag));
    }

    /// The part of [`apply`](Self::apply) that sets the language. Call it before a frame is drawn,
    /// so that the first is in that language too.
    pub fn apply_language(&mut self, host: &Host) {
        if !self.has_read_languages {
            self.has_read_languages = true;
            self.add_own_languages();
        }
        language::set(self.language().unwrap_or(host.system_language()));
    }

    fn add_own_languages(&self) {
        for path in files::list(&self.data_folder.join("languages")).unwrap_or_default() {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let Some(tag) = name.strip_suffix(".ftl").filter(|_| files::is_file(&path)) else {
                continue;
            };
            let errors = match files::read(&path).map(String::from_utf8) {
                Ok(Ok(text)) => language::add("player", tag, &text),
                Ok(Err(_)) => vec!["it is not UTF-8".to_owned()],
                Err(cause) => vec![cause.to_string()],
            };
            for error in errors {
                log::warn!("{}, {error}; see projectfluent.org for the syntax", path.display());
            }
        }
    }
}
