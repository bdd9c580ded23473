//! Colours as `0xrrggbb`, by CSS name or in hex.

const NAMES: &str = "red f00 blue 00f green 008000 yellow ff0 cyan 0ff magenta f0f orange ffa500 purple 800080 \
    white fff black 000 grey 808080 gray 808080 pink ffc0cb brown a52a2a lime 0f0 aqua 0ff fuchsia f0f teal 008080 \
    navy 000080 maroon 800000 olive 808000 silver c0c0c0 gold ffd700 violet ee82ee indigo 4b0082 coral ff7f50 \
    crimson dc143c salmon fa8072 tomato ff6347 turquoise 40e0d0 orchid da70d6 khaki f0e68c tan d2b48c \
    skyblue 87ceeb deepskyblue 00bfff dodgerblue 1e90ff royalblue 4169e1 hotpink ff69b4 deeppink ff1493 \
    limegreen 32cd32 springgreen 00ff7f chartreuse 7fff00 darkorange ff8c00 darkred 8b0000 darkgreen 006400 \
    darkblue 00008b lightblue add8e6 lightgreen 90ee90";

fn named() -> impl Iterator<Item = (&'static str, u32)> {
    let mut words = NAMES.split_ascii_whitespace();
    std::iter::from_fn(move || Some((words.next()?, from_hex(words.next()?)?)))
}

fn from_hex(digits: &str) -> Option<u32> {
    let (bits, times) = match digits.len() {
        3 => (8, 17),
        6 => (4, 1),
        _ => return None,
    };
    digits.chars().try_fold(0, |colour, digit| Some((colour << bits) | (digit.to_digit(16)? * times)))
}

/// Takes lower case. Three digits need their `#`, or any number in the wrong column would pass for a colour.
pub fn read(word: &str) -> Option<u32> {
    let in_hex = word.strip_prefix('#').or(word.strip_prefix("0x")).or((word.len() == 6).then_some(word));
    named().find(|(name, _)| *name == word).map(|(_, colour)| colour).or(in_hex.and_then(from_hex))
}

pub fn hex(colour: u32) -> String {
    format!("#{colour:06x}")
}

/// The name of the nearest colour that has one, for people.
pub fn nearest_name(colour: u32) -> &'static str {
    let gap = |other: u32| {
        [0, 8, 16].iter().map(|shift| (colour >> shift & 255).abs_diff(other >> shift & 255).pow(2)).sum::<u32>()
    };
    named().min_by_key(|named| gap(named.1)).map_or("", |named| named.0)
}

/// Its name if it has one, and otherwise in hex.
pub fn name(colour: u32) -> String {
    let name = nearest_name(colour);
    if read(name) == Some(colour) { name.into() } else { hex(colour) }
}
