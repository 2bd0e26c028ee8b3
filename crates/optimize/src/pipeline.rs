//! The list of passes, in order.

use fauve_ir::Module;
use fauve_source::Diagnostic;

use crate::fuse::Reach;
use crate::{Options, Target, fuse, lower, nests, parallel, scalar, spread, waves};

type Run = fn(&mut Module, &Options, &mut Vec<Diagnostic>);

#[derive(Clone, Copy)]
pub struct Pass {
    pub name: &'static str,
    pub run: Run,
    /// Whether there is no program without it, or another one.
    pub is_needed: bool,
    pub suits_small_machines: bool,
}

impl Pass {
    pub const fn new(name: &'static str, run: Run) -> Pass {
        Pass { name, run, is_needed: false, suits_small_machines: true }
    }

    pub const fn needed(name: &'static str, run: Run) -> Pass {
        Pass { is_needed: true, ..Pass::new(name, run) }
    }

    /// One that calls the runtime, or spends memory and code on caches, vector units and threads.
    const fn for_caches(name: &'static str, run: Run) -> Pass {
        Pass { suits_small_machines: false, ..Pass::new(name, run) }
    }
}

const SIMPLIFY: Pass = Pass::new("simplify", |module, _, _| scalar::simplify::simplify(module));
const DEAD: Pass = Pass::needed("dead", |module, _, _| scalar::dead::remove_dead_code(module));
const INLINE: Pass = Pass::new("inline", |module, options, _| scalar::inline::inline_calls(module, options));
const ARGUMENTS: Pass = Pass::new("arguments", |module, _, _| scalar::arguments::propagate_arguments(module));
const RESULTS: Pass = Pass::new("results", |module, _, _| scalar::results::propagate_results(module));
const EXTENTS: Pass = Pass::new("extents", |module, _, _| scalar::extents::settle_extents(module));
const NARROW: Pass = Pass::new("narrow", |module, _, _| scalar::narrow::narrow_whole_doubles(module));
const INDUCTION: Pass = Pass::new("induction", |module, _, _| scalar::induction::replace_inductions(module));
const INVARIANTS: Pass =
    Pass::new("invariants", |module, _, _| scalar::invariants::hoist_invariants(module, true));
const ALL_INVARIANTS: Pass =
    Pass::new("invariants", |module, _, _| scalar::invariants::hoist_invariants(module, false));
const UNROLL: Pass = Pass::for_caches("unroll", |module, _, _| scalar::unroll::unroll_tiny_loops(module));
const CHECKS: Pass = Pass::new("checks", |module, options, _| scalar::checks::hoist_checks(module, options));
const STRENGTH: Pass =
    Pass::new("strength", |module, options, _| scalar::strength::reduce_strength(module, options));

const SPECULATE: Pass = Pass::new("speculate", |module, _, _| scalar::speculate::speculate_loads(module));
const SPLIT: Pass = Pass::new("split", |module, _, _| scalar::split::split_carried_values(module));
const REPEATS: Pass = Pass::new("repeats", |module, _, _| scalar::repeats::drop_repeated_loops(module));

const SUBSCRIPT_ARRAYS: Pass = Pass::for_caches("subscript-arrays", |module, _, _| {
    scalar::subscript_arrays::keep_subscript_arrays(module)
});
const GATHERS: Pass = Pass::for_caches("gathers", |module, _, _| scalar::gathers::lighten_gathers(module));
const EXTREMES: Pass = Pass::for_caches("extremes", |module, _, _| scalar::extremes::chain_extremes(module));

const OPEN: Pass = Pass::new("open", |module, _, _| lower::open_up(module));
const FUSE: Pass = Pass::new("fuse", |module, _, _| fuse::fuse(module, Reach::Elements));
const ROWS: Pass = Pass::for_caches("rows", |module, options, _| {
    fuse::fuse(module, if options.target.is_gpu() { Reach::Rows } else { Reach::CachedRows })
});
const FILLS: Pass = Pass::new("fills", |module, _, _| lower::drop_overwritten_fills(module));
const PRODUCTS: Pass =
    Pass::for_caches("products", |module, options, _| nests::recognize_products(module, options));
const LOWER: Pass = Pass::needed("lower", |module, options, _| lower::lower(module, options));
const UNFLATTEN: Pass = Pass::new("unflatten", |module, _, _| nests::unflatten(module));
const REMARKS: Pass = Pass::needed("remarks", |module, _, _| parallel::drop_remarks(module));
const STREAMS: Pass = Pass::new("streams", |module, _, _| crate::sweeps::split_streams(module));
const WORKERS: Pass =
    Pass::new("workers", |module, options, _| crate::sweeps::outline_workers(module, options));
