//! A stable sort by small whole numbers.

/// So many keys are read before any is written through. A processor that does not let a load pass
/// a store to a place that is not yet known, as on many shared hosts, is then three times as quick.
const BLOCK: usize = 8;

#[derive(Debug, Default)]
pub(crate) struct CountingSort {
    /// Where each key's run of items begins, and after the last key, the number of items.
    starts: Vec<u32>,
    /// Where each item goes.
    places: Vec<u32>,
}

impl CountingSort {
    /// Finds the places of items that have these keys, all of them below `key_count`.
    pub(crate) fn rank(&mut self, keys: &[u32], key_count: usize) {
        self.starts.clear();
        self.starts.resize(key_count + 1, 0);
        self.places.resize(keys.len(), 0);
        let counts = &mut self.starts[..];
        let mut count = |key: u32| {
            let count = &mut counts[key as usize];
            *count += 1;
            *count - 1
        };
        let (key_blocks, last_keys) = keys.as_chunks::<BLOCK>();
        let (place_blocks, last_places) = self.places.as_chunks_mut();
        for (places, keys) in place_blocks.iter_mut().zip(key_blocks) {
            let keys = *keys;
            let mut ranks = [0; BLOCK];
            for lane in 0..BLOCK {
                ranks[lane] = count(keys[lane]);
            }
            *places = ranks;
        }
        for (place, &key) in last_places.iter_mut().zip(last_keys) {
            *place = count(key);
        }

        let mut total = 0;
        for start in &mut self.starts {
            total += std::mem::replace(start, total);
        }
        let starts = &self.starts[..];
        for (place, &key) in self.places.iter_mut().zip(keys) {
            *place += starts[key as usize];
        }
    }

    /// Puts values, one for each item that was ranked, in their places.
    #[inline]
    pub(crate) fn arrange<T: Copy>(&self, values: &[T], sorted: &mut [T]) {
        let (place_blocks, last_places) = self.places.as_chunks::<BLOCK>();
        let (value_blocks, last_values) = values.as_chunks::<BLOCK>();
        for (places, values) in place_blocks.iter().zip(value_blocks) {
            let places = *places;
            let values = *values;
            for lane in 0..BLOCK {
                sorted[places[lane] as usize] = values[lane];
            }
        }
        for (&place, &value) in last_places.iter().zip(last_values) {
            sorted[place as usize] = value;
        }
    }

    #[inline]
    pub(crate) fn starts(&self) -> &[u32] {
        &self.starts
    }
}
