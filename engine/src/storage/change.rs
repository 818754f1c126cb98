//! A change to a stored value, kept so that it can be made to whatever the file holds by then.

use std::sync::Arc;

use toml::{Table, Value};

type Edit = dyn Fn(&Table) -> Option<Table> + Send + Sync;

#[derive(Clone)]
pub(super) enum Change {
    /// A function that can be called again.
    Edit(Arc<Edit>),
    /// The value before and after a function that can be called only once.
    Difference { before: Table, after: Table },
}

impl Change {
    pub(super) fn apply(&self, table: &mut Table, is_valid: fn(&Table) -> bool) {
        match self {
            Self::Edit(edit) => match edit(table) {
                Some(edited) => *table = edited,
                None => log::warn!("a change is left out, because TOML cannot hold its result"),
            },
            Self::Difference { before, after } => {
                merge_tables(before, after, table);
                if !is_valid(table) {
                    table.clone_from(after);
                }
            }
        }
    }
}

/// Does to `theirs` what turned `before` into `after`. Where both have changed a value, ours stands.
fn merge_tables(before: &Table, after: &Table, theirs: &mut Table) {
    let we_have_removed = |key: &str| before.contains_key(key) && !after.contains_key(key);
    theirs.retain(|key, _| !we_have_removed(key));
    for (key, ours) in after {
        let before = before.get(key);
        if before == Some(ours) {
            continue;
        }
        match (ours, theirs.get_mut(key)) {
            (Value::Table(after), Some(Value::Table(theirs))) => {
                let before = before.and_then(Value::as_table);
                merge_tables(before.unwrap_or(&Table::new()), after, theirs);
            }
            (Value::Array(after), Some(Value::Array(theirs))) => {
                let before = before.and_then(Value::as_array).map_or(&[][..], Vec::as_slice);
                merge_lists(before, after, theirs);
            }
            _ => {
                theirs.insert(key.clone(), ours.clone());
            }
        }
    }
}

/// Our list, without the items that they have taken out, and then the items that they have added.
fn merge_lists(before: &[Value], after: &[Value], theirs: &mut Vec<Value>) {
    let mut merged = after.to_vec();
    for item in before {
        let they_have_kept_it = remove_first(theirs, item);
        if !they_have_kept_it {
            remove_first(&mut merged, item);
        }
    }
    merged.append(theirs);
    *theirs = merged;
}

/// Removes the first item that equals this one, and returns whether there was any.
fn remove_first(list: &mut Vec<Value>, item: &Value) -> bool {
    let Some(index) = list.iter().position(|other| other == item) else { return false };
    list.remove(index);
    true
}
