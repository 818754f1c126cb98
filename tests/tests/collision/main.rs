//! The collision module, through its public API.

mod alone;
mod arbitrary;
mod cases;
mod compounds;
mod convex;
mod faults;
mod geometry;
mod movers;
mod outlines;
mod seams;
mod shapes;
mod space;
