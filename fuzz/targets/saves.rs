//! What a save or a shared text can hold: any options, content and position.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| pocket_arcade_fuzz::save(text));
