"""Builds this package for pip, with make and a C compiler. It needs nothing from the network."""

from __future__ import annotations

import base64
import hashlib
import os
import shutil
import subprocess
import sys
import sysconfig
import tarfile
import tempfile
import zipfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
METADATA = (HERE / "PKG-INFO").read_text()
FIELDS = dict(line.split(": ", 1) for line in METADATA.splitlines())
STEM = f"{FIELDS['Name']}-{FIELDS['Version']}"


def compiled_module() -> bytes:
    """It is built in a copy, so that no object file outlives the Python that it was meant for."""
    include = sysconfig.get_paths()["include"]
    if not shutil.which("make") or not Path(include, "Python.h").exists():
        sys.exit("This package needs make, and Python's headers. On Debian and Ubuntu: apt install make python3-dev")
    with tempfile.TemporaryDirectory() as scratch:
        folder = shutil.copytree(HERE, Path(scratch, "source"), ignore=shutil.ignore_patterns("*.o", "*.so"))
        subprocess.run(["make", "-s", f"-j{os.cpu_count() or 1}", f'CPPFLAGS=-I"{include}"'], cwd=folder, check=True)
        return (folder / "_compiled.so").read_bytes()


def record_line(name: str, content: bytes) -> str:
    digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=").decode()
    return f"{name},sha256={digest},{len(content)}\n"


def build_wheel(wheel_directory: str, config_settings: object = None, metadata_directory: object = None) -> str:
    python = f"cp{sys.version_info.major}{sys.version_info.minor}"
    tag = f"{python}-{python}{sys.abiflags}-{sysconfig.get_platform().replace('-', '_').replace('.', '_')}"
    package, info = next((HERE / "src").iterdir()), f"{STEM}.dist-info"
    files = {f"{package.name}/{path.name}": path.read_bytes() for path in sorted(package.iterdir()) if path.is_file()}
    files[f"{package.name}/_compiled{sysconfig.get_config_var('EXT_SUFFIX')}"] = compiled_module()
    files[f"{info}/METADATA"] = METADATA.encode()
    files[f"{info}/WHEEL"] = f"Wheel-Version: 1.0\nGenerator: fauve\nRoot-Is-Purelib: false\nTag: {tag}\n".encode()
    record = "".join(record_line(name, content) for name, content in files.items())
    files[f"{info}/RECORD"] = f"{record}{info}/RECORD,,\n".encode()
    with zipfile.ZipFile(Path(wheel_directory, f"{STEM}-{tag}.whl"), "w", zipfile.ZIP_DEFLATED) as wheel:
        for name, content in files.items():
            wheel.writestr(name, content)
    return f"{STEM}-{tag}.whl"


def build_sdist(sdist_directory: str, config_settings: object = None) -> str:
    names = [line.split("  ", 1)[1] for line in (HERE / ".fauve-files").read_text().splitlines()]
    with tarfile.open(Path(sdist_directory, f"{STEM}.tar.gz"), "w:gz") as archive:
        for name in [*names, ".fauve-files"]:
            archive.add(HERE / name, f"{STEM}/{name}")
    return f"{STEM}.tar.gz"
