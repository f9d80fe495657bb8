"""Firefox and WebKit run the lesson. A script in the page operates it and reports to the server,
so that no driver is needed."""

import glob
import json
import queue
import shutil
import subprocess

import psutil
import pytest

import textcond
from textcond_site.serve import Preview

pytestmark = pytest.mark.full

PROMPT = "a yellow fish at night"
READER = """<script type="module">
const report = (what) => fetch("report/" + encodeURIComponent(JSON.stringify(what)));
addEventListener("error", ({ message }) => report({ error: message }));
async function live(widget) {
    widget.scrollIntoView();
    do await new Promise((done) => setTimeout(done, 100)); while (!/live|error/.test(widget.dataset.state));
    if (widget.dataset.state === "error") report({ error: widget.shadowRoot.textContent });
    return widget.shadowRoot;
}
const studio = await live(document.querySelector("tc-studio"));
studio.querySelector("textarea").value = "PROMPT";
studio.querySelector("textarea").dispatchEvent(new Event("input"));
studio.querySelector("button.primary").click();
const { src } = (await live(studio.host)).querySelector(".frame img");
const shares = (await live(document.querySelector("tc-calculator"))).querySelectorAll("[data-share]");
report({ src, seed: studio.host.params.seed, shares: [...shares].map((cell) => +cell.textContent) });
</script>""".replace("PROMPT", PROMPT)


class Reporting(dict):
    """The site's files. A request under report/ is kept for the test."""

    def __init__(self, files):
        super().__init__(files)
        self.reports = queue.Queue()

    def get(self, name, default=None):
        if name.startswith("report/"):
            self.reports.put(json.loads(name.removeprefix("report/")))
        return super().get(name, default)


def firefox(profile):
    (profile / "user.js").write_text('user_pref("network.dns.disabled", true);')  # loopback alone
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    return program and [program, "--headless", "--no-remote", "--profile", profile]


def webkit(profile):
    programs = glob.glob("/usr/lib/*/webkit2gtk-4.*/MiniBrowser")  # noqa: PTH207
    return programs and shutil.which("xvfb-run") and ["xvfb-run", "--auto-servernum", programs[0]]


@pytest.mark.parametrize("browser_command", [firefox, webkit])
def test_the_lesson_runs_and_draws(site, serving, tmp_path, browser_command, same_pictures):
    command = browser_command(tmp_path)
    if not command:
        pytest.skip(f"{browser_command.__name__} is not installed")
    files = Reporting(site.output.files)
    files["index.html"] += READER.encode()
    with serving(Preview(files, port=0)) as server:
        started = psutil.Popen([*command, server.url], stderr=subprocess.DEVNULL)
        try:
            report = files.reports.get(timeout=240)
        finally:
            for process in [*started.children(recursive=True), started]:
                process.terminate()
    assert "error" not in report
    assert report["shares"] == [0.0737, 0.7281, 0.1982]
    same_pictures([report["src"]], [textcond.generate(PROMPT, report["seed"]).picture])
