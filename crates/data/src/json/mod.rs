//! `jsondecode` and `jsonencode`. The parser is our own, as MATLAB's JSON has `NaN` and `Infinity`.

mod decode;
mod encode;

pub use decode::decode;
pub use encode::encode;
