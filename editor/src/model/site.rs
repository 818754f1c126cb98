//! The address of the site that a level's link leads to.

/// The game's page of a site. Some hosts serve nothing for a bare folder, so links name it.
const GAME_PAGE: &str = "index.html";

/// What was typed or pasted as an address that a link can start with, unless it is no web address.
pub(crate) fn site_address(typed: &str) -> Option<String> {
    let address = typed.trim().split('#').next().unwrap_or_default();
    let (scheme, rest) = address.split_once("://").unwrap_or(("https", address));
    let scheme = scheme.to_ascii_lowercase();
    let (host, path) = rest.split_at(rest.find(['/', '?']).unwrap_or(rest.len()));
    let is_of_host = |sign: char| sign.is_alphanumeric() || ".-:[]".contains(sign);
    let is_host = host.contains(['.', ':']) || host == "localhost";
    let is_valid = matches!(scheme.as_str(), "http" | "https")
        && is_host
        && host.chars().all(is_of_host)
        && !path.contains(|sign: char| sign.is_whitespace() || sign.is_control());
    let slash = if path.starts_with('/') { "" } else { "/" };
    is_valid.then(|| format!("{scheme}://{host}{slash}{path}"))
}

/// That of the game beside the editor's page.
pub(crate) fn site_of_editor(address: &str) -> String {
    let page = address.split(['#', '?']).next().unwrap_or_default();
    let folder = page.rsplit_once('/').map_or(page, |(folder, _)| folder);
    format!("{folder}/{GAME_PAGE}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_completed_or_refused() {
        for (typed, address) in [
            (" example.org ", "https://example.org/"),
            ("HTTP://localhost:8000/tama/#level=1abc", "http://localhost:8000/tama/"),
            ("example.org?game=1", "https://example.org/?game=1"),
        ] {
            assert_eq!(site_address(typed).as_deref(), Some(address));
        }
        for typed in ["", "my site", "site", "ftp://a.org", "javascript:go()", "a.org/b c", "/a.b"]
        {
            assert_eq!(site_address(typed), None, "{typed}");
        }
    }

    #[test]
    fn the_game_is_beside_the_editor() {
        for page in ["editor.html", "editor", "editor.html?from=a/b#level=1/2"] {
            let site = site_of_editor(&format!("https://a.org/tama/{page}"));
            assert_eq!(site, "https://a.org/tama/index.html");
        }
    }
}
