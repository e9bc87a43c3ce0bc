//! Keeps the best few of many candidates.

use crate::grid::words::Words;

/// A binary heap in the caller's memory, with the highest key, which is the worst, on top.
pub(super) struct BoundedHeap<'a> {
    /// As many as it has room for.
    pub keys: &'a mut [u16],
    /// Two words for each key.
    pub items: &'a mut [u16],
    pub len: &'a mut u16,
}

impl BoundedHeap<'_> {
    /// Only a key below this gets in.
    #[inline(always)]
    pub fn bar(&self) -> u16 {
        if usize::from(*self.len) < self.keys.len() { u16::MAX } else { self.keys.at(0) }
    }

    /// Takes an item whose key is below the bar, in place of the worst if it is full.
    #[inline(never)]
    pub fn add(&mut self, key: u16, item: [u16; 2]) {
        let len = usize::from(*self.len);
        let hole = if len < self.keys.len() {
            *self.len += 1;
            self.sift_up(len, key)
        } else {
            self.sift_down(key)
        };
        self.put(hole, key, item);
    }

    /// Raises a hole until `key` fits in it.
    fn sift_up(&mut self, mut hole: usize, key: u16) -> usize {
        while hole > 0 && self.keys.at((hole - 1) / 2) <= key {
            hole = self.fill(hole, (hole - 1) / 2);
        }
        hole
    }

    /// Sinks a hole from the top of a full heap until `key` fits in it.
    fn sift_down(&mut self, key: u16) -> usize {
        let mut hole = 0;
        loop {
            let left = 2 * hole + 1;
            let child = left + usize::from(self.keys.get(left + 1) > self.keys.get(left));
            if self.keys.get(child).is_none_or(|&below| below <= key) {
                return hole;
            }
            hole = self.fill(hole, child);
        }
    }

    /// Moves an entry into the hole, and returns the hole that it leaves.
    fn fill(&mut self, hole: usize, from: usize) -> usize {
        self.put(hole, self.keys.at(from), item_at(self.items, from));
        from
    }

    #[inline(always)]
    fn put(&mut self, index: usize, key: u16, [first, second]: [u16; 2]) {
        self.keys.put(index, key);
        self.items.put(2 * index, first);
        self.items.put(2 * index + 1, second);
    }
}

#[inline(always)]
pub(super) fn item_at(items: &[u16], index: usize) -> [u16; 2] {
    [items.at(2 * index), items.at(2 * index + 1)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_keeps_the_lowest_keys_with_their_items() {
        // 0 to 100, in a scattered order.
        let offered = (0..101).map(|n: u16| n * 37 % 101);
        for room in 1..=20 {
            let (mut keys, mut items, mut len) = ([0; 20], [0; 40], 0);
            let mut heap =
                BoundedHeap { keys: &mut keys[..room], items: &mut items, len: &mut len };
            for key in offered.clone().rev() {
                if key < heap.bar() {
                    heap.add(key, [key + 1, key + 2]);
                }
            }
            for (index, &key) in keys[..room].iter().enumerate() {
                assert_eq!(item_at(&items, index), [key + 1, key + 2]);
            }
            keys[..room].sort_unstable();
            assert!(keys[..room].iter().copied().eq(0..room as u16), "{keys:?}");
        }
    }
}
