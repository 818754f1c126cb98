//! The collision module, through its public API.

mod alone;
mod arbitrary;
mod cases;
mod faults;
mod geometry;
mod movers;
mod space;
