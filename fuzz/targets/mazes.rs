//! Snake's mazes.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| pocket_arcade_fuzz::load("snake", &[], text));
