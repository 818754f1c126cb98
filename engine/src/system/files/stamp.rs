//! Noticing that a file has changed.

use crate::system::clock::Timestamp;

/// Tells whether a file has changed without reading it: its stamp is then another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp {
    pub(in crate::system) modified: Timestamp,
    pub(in crate::system) length: u64,
}
