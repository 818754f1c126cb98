//! Fills in the engine's `web/page.html`.

use std::collections::BTreeMap;

use anyhow::{Result, bail};
use serde::Serialize;

/// What a page's script is told.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Site<'a> {
    /// The same for the game and its editor, which share their storage.
    pub name: &'a str,
    pub title: &'a str,
    pub script: String,
    pub program: Download,
    pub has_editor: bool,
    pub is_editor: bool,
    pub waits_for_files: bool,
    /// By the key of each one's label.
    pub folders: BTreeMap<String, Folder>,
}

/// A gzipped file of the site.
#[derive(Clone, Serialize)]
pub(super) struct Download {
    pub url: String,
    pub size: usize,
}

#[derive(Clone, Serialize)]
pub(super) struct Folder {
    #[serde(flatten)]
    pub bundle: Download,
    /// The address of each file that is fetched only when it is wanted.
    pub late: BTreeMap<String, String>,
}

impl Site<'_> {
    /// How much the script fetches before it starts the program.
    pub(super) fn bytes_to_start(&self) -> usize {
        let files = self.folders.values().map(|folder| folder.bundle.size).sum();
        self.program.size + if self.waits_for_files { files } else { 0 }
    }
}

/// Replaces each `{{name}}`, in one pass so that a title may hold anything.
pub(super) fn fill(template: &str, site: &Site, description: &str, app: &str) -> Result<String> {
    let mut page = String::new();
    let mut rest = template;
    while let Some((before, after)) = rest.split_once("{{")
        && let Some((name, after)) = after.split_once("}}")
    {
        page += before;
        page += &match name {
            "title" => escape(site.title),
            "description" => escape(description),
            "app" => app.to_owned(),
            // Without a `<`, nothing can end the script element or start a comment in it.
            "site" => serde_json::to_string(site)?.replace('<', "\\u003c"),
            _ => bail!("page.html asks for {name:?}: package with the engine's own scripts/dist"),
        };
        rest = after;
    }
    Ok(page + rest)
}

fn escape(text: &str) -> String {
    let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    text.replace('"', "&quot;").replace('\'', "&#39;")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_is_only_ever_text() {
        let title = "</script> \"{{app}}\" & 玉";
        let site = Site {
            name: "a",
            title,
            script: String::new(),
            program: Download { url: String::new(), size: 0 },
            has_editor: false,
            is_editor: false,
            waits_for_files: true,
            folders: BTreeMap::new(),
        };
        let page = fill("{{title}}|{{description}}|{{app}}/", &site, "It's", "app-1").unwrap();
        assert_eq!(page, "&lt;/script&gt; &quot;{{app}}&quot; &amp; 玉|It&#39;s|app-1/");
        let json = fill("{{site}}", &site, "", "").unwrap();
        assert!(!json.contains('<'));
        assert_eq!(serde_json::from_str::<serde_json::Value>(&json).unwrap()["title"], title);
        assert!(fill("{{newer}}", &site, "", "").is_err());
    }
}
