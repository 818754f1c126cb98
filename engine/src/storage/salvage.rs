//! Getting all that is valid out of a damaged file.

use serde::de::DeserializeOwned;
use serde_path_to_error::Segment;
use toml::{Table, Value};

use crate::report::line_around;

/// Each fault costs another pass over the file, so all passes together get this many bytes.
const BYTES_TO_SPEND: usize = 32 << 20;

/// Parsing even the shortest statement costs as much as this many bytes.
const MIN_STATEMENT_COST: usize = 100;

/// No value that goes on over several lines is looked for beyond this many.
const LONGEST_VALUE_LINES: usize = 200;

/// The text as a table, without the lines that are not TOML.
pub(super) fn valid_lines(text: &str) -> Table {
    let mut budget = BYTES_TO_SPEND;
    let mut text = without_bad_statements(text, &mut budget);
    // What is left can only be at odds with another line, as a key that stands twice is.
    loop {
        let at = match text.parse::<Table>() {
            Ok(table) => return table,
            Err(error) => text.floor_char_boundary(error.span().map_or(0, |span| span.start)),
        };
        let line = line_around(&text, at);
        let end = text.len().min(line.end + 1);
        budget = budget.saturating_sub(text.len());
        if budget > 0 && line.start < end {
            text.replace_range(line.start..end, "");
        } else {
            // All from this line on goes. So does at least one character, so that the loop ends.
            let last_character = text.floor_char_boundary(text.len().saturating_sub(1));
            text.truncate(line.start.min(last_character));
        }
    }
}

/// A statement is the shortest run of lines that is TOML by itself.
fn without_bad_statements(text: &str, budget: &mut usize) -> String {
    let lines: Vec<_> = text.split_inclusive('\n').collect();
    let mut kept = String::new();
    let mut at = 0;
    // What stands under a damaged header must not be taken for the table before it.
    let mut is_under_bad_header = false;
    while at < lines.len() && *budget > 0 {
        let length = statement_length(&lines[at..], budget);
        let line = lines[at].trim_start();
        if is_header(line) {
            let is_inner_list = line.starts_with("[[") && line.contains('.');
            is_under_bad_header = length.is_none() || (is_under_bad_header && is_inner_list);
        }
        if let Some(length) = length
            && !is_under_bad_header
        {
            kept.extend(lines[at..at + length].iter().copied());
        }
        at += length.unwrap_or(1);
    }
    kept
}

/// How many lines the statement at the start of `lines` has, unless it is damaged.
fn statement_length(lines: &[&str], budget: &mut usize) -> Option<usize> {
    let may_go_on = !is_header(lines[0]) && lines[0].contains(['[', '{', '"', '\'']);
    let longest = if may_go_on { LONGEST_VALUE_LINES.min(lines.len()) } else { 1 };
    for length in 1..=longest {
        let statement = lines[..length].concat();
        *budget = budget.saturating_sub(statement.len().max(MIN_STATEMENT_COST));
        if *budget > 0 && statement.parse::<Table>().is_ok() {
            return Some(length);
        }
    }
    None
}

fn is_header(line: &str) -> bool {
    line.trim_start().starts_with('[')
}

/// Takes each value that a `T` cannot have out of the table, and reads the rest. Where a value cannot
/// be done without, the table or the item that it is in goes with it.
pub(super) fn valid_values<T: DeserializeOwned>(table: &mut Table) -> Option<T> {
    let cost_of_a_pass = table.to_string().len().max(1);
    let mut root = Value::Table(std::mem::take(table));
    let mut passes_left = BYTES_TO_SPEND / cost_of_a_pass;
    loop {
        let error = match serde_path_to_error::deserialize(root.clone()) {
            Ok(value) => {
                *table = root.try_into().ok()?;
                return Some(value);
            }
            Err(error) => error,
        };
        let mut path: Vec<_> = error.path().iter().collect();
        passes_left = passes_left.saturating_sub(1);
        if passes_left == 0 {
            // Removing whole keys at the top of the file takes few passes.
            path.truncate(1);
        }
        if !remove(&mut root, &path) {
            return None;
        }
    }
}

/// Removes the value at the path, or the last one on the way there. Returns whether there was any.
fn remove(parent: &mut Value, path: &[&Segment]) -> bool {
    match (parent, path) {
        (
            Value::Table(table),
            [Segment::Map { key } | Segment::Enum { variant: key }, rest @ ..],
        ) => {
            let Some(child) = table.get_mut(key) else { return false };
            if !remove(child, rest) {
                table.remove(key);
            }
            true
        }
        (Value::Array(items), [Segment::Seq { index }, rest @ ..]) if *index < items.len() => {
            if !remove(&mut items[*index], rest) {
                items.remove(*index);
            }
            true
        }
        _ => false,
    }
}
