//! The API that games are written with.

mod asteroids;
mod entities;
mod motion;
mod players;
mod pong;
mod script;
mod shapes;
mod slips;
mod snapshots;
mod systems;
mod tiles;
mod walking;
