"""Where a start's time goes, from the marks that `widgets/runtime` leaves."""

from itertools import pairwise
from statistics import median

from playwright.sync_api import Page

from bench.table import header, line

# Each phase, by the mark that ends it.
PHASES = {
    "python-asked": "The page loads, and its script runs",
    "script": "The worker's script arrives and is parsed, as the widget is first drawn",
    "wasm": "The WebAssembly is unpacked and compiled, as Pyodide's script sets up",
    "python": "The WebAssembly is linked, and Python boots",
    "numpy": "numpy is imported",
    "python-ready": "The core is imported",
}
MARKS = """() => Object.fromEntries(performance.getEntriesByType("mark").map(
  (mark) => [mark.name, performance.timeOrigin + mark.startTime],
))"""


def marks(page: Page) -> dict[str, float]:
    """The page's and its worker's, in milliseconds from navigation."""
    origin = page.evaluate("performance.timeOrigin")
    found = page.evaluate(MARKS) | page.workers[0].evaluate(MARKS)
    return {name: time - origin for name, time in found.items()}


def table(visits: list[dict[str, float]]) -> list[str]:
    ends = [0, *(round(median(visit[mark] for visit in visits)) for mark in PHASES)]
    spans = zip(PHASES.values(), pairwise(ends), strict=True)
    rows = (line(title, f"{end - start} ms", f"{end} ms") for title, (start, end) in spans)
    return [header("Takes", "Ends at"), *rows]
