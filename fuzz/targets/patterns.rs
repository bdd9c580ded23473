//! Life's pattern formats.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| pocket_arcade_fuzz::load("life", &[("pattern", "glider"), ("memory", "16")], text));
