"""T5's size, speed and memory in Chromium."""

import json
import re
import shutil
import threading
from pathlib import Path

from playwright.sync_api import Playwright

from bench.browser import LOOPBACK_ONLY, new_profile
from bench.model import in_python
from bench.server import Server
from bench.table import header, line, summary
from bench.widgets import REQUEST
from textcond_site import site
from textcond_site.serve import Preview

PACK_BUDGET, TAB_BUDGET = 65, 700  # MB
LONGEST = "The old farmer drives a red tractor. " * 7  # 63 tokens


def measure(playwright: Playwright, server: Server, runs: int) -> list[object]:
    files = site.build(with_t5=True).output.files
    pack = {name: len(data) for name, data in files.items() if "t5-pack" in name}
    with Preview(files, port=0) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        passes, encoding = _speed(playwright, server, [host.url + name for name in pack], runs)
        peak, short, long = _translate(playwright, host.url)
        host.shutdown()
    return [
        header("Budget", "Measured"),
        line("The pack, gzipped", f"{PACK_BUDGET} MB", f"{sum(pack.values()) / 1e6:.2f} MB"),
        line("Encoding 12 tokens", f"5 denoiser passes: {summary(passes)}", summary(encoding)),
        line("`translation`, 1 and 63 tokens", "", f"{short:,.0f} ms and {long:,.0f} ms"),
        line("The tab's peak memory", f"{TAB_BUDGET} MB", f"{peak:.0f} MB"),
    ]


def _speed(playwright: Playwright, server: Server, urls: list[str], runs: int) -> list[list[float]]:
    script = (Path(__file__).parent / "pages" / "t5.py").read_text(encoding="utf-8")
    with new_profile(playwright) as context:
        run = in_python(context.new_page(), server)
        times = json.loads(run(f"{script}\nmeasure({urls}, {runs})"))
    return [times["baseline"], times["ours"]]


def _translate(playwright: Playwright, url: str) -> tuple[float, float, float]:
    """The most megabytes that the lesson's tab held, and two translations' times. Linux only."""
    with playwright.chromium.launch(
        executable_path=shutil.which("chromium"), args=[LOOPBACK_ONLY]
    ) as browser:
        page = browser.new_page()
        page.set_default_timeout(120_000)
        page.goto(url)
        page.wait_for_selector("tc-studio[data-state=live]")
        widget = page.locator("tc-translation")
        widget.evaluate("(widget, sentence) => widget.set({ sentence })", "The tractor.")
        widget.get_by_role("button", name="Load T5").click()
        widget.locator("[data-french]", has_text="tracteur").wait_for()
        page.wait_for_selector("tc-translation[data-state=live]")
        short, long = (widget.evaluate(REQUEST, {"sentence": each}) for each in ("house", LONGEST))
        processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
        tabs = [each["id"] for each in processes["processInfo"] if each["type"] == "renderer"]
        statuses = "".join(Path(f"/proc/{tab}/status").read_text() for tab in tabs)
    return max(map(int, re.findall(r"VmHWM:\s*(\d+)", statuses))) * 1024 / 1e6, short, long
