//! Colours as `0xrrggbb`, by CSS name or in hex.

/// For cycles that were given no colour, in the order in which they get them.
pub const USUAL: [u32; 8] = [0xff6347, 0x1e90ff, 0x32cd32, 0xffd700, 0xda70d6, 0x40e0d0, 0xff8c00, 0xff69b4];

const NAMES: &[(&str, u32)] = &[
    ("red", 0xff0000),
    ("blue", 0x0000ff),
    ("green", 0x008000),
    ("yellow", 0xffff00),
    ("cyan", 0x00ffff),
    ("magenta", 0xff00ff),
    ("orange", 0xffa500),
    ("purple", 0x800080),
    ("white", 0xffffff),
    ("black", 0x000000),
    ("grey", 0x808080),
    ("gray", 0x808080),
    ("pink", 0xffc0cb),
    ("brown", 0xa52a2a),
    ("lime", 0x00ff00),
    ("aqua", 0x00ffff),
    ("fuchsia", 0xff00ff),
    ("teal", 0x008080),
    ("navy", 0x000080),
    ("maroon", 0x800000),
    ("olive", 0x808000),
    ("silver", 0xc0c0c0),
    ("gold", 0xffd700),
    ("violet", 0xee82ee),
    ("indigo", 0x4b0082),
    ("coral", 0xff7f50),
    ("crimson", 0xdc143c),
    ("salmon", 0xfa8072),
    ("tomato", 0xff6347),
    ("turquoise", 0x40e0d0),
    ("orchid", 0xda70d6),
    ("khaki", 0xf0e68c),
    ("tan", 0xd2b48c),
    ("skyblue", 0x87ceeb),
    ("deepskyblue", 0x00bfff),
    ("dodgerblue", 0x1e90ff),
    ("royalblue", 0x4169e1),
    ("hotpink", 0xff69b4),
    ("deeppink", 0xff1493),
    ("limegreen", 0x32cd32),
    ("springgreen", 0x00ff7f),
    ("chartreuse", 0x7fff00),
    ("darkorange", 0xff8c00),
    ("darkred", 0x8b0000),
    ("darkgreen", 0x006400),
    ("darkblue", 0x00008b),
    ("lightblue", 0xadd8e6),
    ("lightgreen", 0x90ee90),
];

/// Takes lower case. Three digits need their `#`, or any number in the wrong column would pass for a colour.
pub fn read(word: &str) -> Option<u32> {
    if let Some(&(_, colour)) = NAMES.iter().find(|(name, _)| *name == word) {
        return Some(colour);
    }
    match word.strip_prefix('#').or(word.strip_prefix("0x")) {
        Some(digits) => from_hex(digits),
        None if word.len() == 6 => from_hex(word),
        None => None,
    }
}

fn from_hex(digits: &str) -> Option<u32> {
    if !digits.bytes().all(|digit| digit.is_ascii_hexdigit()) {
        return None;
    }
    let six_digits: String = match digits.len() {
        3 => digits.chars().flat_map(|digit| [digit, digit]).collect(),
        6 => digits.into(),
        _ => return None,
    };
    u32::from_str_radix(&six_digits, 16).ok()
}

pub fn hex(colour: u32) -> String {
    format!("#{colour:06x}")
}

/// Its CSS name if it has one, and otherwise in hex.
pub fn write(colour: u32) -> String {
    match NAMES.iter().find(|&&(_, named)| named == colour) {
        Some(&(name, _)) => name.into(),
        None => hex(colour),
    }
}
