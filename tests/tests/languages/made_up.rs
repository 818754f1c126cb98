//! Each check finds its fault in made-up input, and no other.

use tama_tests::UFO;

use crate::checks;
use crate::declared::Declared;
use crate::messages::LanguageFile;
use crate::scan::Scan;
use crate::text::Text;

fn file(text: &str) -> [LanguageFile; 1] {
    [LanguageFile::parse("languages/de.ftl", text)]
}

fn text(context: &str, english: &str) -> Text {
    Text::new(context, english, "a.rs")
}

#[track_caller]
fn assert_one(faults: &[String], part: &str) {
    assert!(faults.len() == 1 && faults[0].contains(part), "{faults:?}");
}

#[test]
fn the_scan_finds_each_way_to_translate_and_skips_comments_and_tests() {
    let source = r#"
        /// tr("Documented")
        const TITLE: &str = "Title";
        fn show() {
            label(tr("One \
                      line"), language::tr_in("key", "Left"), tr(TITLE), tr(name));
            write!(out, "{}", tr!("{count} lives", count = tr_args!("Nested {it}", it)));
            tr(if word == "plain" { "Yes" } else { "No" });
            tr(match word { "plain" => "Arm", _ => name });
        }
        #[cfg(test)]
        mod tests { fn test() { tr("Tested"); } }
        fn last() { tr("Last") }
    "#;
    let mut scan = Scan::default();
    scan.add_file("a.rs", source);
    let ids: Vec<_> = scan.texts.iter().map(Text::id).collect();
    assert_eq!(ids.join(" "), "one-line key-left title count-lives nested-it yes no arm last");
    assert!(scan.literals.contains("plain"));
    assert!(!scan.literals.iter().any(|it| it.contains("Documented") || it == "Tested"));
}

#[test]
fn a_games_declarations_and_levels_are_found() {
    let declared = Declared::by(UFO);
    let has = |texts: &[Text], id| texts.iter().any(|text| text.id() == id);
    for id in ["ufo-shooter", "level-first-contact"] {
        assert!(has(&declared.for_players, id), "{id}");
    }
    assert!(has(&declared.for_designers, "wave"));
    assert!(declared.for_players.iter().any(|text| text.english.contains("{fire}")));
}

#[test]
fn a_missing_message_is_listed_once_and_ready_to_paste() {
    let [german] = file("# Left\nleft = Links\n");
    let texts = [text("", "Left"), text("key", "Left"), text("key", "Left"), text("", "A\n\nB")];
    let missing = checks::missing(&texts, &[&german]);
    assert_eq!(missing, ["# Left\nkey-left =\n", "# A\n#\n# B\na-b =\n"]);

    let finished = file(&missing.join("\n").replace(" =", " = So"));
    assert!(checks::missing(&texts, &[&german, &finished[0]]).is_empty());
    assert!(checks::wrong_comments(&finished).is_empty());
}

#[test]
fn a_file_that_does_not_parse_is_told_by_its_line() {
    assert_one(&file("# Go\ngo = Los\n\nstop Halt\n")[0].errors, "de.ftl:4");
}

#[test]
fn a_value_that_is_lost_or_added_is_found() {
    let faults =
        |message: &str| checks::wrong_values(&file(&format!("# {{n}} {{{{x}}}}\nn-x = {message}")));
    assert!(faults("{ $n ->\n [one] Eins\n *[other] Viele\n}").is_empty());
    assert_one(&faults("Viele"), "has {}");
    assert_one(&faults("{ $n ->\n *[other] { $m }\n}"), "\"m\"");
}

#[test]
fn a_comment_that_is_wrong_or_absent_is_found() {
    assert!(checks::wrong_comments(&file("# Left\nkey-left = Links")).is_empty());
    assert_one(&checks::wrong_comments(&file("# Right\nleft = Links")), "`right`");
    assert_one(&checks::wrong_comments(&file("left = Links")), "`left`");
}

#[test]
fn a_message_that_nothing_asks_for_is_found() {
    let faults = |message| checks::stale(&file(message), ["mine_layer", "key", "Left"].into_iter());
    assert!(faults("# Mine layer\nmine-layer = Leger\n\n# Left\nkey-left = Links").is_empty());
    assert_one(&faults("# Right\nright = Rechts"), "nothing says");
    assert_one(&faults("# Left\npad-left = Links"), "`pad`");
}

#[test]
fn an_id_for_two_texts_is_found_unless_they_differ_only_in_case() {
    let german = file("# Quit\nquit = Beenden");
    assert!(checks::shared_ids(&[text("", "QUIT"), text("ask", "Quit?")], &german).is_empty());
    assert_one(&checks::shared_ids(&[text("", "Quit?")], &german), "quit?");
    assert_one(&checks::shared_ids(&[text("", "Key left"), text("key", "Left")], &[]), "key-left");
}

#[test]
fn two_translations_of_an_id_into_one_language_are_found() {
    let faults = |path, message| {
        let first = LanguageFile::parse("engine/de.ftl", "go = Los");
        checks::rival_translations(&[first, LanguageFile::parse(path, message)])
    };
    assert!(faults("game/de.ftl", "go   =   Los").is_empty());
    assert!(faults("game/fr.ftl", "go = Allez").is_empty());
    assert_one(&faults("game/de.errors.ftl", "go = Geh"), "go in de");
}
