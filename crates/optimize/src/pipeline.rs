//! The list of passes, in order.

use fauve_ir::Module;
use fauve_source::Diagnostic;

use crate::{Options, fuse, lower, nests, parallel, scalar, spread, waves};

#[derive(Clone, Copy)]
pub struct Pass {
    pub name: &'static str,
    pub run: fn(&mut Module, &Options, &mut Vec<Diagnostic>),
}

impl Pass {
    /// Whether there is no program without it, or another one.
    pub fn is_needed(&self) -> bool {
        ["remarks", "dead", "draws", "lower", "parallel", "barriers", "call-products", "offload", "residency"]
            .contains(&self.name)
    }
}

const SIMPLIFY: Pass = Pass { name: "simplify", run: |module, _, _| scalar::simplify::simplify(module) };
const DEAD: Pass = Pass { name: "dead", run: |module, _, _| scalar::dead::remove_dead_code(module) };
const INLINE: Pass =
    Pass { name: "inline", run: |module, options, _| scalar::inline::inline_calls(module, options) };
const ARGUMENTS: Pass =
    Pass { name: "arguments", run: |module, _, _| scalar::arguments::propagate_arguments(module) };
const RESULTS: Pass =
    Pass { name: "results", run: |module, _, _| scalar::results::propagate_results(module) };
const EXTENTS: Pass = Pass { name: "extents", run: |module, _, _| scalar::extents::settle_extents(module) };
const NARROW: Pass =
    Pass { name: "narrow", run: |module, _, _| scalar::narrow::narrow_whole_doubles(module) };
const INDUCTION: Pass =
    Pass { name: "induction", run: |module, _, _| scalar::induction::replace_inductions(module) };
const INVARIANTS: Pass =
    Pass { name: "invariants", run: |module, _, _| scalar::invariants::hoist_invariants(module, true) };
const ALL_INVARIANTS: Pass =
    Pass { name: "invariants", run: |module, _, _| scalar::invariants::hoist_invariants(module, false) };
const UNROLL: Pass = Pass { name: "unroll", run: |module, _, _| scalar::unroll::unroll_tiny_loops(module) };
const CHECKS: Pass =
    Pass { name: "checks", run: |module, options, _| scalar::checks::hoist_checks(module, options) };
const STRENGTH: Pass =
    Pass { name: "strength", run: |module, options, _| scalar::strength::reduce_strength(module, options) };

const SPECULATE: Pass =
    Pass { name: "speculate", run: |module, _, _| scalar::speculate::speculate_loads(module) };
const SPLIT: Pass = Pass { name: "split", run: |module, _, _| scalar::split::split_carried_values(module) };
const REPEATS: Pass =
    Pass { name: "repeats", run: |module, _, _| scalar::repeats::drop_repeated_loops(module) };

const SUBSCRIPT_ARRAYS: Pass = Pass {
    name: "subscript-arrays",
    run: |module, _, _| scalar::subscript_arrays::keep_subscript_arrays(module),
};
const GATHERS: Pass = Pass { name: "gathers", run: |module, _, _| scalar::gathers::lighten_gathers(module) };
const EXTREMES: Pass =
    Pass { name: "extremes", run: |module, _, _| scalar::extremes::chain_extremes(module) };

const OPEN: Pass = Pass { name: "open", run: |module, _, _| lower::open_up(module) };
const FUSE: Pass = Pass { name: "fuse", run: |module, _, _| fuse::fuse(module) };
const FILLS: Pass = Pass { name: "fills", run: |module, _, _| lower::drop_overwritten_fills(module) };
const PRODUCTS: Pass =
    Pass { name: "products", run: |module, options, _| nests::recognize_products(module, options) };
const LOWER: Pass = Pass { name: "lower", run: |module, options, _| lower::lower(module, options) };
const UNFLATTEN: Pass = Pass { name: "unflatten", run: |module, _, _| nests::unflatten(module) };
const REMARKS: Pass = Pass { name: "remarks", run: |module, _, _| parallel::drop_remarks(module) };
const STREAMS: Pass = Pass { name: "streams", run: |module, _, _| crate::sweeps::split_streams(module) };
const WORKERS: Pass =
    Pass { name: "workers", run: |module, options, _| crate::sweeps::outline_workers(module, options) };
const PARALLEL: Pass = Pass { name: "parallel", run: parallel::parallelize };
const PROMOTE: Pass = Pass { name: "promote", run: |module, _, _| nests::promote_elements(module) };
const ESCAPES: Pass = Pass { name: "escapes", run: |module, _, _| nests::promote_search_results(module) };
const INTERCHANGE: Pass =
    Pass { name: "interchange", run: |module, options, _| parallel::interchange_loops(module, options) };
