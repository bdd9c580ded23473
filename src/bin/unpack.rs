//! A tiny wasm that leads each game's script and unpacks the game's own: raw LZMA, with lc = 3, lp = 0 and pb = 0.
//!
//! Browsers only inflate, which leaves a wasm a sixth larger. A library that decodes every kind of stream would cost
//! half of what this saves, and the same decoder in JavaScript takes longer to warm up than a game may take to start.
#![no_std]
#![no_main]

/// Where each model's probabilities begin.
const IS_MATCH: usize = 0;
const IS_REPEAT: usize = 12;
/// Three in a row: whether a repeat goes past the latest distance, the second and the third.
const IS_OLDER: usize = 24;
const IS_LONG: usize = 60;
const SLOT: usize = 100;
const NEAR: usize = 400;
const ALIGN: usize = 600;
const LENGTH: usize = 700;
const REPEAT_LENGTH: usize = 1000;
const LITERAL: usize = 1300;
/// A power of two, so that a remainder stands in for a bounds check.
const CONTEXTS: usize = 8192;

struct Decoder {
    input: *const u8,
    range: u32,
    code: u32,
    odds: [u16; CONTEXTS],
}

impl Decoder {
    #[inline(always)]
    fn shift_in(&mut self) {
        // SAFETY: the stream is the build's own, and ends no sooner than its output does.
        unsafe { (self.code, self.input) = (self.code << 8 | u32::from(*self.input), self.input.add(1)) }
    }

    #[inline(never)]
    fn bit(&mut self, context: usize) -> usize {
        let odds = &mut self.odds[context % CONTEXTS];
        let bound = (self.range >> 11) * u32::from(*odds);
        let is_one = self.code >= bound;
        if is_one {
            (self.code, self.range, *odds) = (self.code - bound, self.range - bound, *odds - (*odds >> 5));
        } else {
            (self.range, *odds) = (bound, *odds + ((2048 - *odds) >> 5));
        }
        self.refill();
        is_one.into()
    }

    #[inline(always)]
    fn refill(&mut self) {
        if self.range >> 24 == 0 {
            self.range <<= 8;
            self.shift_in();
        }
    }

    fn even_bits(&mut self, count: usize) -> usize {
        (0..count).fold(0, |value, _| {
            self.range >>= 1;
            let is_one = self.code >= self.range;
            self.code -= self.range * u32::from(is_one);
            self.refill();
            value * 2 + usize::from(is_one)
        })
    }

    fn tree(&mut self, base: usize, bits: usize) -> usize {
        (0..bits).fold(1, |node, _| node * 2 + self.bit(base + node)) - (1 << bits)
    }

    fn reversed_tree(&mut self, base: usize, bits: usize) -> usize {
        let value = self.tree(base, bits);
        (0..bits).fold(0, |reversed, place| reversed * 2 + (value >> place & 1))
    }

    fn length(&mut self, base: usize) -> usize {
        let (least, bits) = match self.bit(base) {
            0 => (2, 3),
            _ if self.bit(base + 1) == 0 => (10, 3),
            _ => (18, 8),
        };
        least + self.tree(base + least, bits)
    }

    fn distance(&mut self, length: usize) -> usize {
        let slot = self.tree(SLOT + 64 * (length - 2).min(3), 6);
        if slot < 4 {
            return slot;
        }
        let bits = slot / 2 - 1;
        let least = (2 | slot & 1) << bits;
        if slot < 14 {
            least + self.reversed_tree(NEAR + least - slot, bits)
        } else {
            least + self.even_bits(bits - 4) * 16 + self.reversed_tree(ALIGN, 4)
        }
    }

    /// After a match, `guess` is 256 plus the byte that would have come next: a context for as long as its bits agree.
    fn literal(&mut self, previous: u8, mut guess: usize) -> u8 {
        let base = LITERAL + 0x300 * usize::from(previous >> 5);
        (0..8).rev().fold(1, |node, place| {
            let node = node * 2 + self.bit(base + node + ((guess & 256) << (guess >> place & 1)));
            guess *= usize::from(node == guess >> place);
            node
        }) as u8
    }
}

/// Unpacks `size` bytes.
///
/// # Safety
/// `input` is a whole stream. `output` has room for it, after a byte that is zero.
#[unsafe(no_mangle)]
unsafe extern "C" fn unpack(input: *const u8, mut output: *mut u8, size: usize) {
    let mut decoder = Decoder { input, range: u32::MAX, code: 0, odds: [1024; CONTEXTS] };
    (0..5).for_each(|_| decoder.shift_in());
    let (end, mut state, mut distances) = (output.wrapping_add(size), 0, [1; 4]);
    while output < end {
        // SAFETY: a distance reaches back no further than the start of the output.
        let behind = |output: *mut u8, distance: usize| unsafe { *output.sub(distance) };
        let was_literal = state < 7;
        let (mut length, mut literal) = (1, None);
        if decoder.bit(IS_MATCH + state) == 0 {
            let guess = if was_literal { 0 } else { 256 + usize::from(behind(output, distances[0])) };
            literal = Some(decoder.literal(behind(output, 1), guess));
            state = state.saturating_sub(if state < 10 { 3 } else { 6 });
        } else if decoder.bit(IS_REPEAT + state) == 0 {
            length = decoder.length(LENGTH);
            distances = [decoder.distance(length) + 1, distances[0], distances[1], distances[2]];
            state = if was_literal { 7 } else { 10 };
        } else {
            let mut which = 0;
            while which < 3 && decoder.bit(IS_OLDER + 12 * which + state) == 1 {
                which += 1;
                distances.swap(0, which);
            }
            if which > 0 || decoder.bit(IS_LONG + state) == 1 {
                length = decoder.length(REPEAT_LENGTH);
            }
            state = if was_literal { 8 + usize::from(length == 1) } else { 11 };
        }
        for _ in 0..length {
            // SAFETY: the lengths add up to `size`.
            unsafe {
                *output = literal.unwrap_or_else(|| behind(output, distances[0]));
                output = output.add(1);
            }
        }
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}
