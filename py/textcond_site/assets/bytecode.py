"""Python as the browser gets it: compiled by Pyodide, and cut down to what the core imports."""

import json
import shutil
import tempfile
import zipfile
from collections.abc import Mapping
from pathlib import Path

from textcond_site.assets import node
from textcond_site.assets.downloads import NUMPY
from textcond_site.assets.stand_ins import STAND_INS
from textcond_site.assets.steps import HERE, cached, fingerprint, refresh, write
from textcond_site.runtime import BUILT, RUNTIME, compress

IN_PYODIDE = HERE / "in_pyodide"
STOCK_STDLIB = node.PYODIDE / "python_stdlib.zip"
IMPORTS = BUILT / ".imports.json"


def bundle(core_wheel: Path) -> None:
    key = fingerprint([STOCK_STDLIB, NUMPY.sha256, IN_PYODIDE / "compiler.py", repr(STAND_INS)])
    libraries = cached(f"bytecode-{key}", _compile_libraries)
    refresh(RUNTIME / "core", [key, core_wheel], lambda: _compile_core(core_wheel, libraries))
    refresh(RUNTIME / "numpy", [key, IMPORTS], lambda: _trim(libraries))
    wasm = node.PYODIDE / "pyodide.asm.wasm"
    refresh(RUNTIME / "wasm", [wasm], lambda: write(RUNTIME / "wasm", compress(wasm.read_bytes())))


def pack(files: Mapping[str, bytes]) -> bytes:
    """A line of JSON with each file's name and size, then the files. `boot.ts` unpacks it."""
    header = json.dumps([[name, len(data)] for name, data in files.items()])
    return b"".join([header.encode(), b"\n", *files.values()])


def _compile_libraries(folder: Path) -> None:
    """All of the standard library, under `stdlib`, and all of numpy, under `packages`."""
    print("Compiling Python's library and numpy for the browser", flush=True)
    for archive, name in ((STOCK_STDLIB, "stdlib"), (NUMPY.path(), "packages")):
        with zipfile.ZipFile(archive) as source:
            source.extractall(folder / name, [n for n in source.namelist() if "/tests/" not in n])
    for name, code in STAND_INS.items():
        write(folder / name, code.encode())
    _run("compile the libraries", "compiler.py", STOCK_STDLIB, sources=folder)
    shutil.make_archive(str(folder / "stdlib"), "zip", folder / "stdlib")  # for Pyodide in Node


def _compile_core(core_wheel: Path, libraries: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch, zipfile.ZipFile(core_wheel) as wheel:
        folder = Path(scratch)
        wheel.extractall(folder, [name for name in wheel.namelist() if name.endswith(".py")])
        write(folder / "textcond_bridge.py", (IN_PYODIDE / "textcond_bridge.py").read_bytes())
        stdlib, packages = libraries / "stdlib.zip", libraries / "packages"
        _run("import the core in Pyodide", "tracer.py", stdlib, sources=folder, packages=packages)
        files = _read(folder)
    write(IMPORTS, files.pop("imports.json"))
    write(RUNTIME / "core", compress(pack(files)))


def _trim(libraries: Path) -> None:
    imports = json.loads(IMPORTS.read_bytes())
    for output, part in (("stdlib", "stdlib"), ("numpy", "packages")):
        files = {name: (libraries / part / name).read_bytes() for name in imports[part]}
        write(RUNTIME / output, compress(pack(files)))


def _run(purpose: str, script: str, stdlib: Path, **mounts: Path) -> None:
    node.run_in_pyodide(purpose, IN_PYODIDE / script, stdlib, tools=IN_PYODIDE, **mounts)


def _read(folder: Path) -> dict[str, bytes]:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