const PARALLEL: Pass = Pass::needed("parallel", parallel::parallelize);
const PROMOTE: Pass = Pass::new("promote", |module, _, _| nests::promote_elements(module));
const ESCAPES: Pass = Pass::for_caches("escapes", |module, _, _| nests::promote_search_results(module));
const TALLIES: Pass = Pass::for_caches("tallies", |module, _, _| nests::share_tally_passes(module));
const INTERCHANGE: Pass =
    Pass::for_caches("interchange", |module, options, _| parallel::interchange_loops(module, options));
const TIME_BLOCKS: Pass =
    Pass::for_caches("time-blocks", |module, options, _| waves::block_time_steps(module, options));
const OVERWRITE: Pass =
    Pass::for_caches("overwrite", |module, options, _| nests::spare_overwritten_copies(module, options));
const WORDS: Pass = Pass::for_caches("words", |module, _, _| nests::pack_bytes(module));
const BYTE_RUNS: Pass = Pass::new("byte-runs", |module, _, _| nests::load_byte_runs(module));
const BREAKS: Pass = Pass::for_caches("breaks", |module, _, _| spread::expose_breaks(module));
const DRAWS: Pass = Pass::needed("draws", |module, options, _| parallel::count_draws(module, options));
const BARRIERS: Pass =
    Pass::needed("barriers", |module, _, diagnostics| spread::split_at_barriers(module, diagnostics));
const EDGES: Pass = Pass::for_caches("edges", |module, _, _| nests::peel_edges(module));
const WINDOWS: Pass = Pass::for_caches("windows", |module, _, _| nests::peel_windows(module));
const TILES: Pass = Pass::for_caches("tiles", |module, _, _| nests::tile_transpositions(module));
const PREFETCH: Pass = Pass::for_caches("prefetch", |module, _, _| nests::prefetch_runs(module));
const COLUMNS: Pass = Pass::for_caches("columns", |module, _, _| {
    lower::open_products_of_columns(module);
    nests::merge_column_sweeps(module)
});
const ALIGNMENT: Pass = Pass::for_caches("alignment", |module, _, _| nests::align_stencils(module));
const LANES: Pass = Pass::for_caches("lanes", |module, _, _| scalar::lanes::narrow_lanes(module));
const RECORDS: Pass = Pass::for_caches("records", |module, _, _| nests::skip_runs_without_records(module));
const PIVOTS: Pass =
    Pass::for_caches("pivots", |module, options, _| parallel::split_at_pivots(module, options));
const SCRATCH: Pass =
    Pass::for_caches("scratch", |module, options, _| parallel::privatize_scratch(module, options));
const STRIPS: Pass =
    Pass::for_caches("strips", |module, options, _| spread::vectorize_outer_loops(module, options));
const CALL_PRODUCTS: Pass = Pass::needed("call-products", |module, _, _| lower::call_products(module));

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
    passes.extend([CHECKS, DEAD, SIMPLIFY, DEAD, INVARIANTS, FUSE, PRODUCTS, DEAD, ROWS]);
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
    passes.extend([TALLIES, PROMOTE, SPLIT, SPECULATE, SIMPLIFY, DEAD, SCRATCH, DEAD, PARALLEL]);
    // A GPU target makes its kernels from the loops as they are now, and runs these on those that remain.
    if !options.target.is_gpu() {
        passes.extend(host_passes());
    }
    passes.extend(if options.target.is_gpu() { vec![STRENGTH, DEAD] } else { last_host_passes() });
    passes
}

/// The passes that suit single operations to the host.
pub fn last_host_passes() -> Vec<Pass> {
    let strength = Pass::new("strength", |module, options, _| {
        scalar::strength::reduce_strength(module, &Options { target: Target::Cpu, ..*options })
    });
    // Nothing uses what the last adds, so dead code must be gone by then.
    vec![
        strength,
        DEAD,
        GATHERS,
        EXTREMES,
        RECORDS,
        LANES,
        ALIGNMENT,
        DEAD,
        WORDS,
        BYTE_RUNS,
        ALL_INVARIANTS,
        DEAD,
        PREFETCH,
    ]
}

/// The passes from a region of C to its parallel loops.
pub fn region_passes() -> Vec<Pass> {
    let judge = Pass::needed("parallel", |module, _, diagnostics| {
        diagnostics.extend(parallel::parallelize_region(module))
    });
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
        PIVOTS,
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
