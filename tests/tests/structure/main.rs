//! The shape of the source: which files may import which, and who may use files, threads and clocks.

mod checker;
mod circles;
mod floors;
mod imports;
mod manual;
mod seams;
mod source;
