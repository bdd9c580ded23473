//! Stores each distinct key once and gives it a small number, with marks for the collector.

/// A slot of the index holds an id in its low bits, and above them a few bits of the key's hash, which settle most
/// mismatches without a look at the entry.
const ID_BITS: u32 = 26;
const ID_MASK: u32 = (1 << ID_BITS) - 1;
/// Entries come in pages. One list that doubled would hold, and leave behind, several times the memory that is in use.
const PAGE: usize = 256;

#[derive(Clone, Copy)]
pub struct Entry<const WORDS: usize> {
    pub key: [u64; WORDS],
    /// HashLife's answer for this node, if `result_step` is not 0.
    pub result: u32,
    /// One more than the base-2 logarithm of the generations that `result` lies ahead. The highest bit is set if
    /// they began with an odd one, under a rule to which that matters.
    pub result_step: u8,
    pub marked: bool,
    free: bool,
}

pub struct Table<const WORDS: usize> {
    /// Entry 0 is the key of all zeros, and is never in the index.
    pages: Vec<Box<[Entry<WORDS>; PAGE]>>,
    slots: Vec<u32>,
    /// The first free entry. Each names the next in its `result`.
    next_free: u32,
    used: usize,
}

impl<const WORDS: usize> Table<WORDS> {
    const BLANK: Entry<WORDS> = Entry { key: [0; WORDS], result: 0, result_step: 0, marked: false, free: false };

    pub fn new() -> Self {
        let mut table = Self { pages: Vec::new(), slots: vec![0; 256], next_free: 0, used: 0 };
        table.add_page();
        table
    }

    #[inline(always)]
    pub fn entry(&self, id: u32) -> &Entry<WORDS> {
        &self.pages.as_slice()[id as usize / PAGE][id as usize % PAGE]
    }

    #[inline(always)]
    pub fn entry_mut(&mut self, id: u32) -> &mut Entry<WORDS> {
        &mut self.pages.as_mut_slice()[id as usize / PAGE][id as usize % PAGE]
    }

    /// One more than the highest id, free ones included.
    pub fn end(&self) -> u32 {
        (self.pages.len() * PAGE) as u32
    }

    pub fn len(&self) -> usize {
        self.used
    }

    /// Memory in use, counting three slots an entry, as the index has after it has grown.
    #[inline(always)]
    pub fn bytes(&self) -> usize {
        self.used * (size_of::<Entry<WORDS>>() + 12)
    }

    /// The first slot to try, and the tag.
    #[inline(always)]
    fn locate(&self, key: &[u64; WORDS]) -> (usize, u32) {
        #[inline(always)]
        fn mix(a: u64, b: u64) -> u64 {
            (a ^ a >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ (b ^ b >> 31).wrapping_mul(0xbf58_476d_1ce4_e5b9)
        }
        let mut hash = mix(key[0], key[1]);
        if WORDS > 2 {
            hash = mix(hash, mix(key[WORDS - 1], key[WORDS - 2]));
        }
        let hash = (hash >> 32) as u32;
        (hash as usize & (self.slots.len() - 1), hash & !ID_MASK)
    }

    /// `key` must not be all zeros.
    #[inline(always)]
    pub fn intern(&mut self, key: [u64; WORDS]) -> u32 {
        let (mut at, tag) = self.locate(&key);
        loop {
            let slot = self.slots.as_slice()[at];
            if slot == 0 {
                return self.insert(key, at, tag);
            }
            if slot & !ID_MASK == tag {
                let held = &self.entry(slot & ID_MASK).key;
                // Spelled out, because `==` on arrays becomes a call to a bytewise compare in wasm.
                let tail = (held[WORDS - 2] ^ key[WORDS - 2]) | (held[WORDS - 1] ^ key[WORDS - 1]);
                if (held[0] ^ key[0]) | (held[1] ^ key[1]) | tail == 0 {
                    return slot & ID_MASK;
                }
            }
            at = (at + 1) & (self.slots.len() - 1);
        }
    }

    #[inline(always)]
    fn insert(&mut self, key: [u64; WORDS], at: usize, tag: u32) -> u32 {
        if self.next_free == 0 {
            self.add_page();
        }
        let id = self.next_free;
        self.next_free = std::mem::replace(self.entry_mut(id), Entry { key, ..Self::BLANK }).result;
        self.slots.as_mut_slice()[at] = tag | id;
        self.used += 1;
        if self.used > self.slots.len() / 8 * 5 {
            // The old index goes first, so that the new one can take its place.
            let count = std::mem::take(&mut self.slots).len() * 2;
            self.slots = vec![0; count];
            self.fill_index();
        }
        id
    }

    #[inline(never)]
    fn add_page(&mut self) {
        let first = self.end().max(1);
        self.pages.push(Box::new([Self::BLANK; PAGE]));
        self.free_unmarked(first);
    }

    /// Frees what is not marked from that id on, and clears the marks. Returns how many there were.
    fn free_unmarked(&mut self, first: u32) -> usize {
        let (mut id, mut marks) = (self.end(), 0);
        while id > first {
            id -= 1;
            let next_free = self.next_free;
            let entry = self.entry_mut(id);
            if entry.marked {
                entry.marked = false;
                marks += 1;
            } else {
                *entry = Entry { result: next_free, free: true, ..Self::BLANK };
                self.next_free = id;
            }
        }
        marks
    }

    #[inline(never)]
    fn fill_index(&mut self) {
        let (mut id, end) = (1, self.end());
        while id < end {
            let entry = self.entry(id);
            if !entry.free {
                let (mut at, tag) = self.locate(&entry.key);
                let slots = self.slots.as_mut_slice();
                while slots[at] != 0 {
                    at = (at + 1) & (slots.len() - 1);
                }
                slots[at] = tag | id;
            }
            id += 1;
        }
    }

    /// Frees what is not marked, and clears the marks.
    pub fn sweep(&mut self) {
        self.next_free = 0;
        self.used = self.free_unmarked(1);
        self.slots.fill(0);
        self.fill_index();
    }
}
