"""The JavaScript: the views' types, the widgets, the other entry points and the worker."""

import json
from pathlib import Path

from textcond_site import typescript
from textcond_site.assets import node
from textcond_site.assets.steps import WIDGETS, refresh, write
from textcond_site.runtime import BUILT, RUNTIME, compress


def bundle() -> None:
    write(WIDGETS / "generated" / "views.ts", typescript.declarations().encode())
    settings = [node.LOCK, WIDGETS / "tsconfig.json", *_sources(WIDGETS / "tools")]
    refresh(BUILT / "widgets.js", [*settings, *_sources(WIDGETS)], _bundle_pages)
    refresh(RUNTIME / "worker", [*settings, *_sources(WIDGETS / "runtime")], _bundle_worker)


def _sources(folder: Path) -> list[Path]:
    found = []
    for path in sorted(folder.iterdir()):
        if path != node.MODULES and not path.name.startswith("."):
            found += _sources(path) if path.is_dir() else [path]
    return found


def _bundle_pages() -> None:
    entries = {path.stem: path for path in (WIDGETS / "entries").glob("*.ts")}
    scripts = esbuild({"widgets": WIDGETS / "main.ts", **entries})
    for name, script in scripts.items():
        write(BUILT / name, script.encode())
    for path in BUILT.glob("*.js"):
        if path.name not in scripts:
            path.unlink()


def _bundle_worker() -> None:
    scripts = esbuild({"worker": WIDGETS / "runtime" / "worker.ts"})
    write(RUNTIME / "worker", compress(scripts["worker.js"].encode()))


def esbuild(entries: dict[str, Path]) -> dict[str, str]:
    """Each entry point as one classic script, by its file name."""
    output = node.run_tool("bundle the scripts", "bundle.js", json.dumps(entries, default=str))
    return dict(json.loads(output))
