//! A 64-bit hash that is the same on every platform. Share checksums and record keys are stored, so it never changes.

#[derive(Clone, Copy, Debug, Default)]
pub struct StateHash(u64);

impl StateHash {
    pub fn of_bytes(bytes: &[u8]) -> u64 {
        Self::default().bytes(bytes).finish()
    }

    /// Adds any integer or bool up to 32 bits wide. `usize` is refused on purpose: its width differs in wasm.
    pub fn int(&mut self, value: impl Into<i64>) -> &mut Self {
        self.word(value.into() as u64)
    }

    pub fn word(&mut self, value: u64) -> &mut Self {
        let mixed = (self.0 ^ value).wrapping_add(0x9e37_79b9_7f4a_7c15).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        self.0 = (mixed ^ (mixed >> 31)).wrapping_mul(0x94d0_49bb_1331_11eb).rotate_left(29);
        self
    }

    pub fn bytes(&mut self, bytes: &[u8]) -> &mut Self {
        for chunk in bytes.chunks(8) {
            self.word(chunk.iter().fold(0, |word, &byte| word << 8 | u64::from(byte)));
        }
        self.word(bytes.len() as u64)
    }

    pub fn finish(&self) -> u64 {
        self.0
    }
}
