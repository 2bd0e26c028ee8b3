//! The static library of `fauve-services`, so that a lone `fauve` binary can link programs against it.

pub const FILE_NAME: &str = "libfauve_services.a";
pub static BYTES: &[u8] = include_bytes!(env!("FAUVE_ARCHIVE"));
/// Tells this build of the library from any other.
pub const DIGEST: &str = env!("FAUVE_ARCHIVE_DIGEST");
