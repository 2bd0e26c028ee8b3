//! How programs get linear algebra and the other services that are written in Rust.

use crate::workspace::Workspace;

const ARCHIVE: &str = "out/fauve-runtime/libfauve_services.a";
const SOLVE: (&str, &str) =
    ("solve.m", "x = (eye(20) + 1) \\ (1:20)';\nfprintf('%g %g\\n', x(20), sum(real(fft(x))));\n");
const SOLVED: &str = "10 -180\n";

#[test]
fn an_executable_needs_neither_fauve_nor_its_folder() {
    let mut workspace = Workspace::with(&[SOLVE]);
    workspace.set("CFLAGS", "-O0");
    workspace.fauve("build solve.m --emit exe -o out").succeeds();
    assert!(workspace.path(ARCHIVE).exists());
    workspace.shell("mv out/solve . && rm -r out && env -i ./solve").prints(SOLVED);
}

#[test]
fn exported_linear_algebra_is_plain_c() {
    let workspace = Workspace::with(&[SOLVE]);
    workspace.fauve("build solve.m -o out").succeeds();
    assert!(!workspace.path(ARCHIVE).exists());
    workspace.shell("make -s -C out CFLAGS=-O0 && out/solve").prints(SOLVED);
}

#[test]
fn exported_code_gets_the_archive_for_what_has_no_portable_version() {
    let workspace = Workspace::with(&[("keep.m", "x = 7; save x.mat x; disp(exist('x.mat', 'file'))")]);
    workspace.fauve("build keep.m -o out").succeeds();
    workspace.shell("cmake -S out -B cmake -DCMAKE_BUILD_TYPE=None && cmake --build cmake").succeeds();
    workspace.shell("cmake/keep").prints("     2\n");
}

#[test]
fn exported_code_factorises_with_the_systems_lapack() {
    let case = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases/providers/factorisations");
    let workspace = Workspace::with(&[]);
    workspace.fauve(&format!("build '{case}/main.m' --blas -o out")).succeeds();
    assert!(!workspace.path(ARCHIVE).exists());
    workspace.shell("make -s -C out CFLAGS='-O0 -Wall -Wextra -Werror'").succeeds();
    workspace.shell("nm -u out/main | grep -c -e dgemm_ -e dgetrf_").prints("2\n");
    workspace.shell("out/main").prints(&workspace.read(&format!("{case}/expected.out")));
}
