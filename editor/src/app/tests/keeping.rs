//! No tool, save or crash takes away what it was not asked to.

use super::*;

const ANNOTATED: &str = "  { kind = 'block', x = 100, y = 70, hits = 2, bonus = 'wide', path = [[40, 0]], \
                         note = { by = 'me' } }, # the key block";

fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[track_caller]
pub(super) fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no {part:?} in:\n{text}");
    }
}

#[test]
fn repainting_changes_what_was_set_in_the_brush_and_tells_of_any_other_loss() {
    let mut designer = Designer::editing(&level_text("A", ANNOTATED));
    designer.click("Red").click_in_level(LEFT_BLOCK).ctrl(Key::S);
    let kept = ["'wide'", "path = [[40, 0]]", "by = 'me'", "# the key block"];
    assert_has(&designer.read("a.toml"), &["color = \"red\"", "hits = 2"]);
    assert_has(&designer.read("a.toml"), &kept);

    designer.click("Cyan").click_in_level(LEFT_BLOCK).ctrl(Key::S);
    assert_eq!(designer.read("a.toml"), level_text("A", ANNOTATED));

    designer.click("steel").click_in_level(LEFT_BLOCK).assert_sees("replaced: Bonus, Hits");
    assert_has(&designer.ctrl(Key::S).read("a.toml"), &["\"steel\"", kept[1], kept[2], kept[3]]);
}

#[test]
fn cutting_pasting_and_duplicating_keep_unknown_keys_and_comments() {
    let as_table = "format = 1\ngame = 'breaker'\nname = 'A'\n[[entities]]\nkind = 'block'\nx = 100\n\
                    y = 70 # the key block\n[entities.note]\nby = 'me'\n[[entities]]\nkind = 'block'\nx = 9\ny = 9";
    for text in [&level_text("A", ANNOTATED), as_table] {
        let mut designer =
            Designer::with_files(&[("pack/1.toml", text), ("pack/2.toml", &two_blocks("B"))]);
        designer.select(LEFT_BLOCK).ctrl(Key::X).paste().ctrl(Key::J).ctrl(Key::S);
        designer.click("2 B").paste().ctrl(Key::S);
        for (file, copies) in [("pack/1.toml", 2), ("pack/2.toml", 1)] {
            let saved = designer.read(file);
            for part in ["note = { by = 'me' }", "# the key block"] {
                assert_eq!(saved.matches(part).count(), copies, "{saved}");
            }
        }
    }
}

#[test]
fn a_save_that_cannot_keep_the_layout_says_so_and_keeps_the_old_text() {
    let text = two_blocks("A") + "[settings.mine] # precious\na = 1\n";
    let mut designer = Designer::editing(&text);
    designer.click("Level").type_into("ball speed", "280").close().click("Save");
    designer.assert_sees("Comments could not be kept").assert_sees("a.toml.old-1");
    assert!(!designer.has_left && designer.read("a.toml").contains("ball_speed = 280"));
    assert_eq!(designer.read("a.toml.old-1"), text);
}

#[test]
fn a_wrong_value_that_only_format_1_allows_is_kept_and_never_makes_the_file_unreadable() {
    let pieces = "{ kind = 'block', x = 100, y = 70 }, \
                  { kind = 'steel', x = 300, y = 70, color = 'silver' },";
    let mut designer = Designer::editing(&level_text("A", pieces));
    let nudged = designer.select(LEFT_BLOCK).key(Key::DOWN).ctrl(Key::S).read("a.toml");
    assert!(nudged.contains("color = 'silver'") && !nudged.contains("x = 100, y = 70"), "{nudged}");

    designer.type_into("angle", "45").key(Key::ENTER).ctrl(Key::S).assert_sees("a.toml.old-1");
    assert_eq!(designer.read("a.toml.old-1"), level_text("A", pieces));
    assert_eq!(Designer::editing(&designer.read("a.toml")).numbers("angle"), [45.0, 0.0]);
}

