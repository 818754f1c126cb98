use tama_engine::DVec2;

use super::Bench;
use crate::model::Tool;

/// The same three blocks, as different people lay them out.
pub(super) const LAYOUTS: [&str; 7] = [
    "# top\nformat = 1\ngame = \"breaker\"\nname = \"A\" # title\nmine = 1\n\nentities = [\n  # first\n  { kind = \"block\", x = 20, y = 10 },\n  \
     { kind = \"Block\", x = 100.0, y = 5e1, note = 'keep', hits = 2 }, # second\n  { kind = \"block\", x = 180, y = 90 },\n]\n\n[settings]\nbackdrop = \"city\"\n",
    "# top\r\nmine = 1\r\nformat=1\r\ngame='breaker'\r\nname='A'\r\nauthor='B' # me\r\n\r\n[[entities]]\r\nkind='block'\r\nx=20\r\ny=10\r\n\r\n# second\r\n\
     [[entities]]\r\nhits=2\r\nx=100.0\r\ny=50\r\nkind='block'\r\n[[entities]]\r\nkind='block'\r\nx=180\r\ny=90",
    "# top\nentities = [{x=20,y=10,kind='block'},{hits=2,kind='block',x=100.0,y=50},{kind='block',x=180,y=90}]\nsettings = { backdrop = 'city' }\nmine = 1\nformat = 1\ngame = 'breaker'\nname = 'A'",
    "# top\nformat = 1\ngame = 'breaker'\nmine = 1\nsettings.backdrop = 'city'\nsize = [\n  640,\n  500,\n]\nname = '''\nA'''\nentities = [\n\t{ kind = 'block', x = 20, y = 10 }\n\t, {\n\t\tkind = 'block', # why\n\t\tx = 100.0, y = 50,\n\t\thits = 2,\n\t},\n\t{ kind = 'block', x = 180, y = 90 } # last\n]\n",
    "# top\nmine = 1\nformat = 1\ngame = 'breaker'\nname = 'A'\n[[entities]]\nkind = 'block'\nx = 20\ny = 10\n[settings]\nbackdrop = 'city'\n[[entities]]\nkind = 'block'\nx = 100.0\ny = 50\nhits = 2\n[entities.notes]\na = 1\n[[entities]]\nkind = 'block'\nx = 180\ny = 90\n",
    "# top\nmine = 1\nformat = 1\ngame = 'breaker'\nname = 'A'\nentities = [ { kind = 'block', x = 20, y = 10 },\n  { kind = 'block', x = 100.0, y = 50, hits = 2 }, { kind = 'block', x = 180, y = 90 }, ]\n[settings]",
    "# top\nmine = 1\nformat = 1\ngame = 'breaker'\nname = 'A'\nsize = [\n  640, # wide\n  500, # high\n]\nentities = [\n  { hits = 3, # first key\n    color = 'red', kind = 'block', x = 20, y = 10 },\n  \
     { kind = 'block', x = 100.0, y = 50, # before\n    path = [ # way\n      [0, 40], # one\n      # between\n      [40, 40], # two\n    ] },\n  { kind = 'block', x = 180, y = 90 },\n]\n",
];

#[test]
fn moving_one_block_changes_one_number_and_every_other_byte_stays() {
    for layout in LAYOUTS {
        let mut bench = Bench::of(layout);
        assert_eq!(bench.text(), layout);
        bench
            .drag(Tool::Select, &[[100.0, 50.0]])
            .document
            .edit(|draft| draft.nudge(DVec2::X * 0.1));
        assert_eq!(bench.text(), layout.replace("100.0", "100.1"));
    }
}

#[test]
fn adding_and_erasing_change_one_line_each() {
    let mut bench = Bench::of(LAYOUTS[0]);
    bench.drag(Tool::Eraser, &[[20.0, 10.0]]).drag(Tool::Pencil, &[[300.0, 305.0]]);
    let expected = LAYOUTS[0]
        .replace("  { kind = \"block\", x = 20, y = 10 },\n", "")
        .replace("90 },\n", "90 },\n  { kind = \"block\", x = 300, y = 310 },\n");
    assert_eq!(bench.text(), expected);
}

#[test]
fn new_lines_have_the_files_own_line_ends() {
    let text = Bench::of(LAYOUTS[1]).drag(Tool::Pencil, &[[300.0, 300.0]]).text();
    assert!(
        text.starts_with(LAYOUTS[1]) && text.matches('\n').count() == text.matches("\r\n").count(),
        "{text:?}"
    );
}
