//! A monotone bucket queue (Dial's algorithm): a sliding window with one bucket per key, and an overflow bucket.
//!
//! Whether an edge relaxation succeeds is unpredictable, so the conditional push is branchless.

use std::hint::select_unpredictable;

const WORD_BITS: u32 = u64::BITS;

/// The number of single-key buckets. Two more words of buckets follow, of which only the first of each is used.
const WINDOW_SIZE: u32 = WORD_BITS * (WORD_BITS - 2);

/// Holds all keys beyond the window, until the window is empty and advances.
const OVERFLOW_BUCKET: u32 = WINDOW_SIZE;

/// Receives the items whose push condition is false. It is never read.
const DISCARD_BUCKET: u32 = WINDOW_SIZE + WORD_BITS;

const NONE: u32 = u32::MAX;

#[derive(Clone, Copy, Debug, Default)]
struct Slot<T> {
    item: T,
    key: u32,
    /// The index of the next slot in the bucket's linked list.
    next: u32,
}

/// An item removed from the queue.
pub struct Popped<T> {
    pub key: u32,
    /// The argument with which [`BucketQueue::get`] returns the item.
    pub index: u32,
    pub item: T,
}

/// Items are indexed in insertion order, and remain accessible by index after they are popped.
#[derive(Clone, Debug)]
pub struct BucketQueue<T> {
    slots: Vec<Slot<T>>,
    slot_count: usize,
    /// The head of each bucket's linked list. It is valid only if the bucket's bit in `occupied` is set.
    heads: [u32; (WORD_BITS * WORD_BITS) as usize],
    /// A two-level bitset of the nonempty buckets: one bit per bucket, and one bit per nonzero word.
    occupied: [u64; WORD_BITS as usize],
    occupied_words: u64,
    /// The key of the first bucket.
    base_key: u32,
}

impl<T: Copy + Default> BucketQueue<T> {
    pub fn new() -> Self {
        let (heads, occupied) = ([NONE; _], [0; _]);
        Self { slots: Vec::new(), slot_count: 0, heads, occupied, occupied_words: 0, base_key: 0 }
    }

    /// Clears the queue and returns every item pushed, including popped ones.
    #[inline]
    pub fn drain(&mut self) -> impl Iterator<Item = T> {
        self.occupied.fill(0);
        (self.occupied_words, self.base_key) = (0, 0);
        self.slots[..std::mem::take(&mut self.slot_count)].iter().map(|slot| slot.item)
    }

    /// The item at an insertion index.
    #[inline]
    pub fn get(&self, index: u32) -> Option<&T> {
        self.slots.get(index as usize).map(|slot| &slot.item)
    }

    /// Pushes `item` if `condition` holds. `key` must be at least the last popped key.
    #[inline]
    pub fn push_if(&mut self, condition: bool, key: u32, item: T) {
        let index = self.slot_count;
        self.slot_count += usize::from(condition);
        let next = self.push_to_bucket(select_unpredictable(condition, self.bucket(key), DISCARD_BUCKET), index as u32);
        match self.slots.get_mut(index) {
            Some(slot) => *slot = Slot { item, key, next },
            None => self.slots.push(Slot { item, key, next }),
        }
    }

    /// Removes an item with the minimum key.
    #[inline]
    pub fn pop(&mut self) -> Option<Popped<T>> {
        if self.occupied_words.trailing_zeros() >= WINDOW_SIZE / WORD_BITS {
            self.advance_window()?;
        }
        let word = self.occupied_words.trailing_zeros() % WORD_BITS;
        let bits = &mut self.occupied[word as usize];
        let head = &mut self.heads[(word * WORD_BITS + bits.trailing_zeros() % WORD_BITS) as usize];
        let Slot { item, key, next } = self.slots[*head as usize];
        *bits &= *bits - u64::from(next == NONE);
        self.occupied_words &= self.occupied_words - u64::from(*bits == 0);
        Some(Popped { key, index: std::mem::replace(head, next), item })
    }

    #[inline]
    fn bucket(&self, key: u32) -> u32 {
        key.wrapping_sub(self.base_key).min(OVERFLOW_BUCKET)
    }

    /// Makes `index` the head of `bucket`, and returns the previous head or `NONE`.
    #[inline]
    fn push_to_bucket(&mut self, bucket: u32, index: u32) -> u32 {
        let (bits, bit) = (&mut self.occupied[(bucket / WORD_BITS) as usize], 1 << (bucket % WORD_BITS));
        let head = std::mem::replace(&mut self.heads[bucket as usize], index);
        let next = select_unpredictable(*bits & bit == 0, NONE, head);
        *bits |= bit;
        self.occupied_words |= 1 << (bucket / WORD_BITS);
        next
    }

    /// Moves the window to the minimum key in the overflow bucket. Returns `None` if that bucket is empty.
    #[cold]
    fn advance_window(&mut self) -> Option<()> {
        let has_overflow = std::mem::take(&mut self.occupied[(OVERFLOW_BUCKET / WORD_BITS) as usize]) != 0;
        let mut index = has_overflow.then_some(self.heads[OVERFLOW_BUCKET as usize])?;
        let slot = |index: u32| self.slots.get(index as usize);
        self.base_key = std::iter::successors(slot(index), |current| slot(current.next)).map(|slot| slot.key).min()?;
        self.occupied_words = 0;
        while let Some(&Slot { key, next, .. }) = self.slots.get(index as usize) {
            self.slots[index as usize].next = self.push_to_bucket(self.bucket(key), index);
            index = next;
        }
        Some(())
    }
}