#[test]
fn a_reload_is_a_step_of_undo() {
    let mut designer = Designer::editing(&two_blocks("A"));
    designer
        .click_in_level(EMPTY_CELL)
        .ctrl(Key::S)
        .write("a.toml", two_blocks("Theirs") + "# new");
    assert_eq!(designer.wait(1).level().name(), "Theirs");
    assert_eq!(designer.ctrl(Key::Z).level().pieces().len(), 3);
    assert_eq!(designer.ctrl(Key::Z).ctrl(Key::S).read("a.toml"), two_blocks("A"));

    // Even one that drops edits, and changes the game.
    designer.click_in_level(EMPTY_CELL).write("a.toml", "format = 1\ngame = 'ufo'\nname = 'U'");
    designer.wait(1).click("Reload theirs").assert_sees("invader").ctrl(Key::Z);
    designer.click_in_level(EMPTY_CELL + vec2(80.0, 0.0)).ctrl(Key::S);
    assert_eq!(designer.read("a.toml").matches("block").count(), 4);
}

#[test]
fn recovery_follows_a_reorder_and_brings_back_every_level_of_the_pack() {
    let files = [("pack/001.toml", two_blocks("A")), ("pack/002.toml", two_blocks("B"))];
    let mut designer = Designer::with_files(&files);
    designer.click_in_level(EMPTY_CELL).wait(3).click("Later");
    let mut designer = designer.crash();
    designer.click("Recover").click("1 B").select(LEFT_BLOCK).type_into("hits", "7").wait(3);

    let mut designer = designer.crash();
    designer.assert_sees("2 levels of").click("Recover").close().click("Save");
    assert_has(&designer.read("pack/001.toml"), &["\"B\"", "hits = 7"]);
    assert_has(&designer.read("pack/002.toml"), &["\"A\"", "x = 340"]);
    assert!(designer.files_in("data/editor/recovery").is_empty());
}

#[test]
fn recovery_finds_a_file_that_was_renamed_after_the_crash() {
    let mut designer = Designer::editing(&two_blocks("A"));
    designer.click_in_level(EMPTY_CELL).wait(3);
    fs::rename(designer.path("a.toml"), designer.path("b.toml")).unwrap();
    designer.write("a.toml", two_blocks("Other"));
    let mut designer = designer.crash();
    assert_has(&designer.click("Recover").ctrl(Key::S).read("b.toml"), &["x = 340"]);
    assert_eq!(designer.read("a.toml"), two_blocks("Other"));
}

#[test]
fn recovery_keeps_the_encoding() {
    let mut designer = Designer::with_files(&[("a.toml", utf16(&two_blocks("A")))]);
    designer.select(LEFT_BLOCK).key(Key::RIGHT).wait(3);
    let mut designer = designer.crash();
    designer.click("Recover").ctrl(Key::S);
    let expected = utf16(&two_blocks("A").replace("100", "101"));
    assert_eq!(fs::read(designer.path("a.toml")).unwrap(), expected);
}

#[test]
fn a_recovery_copy_that_failed_is_tried_again() {
    let mut designer = Designer::editing(&two_blocks("A"));
    designer.write("data/editor/recovery", "a file in the way");
    designer.click_in_level(EMPTY_CELL).wait(3).assert_sees("Cannot keep a recovery copy");
    fs::remove_file(designer.path("data/editor/recovery")).unwrap();
    assert!(!designer.wait(3).words().contains("Cannot keep"));
    assert_eq!(designer.crash().click("Recover").level().pieces().len(), 3);
}

#[test]
fn an_edit_past_a_limit_is_refused_as_it_is_made_and_all_before_it_is_recovered() {
    let points: Vec<_> = (0..256).map(|point| format!("[{point}.5, 0.5]")).collect();
    let piece = format!("{{ kind = 'block', x = 100, y = 70, path = [{}] }},\n", points.join(", "));
    let mut designer = Designer::editing(&level_text("A", &piece));
    designer.select(LEFT_BLOCK).key(Key::O).click_in_level(EMPTY_CELL);
    designer.assert_sees("a path can have 256 points");

    // Out of sight, so that they are not drawn.
    designer.screen.lock().unwrap().clipboard = piece.replace("100", "-9000").repeat(2047);
    designer.send(&[Event::PointerLeft]).paste().ctrl(Key::J);
    assert_eq!(designer.assert_sees("2,000,000 values").level().pieces().len(), 2048);
    designer.wait(3);
    assert_eq!(designer.crash().click("Recover").level().pieces().len(), 2048);
}

