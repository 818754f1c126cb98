//! Edits of a TOML text that leave its comments and its layout alone.

use std::ops::Range;

use toml::de::{DeTable, DeValue};

use super::notes::{Node, comments_in};

/// What a key is to be.
#[derive(PartialEq)]
pub(super) struct Change {
    pub key: &'static str,
    /// `None` if it is to go.
    pub text: Option<String>,
    /// Whether it may be left out, which it is unless a comment speaks of it.
    pub is_default: bool,
}

pub(super) struct Splicer<'a> {
    pub text: &'a str,
    pub newline: &'static str,
    /// Each replaces some bytes. They are applied in the order of their places.
    pub edits: Vec<(Range<usize>, String)>,
}

impl Splicer<'_> {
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

    /// Where the first thing from here on is that is neither space nor comment.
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
        self.edits.push((at..at, lines.collect()));
    }

    pub(super) fn change_table(
        &mut self,
        node: &Node,
        dotted_prefix: &str,
        changes: Vec<Change>,
    ) -> Option<()> {
        let (table, start) = (node.get_ref().as_table()?, node.span().start);
        // A key below the header of an inner table would belong to that.
        let is_inner = |value: &&Node| match value.get_ref() {
            DeValue::Table(_) => self.text[value.span()].starts_with('['),
            DeValue::Array(items) => items.first().is_some_and(|item| {
                item.get_ref().is_table() && self.text[item.span()].starts_with('[')
            }),
            _ => false,
        };
        let last =
            table.values().filter(|value| !is_inner(value)).map(|value| value.span().end).max();
        match self.text.as_bytes().get(start)? {
            b'{' => self.change_inline(table, start, changes),
            b'[' => self.change_lines(table, "", self.line_end(last.unwrap_or(start)), changes),
            _ => self.change_lines(table, dotted_prefix, self.line_end(last?), changes),
        }
        Some(())
    }

    /// In a table that has a key on each line.
    pub(super) fn change_lines(
        &mut self,
        table: &DeTable,
        prefix: &str,
        insert_at: usize,
        changes: Vec<Change>,
    ) {
        for Change { key, text, is_default } in changes {
            let Some(node) = table.get(key) else {
                let line =
                    text.filter(|_| !is_default).map(|text| format!("{prefix}{key} = {text}"));
                self.insert_lines(insert_at, line);
                continue;
            };
            let lines = self.line_start(node.span().start)..self.line_end(node.span().end);
            match text.filter(|_| !is_default || self.has_comment(lines.clone())) {
                Some(text) => self.replace_value(node, text),
                None => self.remove_all_but_comments(lines),
            }
        }
    }

    fn change_inline(&mut self, table: &DeTable, brace: usize, changes: Vec<Change>) {
        let mut entries: Vec<_> = table.iter().collect();
        entries.sort_by_key(|(key, _)| key.span().start);
        let mut previous_end = None;
        let mut has_kept_any = false;
        for (index, (key, node)) in entries.iter().enumerate() {
            let with_its_comma = previous_end.map(|end| end..node.span().end);
            previous_end = Some(node.span().end);
            let Some(change) = changes.iter().find(|change| change.key == key.get_ref()) else {
                has_kept_any = true;
                continue;
            };
            let with_its_comma = with_its_comma.filter(|_| has_kept_any);
            let may_go = with_its_comma.clone().is_some_and(|range| !self.has_comment(range));
            match (change.text.clone().filter(|_| !(change.is_default && may_go)), with_its_comma) {
                (Some(text), _) => {
                    self.replace_value(node, text);
                    has_kept_any = true;
                }
                (None, Some(range)) => self.remove_all_but_comments(range),
                // The first key goes with the comma after it.
                (None, None) => {
                    let next = entries.get(index + 1).map(|(next, _)| next.span().start);
                    self.remove_all_but_comments(key.span().start..next.unwrap_or(node.span().end));
                }
            }
        }

        let end = previous_end.unwrap_or(brace + 1);
        let mut comma = if previous_end.is_some() { "," } else { "" };
        for Change { key, text, is_default } in changes {
            if let Some(text) = text.filter(|_| !is_default && !table.contains_key(key)) {
                self.edits.push((end..end, format!("{comma} {key} = {text}")));
                comma = ",";
            }
        }
    }

    fn has_comment(&self, range: Range<usize>) -> bool {
        self.text[range.clone()].contains('#') && comments_in(self.text, range).next().is_some()
    }

    fn remove_all_but_comments(&mut self, range: Range<usize>) {
        let space = if self.starts_line(range.start) { "" } else { " " };
        let comments = comments_in(self.text, range.clone());
        let kept =
            comments.map(|span| format!("{space}{}{}", self.text[span].trim_end(), self.newline));
        self.edits.push((range, kept.collect()));
    }

    fn replace_value(&mut self, old: &Node, text: String) {
        let commented = self.has_comment(old.span()).then(|| self.commented_list(old, &text));
        self.edits.push((old.span(), commented.flatten().unwrap_or(text)));
    }

    /// A list with an item on each line, where each has the comments of the old list's item.
    fn commented_list(&self, old: &Node, text: &str) -> Option<String> {
        let new = DeValue::parse(text).ok()?;
        let new_items: Vec<_> =
            new.get_ref().as_array()?.iter().map(|item| &text[item.span()]).collect();
        let old_items = old.get_ref().as_array()?;
        // Items that have gone are taken to be the first that differ.
        let bare = |text: &str| text.replace(char::is_whitespace, "");
        let is_same = |(old, new): &(&Node, &&str)| bare(&self.text[old.span()]) == bare(new);
        let same_start = old_items.iter().zip(&new_items).take_while(is_same).count();
        let gone = old_items.len().saturating_sub(new_items.len());

        // The first line has the bracket, and so each line's number is that of its item from 1.
        let line_start = self.line_start(old.span().start);
        let line = &self.text[line_start..];
        let indent = &line[..line.len() - line.trim_start_matches([' ', '\t']).len()];
        let mut lines = vec!["[".to_owned()];
        lines.extend(new_items.iter().map(|item| format!("{indent}  {item},")));
        for comment in comments_in(self.text, old.span()) {
            let after = old_items.partition_point(|item| item.span().start < comment.start);
            let number = after.min(same_start).max(after.saturating_sub(gone));
            let gap = if self.starts_line(comment.start) {
                format!("{}{indent}  ", self.newline)
            } else {
                " ".to_owned()
            };
            lines[number] += &format!("{gap}{}", self.text[comment].trim_end());
        }
        lines.push(format!("{indent}]"));
        Some(lines.join(self.newline))
    }

    pub(super) fn finish(mut self) -> Option<String> {
        self.edits.sort_by_key(|(range, _)| (range.start, range.end));
        let (mut result, mut done) = (String::with_capacity(self.text.len()), 0);
        for (range, replacement) in &self.edits {
            result += self.text.get(done..range.start)?;
            result += replacement;
            done = range.end;
        }
        Some(result + &self.text[done..])
    }
}
