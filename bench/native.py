"""Outside the browser: the Python API, the command line and the build."""

import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from statistics import median

from playwright.sync_api import Playwright

import textcond
from bench import inputs
from bench.server import Server
from bench.table import header, line
from textcond_site.stored import CACHE


def measure(_playwright: Playwright, _server: Server, runs: int) -> list[object]:
    with tempfile.TemporaryDirectory() as scratch:

        def command(*arguments: str) -> None:
            program = [sys.executable, "-m", "textcond_site", *arguments]
            subprocess.run(program, cwd=scratch, check=True, capture_output=True)

        def build_from_nothing() -> None:
            shutil.rmtree(CACHE)
            command("site")

        few, many = inputs.prompt(1), inputs.prompt(75)
        letters = inputs.prompt(40_000).replace(" ", "")
        work: dict[str, tuple[Callable[[], object], Callable[[], object]]] = {
            "`generate`, 1 and 75 tokens": (
                lambda: textcond.generate(few),
                lambda: textcond.generate(many),
            ),
            **{
                f"`tokenize` for {name}, one word of 10,000 and of 100,000 letters": (
                    partial(textcond.tokenize, letters[:10_000], name.lower()),
                    partial(textcond.tokenize, letters[:100_000], name.lower()),
                )
                for name in ("CLIP", "T5")
            },
            "`textcond draw`, 1 and 75 tokens": (
                lambda: command("draw", few),
                lambda: command("draw", many),
            ),
            "`textcond site`, with and without stored results": (
                lambda: command("site"),
                build_from_nothing,
            ),
        }
        rows = [
            line(title, *(f"{median(timed(job) for _ in range(runs)):,.0f} ms" for job in jobs))
            for title, jobs in work.items()
        ]
    return [header("Small", "Large"), *rows]


def timed(job: Callable[[], object]) -> float:
    start = time.perf_counter()
    job()
    return (time.perf_counter() - start) * 1000