#[test]
fn a_read_only_file_is_not_blamed_on_a_full_disk() {
    let mut designer = Designer::editing(&two_blocks("A"));
    let mut permissions = designer.path("a.toml").metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(designer.path("a.toml"), permissions).unwrap();
    designer.click_in_level(EMPTY_CELL).ctrl(Key::S).assert_sees("Allow writing to the file");
    assert!(!designer.words().contains("space"));
}

#[test]
fn comments_inside_a_list_stay_with_their_items() {
    let path =
        "path = [ # the way\n    [0, 40], # one\n    [40, 40], # two\n    [80, 0], # three\n  ]";
    let text = level_text("A", &format!("  {{ kind = 'block', x = 100, y = 70, {path} }},"));
    let mut designer = Designer::editing(&text);
    designer.select(LEFT_BLOCK).key(Key::Y).ctrl(Key::S);
    assert_eq!(designer.read("a.toml"), text.replace(" 40]", " -40]"));
    designer.click("Clear path").ctrl(Key::S);
    assert_has(&designer.read("a.toml"), &["# the way", "# one", "# two", "# three"]);
    assert!(!designer.read("a.toml").contains("40"));
}

#[test]
fn a_piece_keeps_the_comment_above_it_when_it_is_repainted_or_copied() {
    let pieces = "  # key\n  { hits = 2, kind = 'block', x = 100, y = 70 },\n  # gate\n  { kind = 'block', x = 300, y = 70 },";
    let files = [("pack/1.toml", level_text("A", pieces)), ("pack/2.toml", two_blocks("B"))];
    let mut designer = Designer::with_files(&files);
    designer.click("steel").click_in_level(LEFT_BLOCK).ctrl(Key::S);
    assert_eq!(
        designer.read("pack/1.toml"),
        files[0].1.replace("hits = 2, kind = 'block'", "kind = \"steel\"")
    );
    designer.select(LEFT_BLOCK).ctrl(Key::C).click("2 B").paste().ctrl(Key::S);
    assert_has(&designer.read("pack/2.toml"), &["  # key\n  { kind = \"steel\""]);
}

#[test]
fn a_double_click_on_a_question_paints_nothing() {
    let mut designer = Designer::editing(&two_blocks("A"));
    let cancel =
        designer.click_in_level(LEFT_BLOCK + 40.0).close().area_of("Cancel").unwrap().center();
    assert_eq!(designer.click_pixel(cancel).click_pixel(cancel).level().pieces().len(), 3);
    assert_eq!(designer.wait(1).click_pixel(cancel).level().pieces().len(), 4);
}

#[test]
fn pasting_several_waves_into_one_is_told() {
    let darts = "{ kind = 'dart', x = 99, y = 99 }, { kind = 'dart', x = 99, y = 99, wave = 2 }";
    let mut designer = Designer::editing(&level_text("A", darts).replace("breaker", "ufo"));
    designer.ctrl(Key::A).ctrl(Key::C).click("Show").click("Wave 1").paste();
    designer.assert_sees("2 waves have all joined wave 1");
}

#[test]
fn a_level_is_said_to_be_saved_only_until_its_next_edit() {
    let mut designer = Designer::editing(&two_blocks("A"));
    designer.select(LEFT_BLOCK).key(Key::RIGHT).ctrl(Key::S).assert_sees("Saved");
    designer.select(RIGHT_BLOCK).assert_sees("Saved");
    assert!(!designer.key(Key::RIGHT).words().contains("Saved"));
}
