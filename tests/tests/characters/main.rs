//! The character mover, on a `Space` of its own.

mod course;
mod ground;
mod platforms;
mod random;
