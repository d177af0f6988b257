//! Every lot in a page shares one memory, and running out of it would stop them all. So large work first finds out
//! whether its memory is there.

use super::Draft;
use crate::lot::{Code, Error, Result, phrase};

/// With the rest of what construction keeps.
const BUILT_BYTES_PER_TRIANGLE: u64 = 130;
/// What construction keeps for an entry, however few triangles it has, counted as triangles.
const TRIANGLES_PER_ENTRY: u64 = 40;
/// Memory is asked for in blocks of this size, and less than one is not asked for.
const BLOCK: u64 = 16 << 20;

fn find_memory(bytes: u64) -> Result<()> {
    let mut blocks = Vec::new();
    for _ in 0..bytes / BLOCK {
        let mut block: Vec<u8> = Vec::new();
        if block.try_reserve_exact(BLOCK as usize).is_err() {
            let reason = phrase!(
                "this needs about {size} MB of memory, which is not free; free other lots first",
                size = bytes >> 20
            );
            return Err(Error::new(Code::Limit, reason));
        }
        // Otherwise the compiler would see that the block is never used, and not ask for it.
        blocks.push(std::hint::black_box(block));
    }
    Ok(())
}

impl Draft {
    /// Fails unless this many more bytes of memory are free.
    pub fn check_free(&self, bytes: u64) -> Result<()> {
        find_memory(bytes)
    }

    /// Fails unless there is memory to build the lot's meshes, and then for this many more bytes for each triangle.
    pub fn check_memory(&self, bytes_per_triangle: u64) -> Result<()> {
        let tally = self.tally();
        let triangles = tally.triangles + TRIANGLES_PER_ENTRY * tally.records.iter().sum::<usize>() as u64;
        let unbuilt = triangles.saturating_sub(self.counter.borrow().provided_for);
        find_memory(unbuilt * BUILT_BYTES_PER_TRIANGLE + tally.triangles * bytes_per_triangle)?;
        self.counter.borrow_mut().provided_for = triangles;
        Ok(())
    }
}