const TIME_BLOCKS: Pass =
    Pass { name: "time-blocks", run: |module, options, _| waves::block_time_steps(module, options) };
const OVERWRITE: Pass =
    Pass { name: "overwrite", run: |module, _, _| nests::spare_overwritten_copies(module) };
const WORDS: Pass = Pass { name: "words", run: |module, _, _| nests::pack_bytes(module) };
const BYTE_RUNS: Pass = Pass { name: "byte-runs", run: |module, _, _| nests::load_byte_runs(module) };
const BREAKS: Pass = Pass { name: "breaks", run: |module, _, _| spread::expose_breaks(module) };
const DRAWS: Pass = Pass { name: "draws", run: |module, options, _| parallel::count_draws(module, options) };
const BARRIERS: Pass =
    Pass { name: "barriers", run: |module, _, diagnostics| spread::split_at_barriers(module, diagnostics) };
const EDGES: Pass = Pass { name: "edges", run: |module, _, _| nests::peel_edges(module) };
const WINDOWS: Pass = Pass { name: "windows", run: |module, _, _| nests::peel_windows(module) };
const TILES: Pass = Pass { name: "tiles", run: |module, _, _| nests::tile_transpositions(module) };
const PREFETCH: Pass = Pass { name: "prefetch", run: |module, _, _| nests::prefetch_runs(module) };
const COLUMNS: Pass = Pass {
    name: "columns",
    run: |module, _, _| {
        lower::open_products_of_columns(module);
        nests::merge_column_sweeps(module)
    },
};
const STRIPS: Pass = Pass { name: "strips", run: |module, _, _| spread::vectorize_outer_loops(module) };
const CALL_PRODUCTS: Pass = Pass { name: "call-products", run: |module, _, _| lower::call_products(module) };

/// The passes from inference's output to loops, before offloading and ownership.
pub fn passes(options: &Options) -> Vec<Pass> {
    // Random streams come before inlining, so that no number depends on what is inlined.
    let mut passes = vec![REMARKS, STREAMS, WORKERS];
    // Inlining goes by size, so the leftovers of inference go first.
    passes.extend([
        REPEATS, DEAD, INLINE, DEAD, DRAWS, EXTENTS, RESULTS, ARGUMENTS, SIMPLIFY, NARROW, EXTENTS,
        INVARIANTS, INDUCTION,
    ]);
    // Before any loop is copied, which would give its operands a second reader.
    passes.extend([OPEN, DEAD, FUSE]);
    // The passes on nests need loops that have lost their checks and their growth.
    passes.extend([CHECKS, DEAD, SIMPLIFY, DEAD, INVARIANTS, FUSE, PRODUCTS]);
    if !options.target.is_gpu() {
        passes.push(SUBSCRIPT_ARRAYS);
    }
    passes.extend([DEAD, FILLS]);
    passes.extend([REPEATS, LOWER, UNFLATTEN, DEAD, UNROLL, INVARIANTS]);
    // Again, for lowered loops and for inner loops whose subscripts come from data.
    passes.extend([CHECKS, DEAD]);
    if !options.target.is_gpu() {
        passes.push(ESCAPES);
    }
    passes.extend([PROMOTE, SPLIT, SPECULATE, SIMPLIFY, DEAD, PARALLEL]);
    // A GPU target makes its kernels from the loops as they are now, and runs these on those that remain.
    if !options.target.is_gpu() {
        passes.extend(host_passes());
    }
    passes.push(STRENGTH);
    if !options.target.is_gpu() {
        passes.extend([DEAD, GATHERS, EXTREMES, WORDS, BYTE_RUNS, ALL_INVARIANTS]);
    }
    passes.push(DEAD);
    // Nothing uses what it adds, so dead code must be gone by now.
    if !options.target.is_gpu() {
        passes.push(PREFETCH);
    }
    passes
}

/// The passes from a region of C to its parallel loops.
pub fn region_passes() -> Vec<Pass> {
    let judge = Pass {
        name: "parallel",
        run: |module, _, diagnostics| diagnostics.extend(parallel::parallelize_region(module)),
    };
    vec![DEAD, SIMPLIFY, DEAD, UNROLL, INVARIANTS, PROMOTE, SIMPLIFY, DEAD, judge]
}

/// The passes that shape loops for the host's caches, vectors and threads.
pub fn host_passes() -> Vec<Pass> {
    vec![
        INTERCHANGE,
        BREAKS,
        DEAD,
        INVARIANTS,
        TIME_BLOCKS,
        OVERWRITE,
        BARRIERS,
        COLUMNS,
        WINDOWS,
        STRIPS,
        TILES,
        EDGES,
        CALL_PRODUCTS,
        SIMPLIFY,
        DEAD,
        ALL_INVARIANTS,
    ]
}
