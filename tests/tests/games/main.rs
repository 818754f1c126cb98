//! The rules of both games, through their levels, inputs and traces.

mod bonuses;
mod breaker;
mod campaigns;
mod lbreakout;
mod odd_levels;
mod pieces;
mod shooter;
mod warnings;
