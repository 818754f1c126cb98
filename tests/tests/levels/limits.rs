//! Files at the limits and past them.

use tama_tests::{BREAKER, assert_has, level_text};

use crate::{CLEAN, read};

#[track_caller]
fn assert_refused_briefly(text: &str, words: &str) {
    let message = read(text).map(drop).unwrap_err().to_string();
    assert_has(&message, &[words]);
    assert!(message.len() < 1000, "{message}");
}

#[test]
fn a_file_may_have_100_000_entities_and_no_more() {
    let inline = |count| {
        level_text(BREAKER, &"{ kind = 'block', x = 1, y = 1, path = [[1, 1]] },".repeat(count), "")
    };
    let tables = |count| {
        "format = 1\ngame = 'breaker'\nname = ''\n".to_owned()
            + &"[[entities]]\nkind = 'block'\nx = 1\ny = 1\n".repeat(count)
    };
    for text in [&inline as &dyn Fn(usize) -> String, &tables] {
        assert_eq!(read(text(100_000)).unwrap().level().pieces().len(), 100_000);
        assert_refused_briefly(&text(100_001), "more than 100,000 entities");
    }
}

#[test]
fn a_file_may_have_16_mib_and_no_more() {
    let padded = |length: usize| CLEAN.to_owned() + &"#".repeat(length - CLEAN.len());
    assert_eq!(read(padded(16 << 20)).unwrap().level().pieces().len(), 2);
    assert_refused_briefly(&padded((16 << 20) + 1), "larger than 16 MiB");
}

#[test]
fn deep_nesting_and_too_many_values_are_refused() {
    assert_refused_briefly(&format!("a = {}", "[".repeat(1_000_000)), "nested too deeply");
    assert_refused_briefly(&format!("a = {}", "{ a = ".repeat(1_000_000)), "nested too deeply");
    assert_refused_briefly(&format!("{}a = 1", "a.".repeat(100_000)), "a.toml:1:");
    assert_refused_briefly(&format!("a = [{}]", "1,".repeat(3_000_000)), "2,000,000 values");
}

#[test]
fn a_file_may_have_2_000_000_values_however_they_are_written_and_no_more() {
    // The level has three values of its own, and the list's last is a date.
    let with_values = |count: usize| {
        level_text(
            BREAKER,
            "",
            &format!("a = [{}1979-05-27 07:32:00.5]", "0.5 ,\n".repeat(count - 4)),
        )
    };
    assert!(read(with_values(2_000_000)).is_ok());
    assert_refused_briefly(&with_values(2_000_001), "2,000,000 values");
}

#[test]
fn among_millions_of_comments_and_empty_lines_an_error_keeps_its_place() {
    let padded = "# a\n\n".repeat(600_000) + CLEAN;
    assert_eq!(read(&padded).unwrap().level(), read(CLEAN).unwrap().level());
    assert_refused_briefly(&padded.replace("\"ball\"", "ball"), "a.toml:1200008:12");
}

#[cfg(unix)]
#[test]
fn a_file_that_never_ends_is_refused() {
    let report = tama_engine::level::Source::read("/dev/zero".as_ref()).unwrap_err();
    assert_has(&report.to_string(), &["larger than 16 MiB"]);
}
