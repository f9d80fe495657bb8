"""Each widget on its own page, from a request to its finished result."""

import io
from contextlib import nullcontext, redirect_stdout
from statistics import median

from playwright.sync_api import Page, Playwright

from bench import inputs
from bench.browser import new_profile, slowed
from bench.native import timed
from bench.server import Server
from bench.table import header, line
from textcond.views import WIDGETS, view

REQUEST = """async (widget, params) => {
  const start = performance.now();
  widget.set(params);
  await new Promise((drawn) => setTimeout(drawn));
  if (params.code) widget.shadowRoot.querySelector(".run-bar .primary").click();
  await new Promise((ended) => {
    const watch = { hostUpdated: () => widget.state !== "busy" && ended(watch) };
    widget.addController(watch);
    widget.requestUpdate();
  }).then((watch) => widget.removeController(watch));
  widget.getBoundingClientRect(); // laying out is part of the answer
  const hasFailed = widget.dataset.state !== "live" || widget.run?.transcript.find("error");
  if (hasFailed) throw new Error(widget.shadowRoot.textContent);
  return performance.now() - start;
}"""


def measure(playwright: Playwright, server: Server, runs: int) -> list[object]:
    rows: list[object] = [header("Small", "Slowed", "Native", "Large", "Slowed", "Native")]
    repeats = 1 + runs // 4
    with new_profile(playwright) as context, context.new_page() as page:
        for name in WIDGETS:
            page.goto(f"{server.url}site/embed/{name}.html")
            page.wait_for_selector("[data-state=live]")
            _in_page(page, name, large=False, slowdown=1)  # fetches whatever data it needs
            cells = []
            for large in (False, True):
                cells += [
                    f"{median(_in_page(page, name, large, 1) for _ in range(repeats)):,.0f}",
                    f"{_in_page(page, name, large, slowdown=4):,.0f}",
                    _natively(name, large, runs),
                ]
            rows.append(line(f"`{name}`", *cells))
    return rows


def _in_page(page: Page, name: str, large: bool, slowdown: int) -> float:
    with slowed(slowdown) if slowdown > 1 else nullcontext():
        return float(page.locator(f"tc-{name}").evaluate(REQUEST, inputs.params(name, large)))


def _natively(name: str, large: bool, runs: int) -> str:
    def once() -> float:
        params = inputs.params(name, large)
        with redirect_stdout(io.StringIO()):
            if name == "playground":
                return timed(lambda: exec(params["code"], {}))
            return timed(lambda: view(name).result(params))

    return "" if name == "quiz" else f"{median(once() for _ in range(runs)):,.0f}"
