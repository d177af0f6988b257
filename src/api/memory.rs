//! The allocator, and how it grows the wasm's memory.

use std::alloc::Layout;
use std::arch::wasm32::{memory_grow, memory_size};
use std::ptr::NonNull;
use talc::base::Talc;
use talc::base::binning::Binning;
use talc::cell::TalcSyncCell;
use talc::source::Source;
use talc::wasm::WasmBinning;

const PAGE: usize = 64 * 1024;
/// 4 MB.
const LEAST_PAGES: usize = 64;

/// Construction makes many small vectors, and this is quicker at them than the standard allocator.
#[global_allocator]
static ALLOCATOR: TalcSyncCell<LargeSteps, WasmBinning> = TalcSyncCell::new_wasm(LargeSteps { end: None });

/// Grows the memory by a quarter at a time. JavaScript's engine may collect all its garbage whenever the memory grows.
#[derive(Debug)]
struct LargeSteps {
    /// Of the heap so far.
    end: Option<NonNull<u8>>,
}

// SAFETY: `acquire` allocates nothing.
#[expect(unsafe_code, reason = "an allocator has to be handed raw memory")]
unsafe impl Source for LargeSteps {
    fn acquire<B: Binning>(talc: &mut Talc<Self, B>, layout: Layout) -> Result<(), ()> {
        // One more page holds the allocator's own notes.
        let needed = (layout.size() + layout.align()).div_ceil(PAGE) + 1;
        let generous = needed.max(LEAST_PAGES).max(memory_size::<0>() / 4);
        let grow = |pages: usize| Some((memory_grow::<0>(pages), pages)).filter(|&(first, _)| first != usize::MAX);
        let (first, pages) = grow(generous).or_else(|| grow(needed)).ok_or(())?;
        let start = (first * PAGE) as *mut u8;
        // The last page of all ends at an address that does not exist.
        let size = (pages * PAGE).min(usize::MAX - first * PAGE);
        // SAFETY: the pages are new, and nothing else has them.
        talc.source.end = unsafe {
            match talc.source.end.filter(|end| end.as_ptr() == start) {
                Some(end) => Some(talc.extend(end, start.wrapping_add(size))),
                None => talc.claim(start, size),
            }
        };
        talc.source.end.map(drop).ok_or(())
    }
}
