//! Builds `fauve-services` with a cargo of its own, as stable Cargo cannot depend on a static library.
//!
//! That cargo has one folder and one profile, so that dev, release, test and clippy builds share its work.
//!
//! A published crate has no workspace around it. So `sources` has links to the services' crates, which
//! `cargo package` replaces with copies, and a workspace is laid out from those.

mod laid_out;

use std::hash::{DefaultHasher, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

fn main() {
    // OUT_DIR is TARGET/PROFILE/build/PACKAGE/out.
    let out = PathBuf::from(variable("OUT_DIR"));
    let here = PathBuf::from(variable("CARGO_MANIFEST_DIR"));
    let is_packaged = !here.join("../services/Cargo.toml").exists();
    let workspace = match is_packaged {
        true => {
            laid_out::workspace(&here.join("sources"), &out.join("workspace")).expect("OUT_DIR is writable")
        }
        false => here.join("../.."),
    };
    let folder = out.ancestors().nth(4).unwrap_or(&out).join("services");
    let target = variable("TARGET");
    let status = Command::new(variable("CARGO"))
        .current_dir(&workspace)
        .args(["build", "--package", "fauve-services", "--profile", "services", "--target", &target])
        .env("CARGO_TARGET_DIR", &folder)
        .env("CARGO_BUILD_BUILD_DIR", &folder)
        // Neither clippy nor flags that are meant for fauve itself apply to it.
        .env_remove("RUSTC_WORKSPACE_WRAPPER")
        .env("CARGO_ENCODED_RUSTFLAGS", "")
        .status()
        .expect("cargo starts");
    assert!(status.success(), "the services did not build");

    let built = folder.join(target).join("services/libfauve_services.a");
    let archive = slimmed(&built, &out).unwrap_or(built.clone());
    let mut digest = DefaultHasher::new();
    digest.write(&fs::read(&archive).expect("cargo wrote the archive"));
    println!("cargo::rustc-env=FAUVE_ARCHIVE={}", archive.display());
    println!("cargo::rustc-env=FAUVE_ARCHIVE_DIGEST={:016x}", digest.finish());
    if is_packaged {
        return println!("cargo::rerun-if-changed=sources");
    }
    println!("cargo::rerun-if-changed={}", workspace.join("Cargo.lock").display());
    for source in sources(&built.with_extension("d")) {
        println!("cargo::rerun-if-changed={source}");
    }
}

/// Half of the archive is the standard library's bitcode and debugging information. Without objcopy, it stays.
fn slimmed(archive: &Path, out: &Path) -> Option<PathBuf> {
    let slim = out.join("slim.a");
    let removals = ["--strip-debug", "--remove-section=.llvmbc", "--remove-section=.llvmcmd"];
    let output = Command::new("objcopy").args(removals).args([archive, &slim]).output().ok()?;
    output.status.success().then_some(slim)
}

fn variable(name: &str) -> String {
    env::var(name).unwrap_or_else(|_| panic!("Cargo sets {name}"))
}

/// The files that a rule in make's syntax lists.
fn sources(rule: &Path) -> Vec<String> {
    let rule = fs::read_to_string(rule).expect("cargo lists the sources").replace("\\ ", "\0");
    rule.split_whitespace().skip(1).map(|path| path.replace('\0', " ")).collect()
}
