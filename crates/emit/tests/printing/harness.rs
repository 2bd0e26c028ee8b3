//! Prints IR text as C, and builds and runs it with every warning and sanitizer on.

use std::fs;
use std::process::Command;

use fauve_emit::{GeneratedFile, Options};

pub fn print(text: &str, threads: bool) -> Vec<GeneratedFile> {
    let mut module = fauve_ir::parse(text).unwrap();
    fauve_ir::verify(&module).unwrap();
    fauve_optimize::make_ownership_explicit(&mut module);
    fauve_ir::verify(&module).unwrap();
    fauve_emit::emit(&module, &Options { name: "sample".into(), threads, ..Options::default() })
}

pub struct Outcome {
    pub stdout: String,
    pub stderr: String,
}

/// Fails if the program leaks.
pub fn run(files: &[GeneratedFile]) -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    let runtime = fauve_runtime::files_for(files.iter().map(|file| file.text.as_str()));
    let own = files.iter().map(|file| (file.name.as_str(), file.text.as_str()));
    let mut compiler = Command::new("cc");
    compiler.current_dir(&folder).args(["-std=c99", "-Wall", "-Wextra", "-pedantic", "-Werror", "-fopenmp"]);
    compiler.args(["-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-o", "program"]);
    for (name, text) in own.chain(runtime.iter().map(|file| (file.path, file.text))) {
        fs::write(folder.path().join(name), text).unwrap();
        compiler.args(name.ends_with(".c").then_some(name));
    }
    let built = compiler.arg("-lm").output().unwrap();
    assert!(built.status.success(), "{}", String::from_utf8_lossy(&built.stderr));

    let mut program = Command::new(folder.path().join("program"));
    let output = program
        .current_dir(&folder)
        .env("FAUVE_PROFILE", "profile")
        .env("OMP_NUM_THREADS", "4")
        .output()
        .unwrap();
    let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    let profile = fs::read_to_string(folder.path().join("profile")).expect(&stderr);
    assert!(profile.contains("\"leaked_bytes\": 0,") && !stderr.contains("Sanitizer"), "{profile}{stderr}");
    Outcome { stdout, stderr }
}

/// A view of a text, as IR.
pub fn text(characters: &str) -> String {
    let units: Vec<String> = characters.bytes().map(|unit| unit.to_string()).collect();
    format!("char table({}):char[] [1, {}]", units.join(", "), units.len())
}
