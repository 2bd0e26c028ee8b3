//! Runs the compiler's work on threads with room for deep recursion.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread::{self, Scope, ScopedJoinHandle};

/// Inference recurses as deeply as the program's calls nest. Only the pages that it touches are committed.
const STACK_BYTES: usize = 1 << 30;

fn spawn<'scope, T: Send + 'scope>(
    scope: &'scope Scope<'scope, '_>,
    work: impl FnOnce() -> T + Send + Copy + 'scope,
) -> ScopedJoinHandle<'scope, T> {
    // A limit on address space may refuse so large a stack.
    let attempt = |bytes| thread::Builder::new().stack_size(bytes).spawn_scoped(scope, work).ok();
    [STACK_BYTES, STACK_BYTES / 16].into_iter().find_map(attempt).unwrap_or_else(|| scope.spawn(work))
}

fn join<T>(handle: ScopedJoinHandle<'_, T>) -> T {
    handle.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

pub(crate) fn with_deep_stack<T: Send>(work: impl Fn() -> T + Sync) -> T {
    thread::scope(|scope| join(spawn(scope, &work)))
}

/// Maps on every core, and keeps the order.
pub(crate) fn parallel_map<T: Sync, U: Send>(items: &[T], map: impl Fn(&T) -> U + Sync) -> Vec<U> {
    let next = AtomicUsize::new(0);
    let work = || {
        let positions = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        positions.map_while(|position| Some((position, map(items.get(position)?)))).collect::<Vec<_>>()
    };
    let count = thread::available_parallelism().map_or(1, usize::from).min(items.len());
    let mut results: Vec<_> = thread::scope(|scope| {
        let workers: Vec<_> = (0..count).map(|_| spawn(scope, work)).collect();
        workers.into_iter().flat_map(join).collect()
    });
    results.sort_by_key(|(position, _)| *position);
    results.into_iter().map(|(_, result)| result).collect()
}
