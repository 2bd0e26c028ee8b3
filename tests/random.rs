//! A short run of `tests/random`, which compares random programs with Octave.

use std::process::Command;

#[test]
fn random_programs_agree_with_octave() {
    let status = Command::new("python3")
        .arg(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/random/run"))
        .args(["--fauve", env!("CARGO_BIN_EXE_fauve"), "--count", "60", "--no-shrink"])
        .env("FAUVE_CACHE_DIR", env!("CARGO_TARGET_TMPDIR"))
        .env("CFLAGS", "-O0")
        .status()
        .unwrap();
    assert!(status.success());
}
