//! What to compile, and how.

use std::path::PathBuf;

use fauve_infer::Exchange;
use fauve_ir::Class;
use fauve_optimize::{Offload, Target};
use fauve_spec::Specification;
use fauve_syntax::Dialect;

use crate::Variant;

#[derive(Clone, Debug, Default)]
pub struct Options {
    pub target: Target,
    pub offload: Offload,
    /// Forbids reordered reductions, fused multiply-add and vector versions of `exp` and its kin.
    pub strict: bool,
    /// Drops index and size checks.
    pub unchecked: bool,
    /// Lets every `sqrt`, `log` and power of a real number give a complex one.
    pub complex: bool,
    pub numerics: Numerics,
    pub dialect: Dialect,
    /// Searched for functions after the file's own folder and the current one.
    pub path: Vec<PathBuf>,
    /// The folder of the MATLAB that a MEX file is for. Without one, it is for Octave.
    pub matlab: Option<PathBuf>,
    pub exchange: Exchange,
    pub variant: Variant,
    /// For a library that has only static and stack storage.
    pub no_heap: bool,
    /// Has the stages note what `explain` needs, which sets it.
    pub remarks: bool,
    /// The text of the file to start from, which then need not exist.
    pub code: Option<String>,
    /// Makes the code an entry of a `Session`, which sets it.
    pub is_entry: bool,
    pub workers: Workers,
}

/// Why a program has workers, over which it spreads each outermost `parfor`. With no reason it has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Workers {
    /// It is linked with MPI, and each rank is one.
    pub on_ranks: bool,
    /// Each device of the machine has one.
    pub on_devices: bool,
    /// It can keep a checkpoint, as it can for the other reasons too.
    pub for_checkpoint: bool,
}

impl Options {
    pub(crate) fn sweeps(&self) -> Option<fauve_infer::Sweeps> {
        let Workers { on_ranks: over_ranks, on_devices: over_devices, .. } = self.workers;
        let sweeps = fauve_infer::Sweeps { over_ranks, over_devices, keeps_order: self.strict };
        (self.workers != Workers::default()).then_some(sweeps)
    }

    /// Exported C does without the services where it can.
    pub(crate) fn for_purpose(&self, purpose: Purpose) -> Options {
        let is_plain = purpose == Purpose::Export && self.numerics == Numerics::Services;
        Options { numerics: if is_plain { Numerics::Portable } else { self.numerics }, ..self.clone() }
    }

    /// What the library may ask `__provided__` about.
    pub(crate) fn provided(&self, purpose: Purpose, specification: &Specification) -> Vec<&'static str> {
        // The services compute in double, so a run would not show the error that another real type brings.
        let is_narrow = specification.real.is_some_and(|real| real != Class::Double);
        let numerics = if is_narrow { Numerics::Portable } else { self.numerics };
        let mut groups = [numerics.provides(), purpose.provides()].concat();
        groups.extend(self.target.is_gpu().then_some("device"));
        groups.extend(self.no_heap.then_some("no_heap"));
        groups.extend(specification.working_format().map(|_| "fixed_point"));
        groups
    }
}

/// Who factorises matrices and computes Fourier transforms.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Numerics {
    /// The Rust services that fauve carries.
    #[default]
    Services,
    /// The library's MATLAB versions, which compile to plain C.
    Portable,
    /// The system's BLAS and LAPACK, and the portable versions of what they lack.
    Blas,
}

impl Numerics {
    /// What the library may ask `__provided__` about.
    pub(crate) fn provides(self) -> &'static [&'static str] {
        match self {
            Self::Services => &["factors", "services"],
            Self::Portable => &[],
            Self::Blas => &["factors"],
        }
    }
}

/// What the compiled code is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// It runs at once, so an error in a branch that is never taken must not stop it.
    Run,
    /// It is kept and read, so every error is reported now, and functions stay functions.
    Keep,
    /// The same, as plain C that builds anywhere, and so cannot draw.
    Export,
}

impl Purpose {
    /// What the library may ask `__provided__` about.
    pub fn provides(self) -> &'static [&'static str] {
        if self == Self::Export { &[] } else { &["figures"] }
    }
}
