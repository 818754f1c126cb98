//! Edits of a TOML text that leave its comments and its layout alone.

use std::ops::Range;

use toml::de::{DeTable, DeValue};

use super::notes::{Node, comments_in, last_byte};

pub(super) const DEFAULT_INDENT: &str = "  ";

/// What a key is to be.
#[derive(PartialEq)]
pub(super) struct Change {
    pub key: &'static str,
    /// The value as TOML, or `None` if the key is to be removed.
    pub text: Option<String>,
    /// Whether the key may be left out. It stays if it has a comment.
    pub is_default: bool,
}

impl Change {
    /// `key = value`, unless the key can be left out.
    pub(super) fn required_entry(&self) -> Option<String> {
        let text = self.text.as_ref()?;
        if self.is_default { None } else { Some(format!("{} = {text}", self.key)) }
    }
}

struct Edit {
    range: Range<usize>,
    replacement: String,
}

/// Collects edits of a text. All positions are bytes of the original text.
pub(super) struct Splicer<'a> {
    pub text: &'a str,
    pub newline: &'static str,
    edits: Vec<Edit>,
}

impl<'a> Splicer<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        let newline = if text.contains("\r\n") { "\r\n" } else { "\n" };
        Self { text, newline, edits: Vec::new() }
    }

    pub(super) fn replace(&mut self, range: Range<usize>, replacement: String) {
        self.edits.push(Edit { range, replacement });
    }

    /// Insertions at one position keep the order in which they were made.
    pub(super) fn insert(&mut self, at: usize, text: String) {
        self.replace(at..at, text);
    }

    pub(super) fn remove(&mut self, range: Range<usize>) {
        self.replace(range, String::new());
    }

    pub(super) fn line_start(&self, at: usize) -> usize {
        self.text[..at].rfind('\n').map_or(0, |newline| newline + 1)
    }

    /// Just after the line's end.
    pub(super) fn line_end(&self, at: usize) -> usize {
        self.text[at..].find('\n').map_or(self.text.len(), |newline| at + newline + 1)
    }

    pub(super) fn starts_line(&self, at: usize) -> bool {
        self.text[self.line_start(at)..at].trim().is_empty()
    }

    /// The first position from `at` on that is neither white space nor a comment.
    pub(super) fn next_token(&self, mut at: usize) -> usize {
        loop {
            at = self.text.len() - self.text[at..].trim_start().len();
            if !self.text[at..].starts_with('#') {
                return at;
            }
            at = self.line_end(at);
        }
    }

    pub(super) fn insert_lines(&mut self, at: usize, lines: impl IntoIterator<Item = String>) {
        let newline = self.newline;
        let follows_open_line = at > 0 && !self.text[..at].ends_with('\n');
        let lines = lines.into_iter().map(|line| {
            if follows_open_line { format!("{newline}{line}") } else { line + newline }
        });
        self.insert(at, lines.collect());
    }

    /// Adds lines before the closing bracket of a list. `keeps_last` unless its last item is removed.
    pub(super) fn append_to_list(
        &mut self,
        list: &Node,
        keeps_last: bool,
        lines: Vec<String>,
    ) -> Option<()> {
        let items = list.get_ref().as_array()?;
        let bracket = list.span().end - 1;
        if keeps_last && let Some(last) = items.last() {
            let lacks_comma = self.next_token(last.span().end) == bracket;
            if lacks_comma {
                self.insert(last.span().end, ",".to_owned());
            }
        }
        let indent = match items.first() {
            Some(first) if self.starts_line(first.span().start) => {
                self.indent_of_line(first.span().start)
            }
            _ => DEFAULT_INDENT,
        };
        let lines = lines.into_iter().map(|line| format!("{indent}{line}"));
        if self.starts_line(bracket) {
            self.insert_lines(self.line_start(bracket), lines);
        } else {
            // The bracket moves to a line of its own.
            self.insert_lines(bracket, lines.chain([String::new()]));
        }
        Some(())
    }

    /// Removes a table that has a header, with one empty line above it.
    pub(super) fn remove_table(&mut self, node: &Node) -> Option<()> {
        let mut start = self.line_start(node.span().start);
        if self.text[..start].ends_with(&self.newline.repeat(2)) {
            start -= self.newline.len();
        }
        self.remove(start..self.table_end(node)?);
        Some(())
    }

    /// Just after the last line of a table that has a header, and of any tables within it.
    pub(super) fn table_end(&self, node: &Node) -> Option<usize> {
        if node.get_ref().is_table() { Some(self.line_end(last_byte(node))) } else { None }
    }

    /// Changes a table of any layout. One of dotted keys has `dotted_prefix` before each new key.
    pub(super) fn change_table(
        &mut self,
        node: &Node,
        dotted_prefix: &str,
        changes: Vec<Change>,
    ) -> Option<()> {
        let table = node.get_ref().as_table()?;
        let start = node.span().start;
        // A new key below the header of an inner table would belong to that table.
        let own_values = table.values().filter(|value| !self.has_header(value));
        let last_end = own_values.map(|value| value.span().end).max();
        match self.text.as_bytes().get(start)? {
            b'{' => self.change_inline(table, start, changes),
            b'[' => self.change_lines(table, "", self.line_end(last_end.unwrap_or(start)), changes),
            _ => self.change_lines(table, dotted_prefix, self.line_end(last_end?), changes),
        }
        Some(())
    }

    /// Whether a value is written as a `[table]` or as `[[tables]]`.
    fn has_header(&self, value: &Node) -> bool {
        let is_table_with_header =
            |node: &Node| node.get_ref().is_table() && self.text[node.span()].starts_with('[');
        match value.get_ref() {
            DeValue::Array(items) => items.first().is_some_and(is_table_with_header),
            _ => is_table_with_header(value),
        }
    }

    /// Changes a table that has a key on each line.
    pub(super) fn change_lines(
        &mut self,
        table: &DeTable,
        prefix: &str,
        insert_at: usize,
        changes: Vec<Change>,
    ) {
        for change in changes {
            let Some(node) = table.get(change.key) else {
                if let Some(entry) = change.required_entry() {
                    self.insert_lines(insert_at, [format!("{prefix}{entry}")]);
                }
                continue;
            };
            let lines = self.line_start(node.span().start)..self.line_end(node.span().end);
            let may_leave_out = change.is_default && !self.has_comment(lines.clone());
            match change.text {
                Some(text) if !may_leave_out => self.replace_value(node, text),
                _ => self.remove_all_but_comments(lines),
            }
        }
    }

    /// Changes a table in braces, the first of which is at `brace`.
    fn change_inline(&mut self, table: &DeTable, brace: usize, changes: Vec<Change>) {
        self.change_inline_entries(table, &changes);
        let last_end = table.values().map(|value| value.span().end).max();
        let end = last_end.unwrap_or(brace + 1);
        let mut comma = if table.is_empty() { "" } else { "," };
        for change in changes {
            if !table.contains_key(change.key)
                && let Some(entry) = change.required_entry()
            {
                self.insert(end, format!("{comma} {entry}"));
                comma = ",";
            }
        }
    }

    /// Changes or removes the keys that an inline table has already.
    fn change_inline_entries(&mut self, table: &DeTable, changes: &[Change]) {
        let mut entries: Vec<_> = table.iter().collect();
        entries.sort_by_key(|(key, _)| key.span().start);
        let mut has_kept_any = false;
        for (index, (key, node)) in entries.iter().enumerate() {
            let Some(change) = changes.iter().find(|change| change.key == key.get_ref()) else {
                has_kept_any = true;
                continue;
            };
            // An entry is removed with the comma before it, or if it is first, with the one after it.
            let with_comma = if has_kept_any {
                let (_, previous) = entries[index - 1];
                previous.span().end..node.span().end
            } else if let Some((next_key, _)) = entries.get(index + 1) {
                key.span().start..next_key.span().start
            } else {
                key.span().start..node.span().end
            };
            let may_leave_out =
                change.is_default && has_kept_any && !self.has_comment(with_comma.clone());
            match &change.text {
                Some(text) if !may_leave_out => {
                    self.replace_value(node, text.clone());
                    has_kept_any = true;
                }
                _ => self.remove_all_but_comments(with_comma),
            }
        }
    }

    pub(super) fn has_comment(&self, range: Range<usize>) -> bool {
        self.text[range.clone()].contains('#') && comments_in(self.text, range).next().is_some()
    }

    fn remove_all_but_comments(&mut self, range: Range<usize>) {
        let space = if self.starts_line(range.start) { "" } else { " " };
        let comments = comments_in(self.text, range.clone());
        let kept =
            comments.map(|span| format!("{space}{}{}", self.text[span].trim_end(), self.newline));
        self.replace(range, kept.collect());
    }

    fn replace_value(&mut self, old: &Node, mut text: String) {
        if self.has_comment(old.span())
            && let Some(list) = self.commented_list(old, &text)
        {
            text = list;
        }
        self.replace(old.span(), text);
    }

    /// The list `text` with an item on each line, where each has the comments of the old list's item.
    fn commented_list(&self, old: &Node, text: &str) -> Option<String> {
        let new = DeValue::parse(text).ok()?;
        let new_items: Vec<_> =
            new.get_ref().as_array()?.iter().map(|item| &text[item.span()]).collect();
        let old_items = old.get_ref().as_array()?;

        // If the list has become shorter, the removed items are taken to be the first that differ.
        let without_spaces = |text: &str| text.replace(char::is_whitespace, "");
        let is_same = |(old, new): &(&Node, &&str)| {
            without_spaces(&self.text[old.span()]) == without_spaces(new)
        };
        let same_at_start = old_items.iter().zip(&new_items).take_while(is_same).count();
        let removed = old_items.len().saturating_sub(new_items.len());

        let indent = self.indent_of_line(old.span().start);
        let mut lines = vec!["[".to_owned()];
        for item in &new_items {
            lines.push(format!("{indent}  {item},"));
        }
        for comment in comments_in(self.text, old.span()) {
            // Line 0 has the bracket, so a comment's line is the count of the items before it.
            let old_line = old_items.partition_point(|item| item.span().start < comment.start);
            let line = if old_line <= same_at_start {
                old_line
            } else {
                old_line.saturating_sub(removed).max(same_at_start)
            };
            let gap = if self.starts_line(comment.start) {
                format!("{}{indent}  ", self.newline)
            } else {
                " ".to_owned()
            };
            lines[line] += &format!("{gap}{}", self.text[comment].trim_end());
        }
        lines.push(format!("{indent}]"));
        Some(lines.join(self.newline))
    }

    /// The white space that starts the line of a position.
    pub(super) fn indent_of_line(&self, at: usize) -> &'a str {
        let line = &self.text[self.line_start(at)..];
        let length = line.len() - line.trim_start_matches([' ', '\t']).len();
        &line[..length]
    }

    /// The edited text. `None` if any edits overlap.
    pub(super) fn finish(mut self) -> Option<String> {
        self.edits.sort_by_key(|edit| (edit.range.start, edit.range.end));
        let mut result = String::with_capacity(self.text.len());
        let mut done = 0;
        for edit in &self.edits {
            result += self.text.get(done..edit.range.start)?;
            result += &edit.replacement;
            done = edit.range.end;
        }
        Some(result + &self.text[done..])
    }
}
