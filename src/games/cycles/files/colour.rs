//! Colours as `0xrrggbb`, by CSS name or in hex.

use crate::engine::Colour;

/// For cycles that were given no colour, in the order in which they get them.
pub const USUAL: [u32; 8] = [0xff6347, 0x1e90ff, 0x32cd32, 0xffd700, 0xda70d6, 0x40e0d0, 0xff8c00, 0xff69b4];

const NAMES: &str = "\
    red#ff0000 blue#0000ff green#008000 yellow#ffff00 cyan#00ffff magenta#ff00ff orange#ffa500 purple#800080 \
    white#ffffff black#000000 grey#808080 gray#808080 pink#ffc0cb brown#a52a2a lime#00ff00 aqua#00ffff fuchsia#ff00ff \
    teal#008080 navy#000080 maroon#800000 olive#808000 silver#c0c0c0 gold#ffd700 violet#ee82ee indigo#4b0082 \
    coral#ff7f50 crimson#dc143c salmon#fa8072 tomato#ff6347 turquoise#40e0d0 orchid#da70d6 khaki#f0e68c tan#d2b48c \
    skyblue#87ceeb deepskyblue#00bfff dodgerblue#1e90ff royalblue#4169e1 hotpink#ff69b4 deeppink#ff1493 \
    limegreen#32cd32 springgreen#00ff7f chartreuse#7fff00 darkorange#ff8c00 darkred#8b0000 darkgreen#006400 \
    darkblue#00008b lightblue#add8e6 lightgreen#90ee90";

/// The first of the named colours that is `wanted`.
fn named(wanted: &dyn Fn(&str, u32) -> bool) -> Option<(&'static str, u32)> {
    for pair in NAMES.split_ascii_whitespace() {
        let (name, digits) = pair.split_once('#')?;
        let colour = from_hex(digits)?;
        if wanted(name, colour) {
            return Some((name, colour));
        }
    }
    None
}

/// Takes lower case. Three digits need their `#`, or any number in the wrong column would pass for a colour.
pub fn read(word: &str) -> Option<u32> {
    if let Some((_, colour)) = named(&|name, _| name == word) {
        return Some(colour);
    }
    match word.strip_prefix('#').or(word.strip_prefix("0x")) {
        Some(digits) => from_hex(digits),
        None if word.len() == 6 => from_hex(word),
        None => None,
    }
}

fn from_hex(digits: &str) -> Option<u32> {
    let mut colour = 0;
    for digit in digits.bytes() {
        let value = char::from(digit).to_digit(16)?;
        colour = match digits.len() {
            3 => (colour << 8) + 0x11 * value,
            6 => (colour << 4) + value,
            _ => return None,
        };
    }
    (!digits.is_empty()).then_some(colour)
}

pub fn hex(colour: u32) -> String {
    Colour::hex(colour).css()
}

/// Its CSS name if it has one, and otherwise in hex.
pub fn write(colour: u32) -> String {
    match named(&|_, named| named == colour) {
        Some((name, _)) => name.into(),
        None => hex(colour),
    }
}
