//! Light Cycles' rosters and maps.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| pocket_arcade_fuzz::load("cycles", &[("size", "40x30")], text));
