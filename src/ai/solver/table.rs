//! Numbers keys of a fixed width, in the order in which they are added.

pub(super) const NONE: u32 = u32::MAX;

/// Linear hashing: each new key splits one chain, so there is never a long pause to rehash.
pub(super) struct Table {
    width: usize,
    capacity: u32,
    /// For each key, the next in its chain and then the key itself.
    records: Vec<u32>,
    /// The first key of each chain. There is one chain more than there are keys.
    heads: Vec<u32>,
}

pub(super) fn hash(key: &[u32]) -> u64 {
    key.iter().fold(0, |sum, &word| {
        let mixed = (sum ^ u64::from(word)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        mixed ^ mixed >> 32
    })
}

impl Table {
    /// How many keys fit in `bytes`, if the caller keeps `extra` bytes beside each. At least one.
    pub(super) fn fitting(bytes: u32, width: usize, extra: u32) -> u32 {
        (bytes / (4 * (width as u32 + 2) + extra)).max(1)
    }

    pub(super) fn new(width: usize, capacity: u32) -> Table {
        let mut heads = Vec::with_capacity(capacity as usize + 1);
        heads.push(NONE);
        Table {
            width,
            capacity,
            records: Vec::with_capacity(capacity as usize * (width + 1)),
            heads,
        }
    }

    pub(super) fn len(&self) -> u32 {
        self.heads.len() as u32 - 1
    }

    pub(super) fn is_full(&self) -> bool {
        self.len() == self.capacity
    }

    pub(super) fn clear(&mut self) {
        self.records.clear();
        self.heads.clear();
        self.heads.push(NONE);
    }

    pub(super) fn shrink(&mut self) {
        self.records.shrink_to_fit();
        self.heads.shrink_to_fit();
        self.capacity = self.len();
    }

    pub(super) fn bytes(&self) -> u32 {
        self.capacity * 4 * (self.width as u32 + 2)
    }

    #[inline]
    pub(super) fn key(&self, id: u32) -> &[u32] {
        &self.records[self.start(id) + 1..][..self.width]
    }

    #[inline]
    pub(super) fn find(&self, key: &[u32]) -> Option<u32> {
        let mut id = self.heads[self.chain(key)];
        while id != NONE && !self.key(id).iter().eq(key) {
            id = self.records[self.start(id)];
        }
        (id != NONE).then_some(id)
    }

    /// The key must be new, and the table not full.
    pub(super) fn add(&mut self, key: &[u32]) -> u32 {
        let new = self.len();
        self.records.push(NONE);
        self.records.extend_from_slice(key);
        let split = self.heads.len() - (1 << self.heads.len().ilog2());
        let mut id = std::mem::replace(&mut self.heads[split], NONE);
        self.heads.push(NONE);
        while id != NONE {
            id = self.link(id);
        }
        self.link(new);
        new
    }

    /// Puts a key at the head of its chain, and returns the one that followed it before.
    fn link(&mut self, id: u32) -> u32 {
        let (chain, start) = (self.chain(self.key(id)), self.start(id));
        let head = std::mem::replace(&mut self.heads[chain], id);
        std::mem::replace(&mut self.records[start], head)
    }

    #[inline]
    fn start(&self, id: u32) -> usize {
        id as usize * (self.width + 1)
    }

    #[inline]
    fn chain(&self, key: &[u32]) -> usize {
        let span = self.heads.len().next_power_of_two();
        let chain = hash(key) as u32 as usize & (span - 1);
        if chain < self.heads.len() { chain } else { chain - span / 2 }
    }
}
