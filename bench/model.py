"""The model's speed in Chromium. `pages/model.py` does the timing."""

import json
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import Page, Playwright

from bench.browser import new_profile
from bench.server import Server
from bench.startup import PAGES, READY
from bench.table import RATIOS, Row

RUN = """(request) => new Promise((resolve, reject) => {
  worker.onmessage = ({ data }) => data.error ? reject(data.error) : resolve(data.result);
  worker.postMessage(request);
})"""


def measure(playwright: Playwright, server: Server, runs: int) -> list[object]:
    with new_profile(playwright) as context:
        times = json.loads(in_python(context.new_page(), server)(f"measure({runs})"))
    return [RATIOS, *(Row(title, "ms", **found) for title, found in times.items())]


def in_python(page: Page, server: Server) -> Callable[[str], str]:
    """Starts the baseline's Python with the core and `pages/model.py`; returns a way to call it."""
    wheel = next(url for url in server.files if "textcond_core" in url)
    page.goto(server.url + PAGES["baseline"])
    page.evaluate(READY)

    def run(code: str) -> str:
        return str(page.evaluate(RUN, {"wheel": server.url + wheel, "code": code}))

    run((Path(__file__).parent / "pages" / "model.py").read_text(encoding="utf-8"))
    return run
