//! What the user asked of the optimiser.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Options {
    pub target: Target,
    /// Forbids reordered reductions, fused multiply-add and vector versions of `exp` and its kin.
    pub strict: bool,
    pub offload: Offload,
    /// Keeps the user's functions as functions wherever speed does not depend on inlining them.
    pub keep_functions: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Target {
    /// One thread, portable C99.
    #[default]
    C,
    /// Threads and SIMD.
    Cpu,
    OpenCl,
    Cuda,
}

impl Target {
    pub fn is_gpu(self) -> bool {
        matches!(self, Self::OpenCl | Self::Cuda)
    }
}

/// Where parallel work that the source does not mark runs, on a GPU target.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Offload {
    /// On the device where that pays.
    #[default]
    Auto,
    Always,
    Never,
}
