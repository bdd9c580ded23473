//! Sokoban's LURD, as a level's solution and as pasted moves.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| pocket_arcade_fuzz::moves(text));
