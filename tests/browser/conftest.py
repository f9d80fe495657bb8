"""Chromium, on the built site under a sub-path. Console errors and outside requests fail a test."""

import base64
import gzip
import io
import shutil
import threading
from contextlib import ExitStack, contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import quote, unquote, urlencode, urljoin, urlsplit

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect, sync_playwright

from textcond.views import view
from textcond_site.assets.node import MODULES
from textcond_site.serve import Preview

SUB_PATH = "my course/lesson/"
FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
]
PATIENCE = 90_000  # ms; generous, since no test here is about speed
OTHER_BYTES = gzip.compress(bytes(10**7))[:-8]  # unpacks well, until it comes to the checksum
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
RUN_AXE = """async (runOnly) => {
    const options = { runOnly, iframes: false, rules: { "target-size": { enabled: true } } };
    const { violations } = await axe.run({ ...options, resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) => nodes.slice(0, 4).map(({ target }) => `${id}: ${target}`));
}"""

expect.set_options(timeout=PATIENCE)


class Host(Preview):
    def deploy(self, site):
        self.files = {SUB_PATH + name: data for name, data in site.output.files.items()}


class UnhelpfulHost(ThreadingHTTPServer):
    """Compresses nothing, names no encoding, and knows only the commonest types.

    One of `faults` strikes one request for its file. One of `lasting_faults` strikes them all.
    """

    def __init__(self, files, headers=None, name="127.0.0.1"):
        super().__init__(("127.0.0.1", 0), Unhelpful)
        self.files, self.requests = dict(files), []
        self.headers = {"Access-Control-Allow-Origin": "*"} if headers is None else headers
        self.faults, self.lasting_faults = {}, {}
        self.origin = f"http://{name}:{self.server_port}"
        self.url = f"{self.origin}/{quote(SUB_PATH)}"
        self.closing = threading.Event()

    def shutdown(self):
        self.closing.set()
        super().shutdown()


class Unhelpful(BaseHTTPRequestHandler):
    def do_GET(self):
        name = unquote(urlsplit(self.path).path).removeprefix(f"/{SUB_PATH}") or "index.html"
        self.server.requests.append(name)
        body, fault = self.server.files.get(name), self.server.faults.pop(name, None)
        fault = fault or self.server.lasting_faults.get(name)
        if body is None or fault == "missing":
            return self.send_error(404)
        body = {
            "bad copy": body[: len(body) // 2],
            "login page": b"<p>Please sign in",
            "other bytes": OTHER_BYTES + body[-8:],
            "does nothing": gzip.compress(b""),
            "gzipped again": gzip.compress(body, 0) if fault else body,
        }.get(fault, body)
        types = {"html": "text/html", "css": "text/css", "js": "text/javascript"}
        if name.startswith("pyodide/"):  # the stock loader insists
            types |= {"mjs": "text/javascript", "wasm": "application/wasm"}
        self.send_response(200)
        self.send_header("Content-Type", types.get(name.split(".")[-1], "application/octet-stream"))
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "no-store" if fault == "does nothing" else "max-age=3600")
        if fault == "gzipped again":
            self.send_header("Content-Encoding", "gzip")
        for header in self.server.headers.items():
            self.send_header(*header)
        with suppress(ConnectionError):
            self.end_headers()
            self.wfile.write(body[: len(body) // 2] if fault in ("dropped", "stalled") else body)
        if fault == "stalled":
            self.server.closing.wait()
        return None

    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def our_urls():
    """Where a page may send requests."""
    return ["data:", "blob:", "file:"]


@pytest.fixture(scope="session")
def serving(our_urls):
    @contextmanager
    def serve(server):
        if hasattr(server, "url"):
            our_urls.append(urljoin(server.url, "/"))
        with server:
            threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
            yield server
            server.shutdown()

    return serve


@pytest.fixture(scope="module")
def new_host(serving):
    """Starts an `UnhelpfulHost`, which lasts until the module's tests are done."""
    with ExitStack() as hosts:
        yield lambda *args, **options: hosts.enter_context(serving(UnhelpfulHost(*args, **options)))


@pytest.fixture(scope="session")
def lesson_host(serving, site):
    with serving(Host({}, port=0)) as server:
        server.deploy(site)
        yield server


@pytest.fixture(scope="session")
def base_url(lesson_host):
    return lesson_host.url + quote(SUB_PATH)


@pytest.fixture
def hosted(lesson_host, site):
    """For a test that deploys another version."""
    yield lesson_host
    lesson_host.deploy(site)


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    chromium = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)
    yield chromium
    chromium.close()


@pytest.fixture
def complaints():
    """What the page did wrong. A test that provokes some on purpose clears them."""
    found = []
    yield found
    assert not found


@pytest.fixture
def new_page(browser, our_urls, complaints):
    contexts = []

    def watch_request(request):
        if not request.url.startswith(tuple(our_urls)):
            complaints.append(f"a request to {request.url}")

    def watch_console(line):
        if line.type == "error" and not line.location["url"].endswith("favicon.ico"):
            complaints.append(line.text)

    def open_page(**options):
        options = {
            "viewport": {"width": 1280, "height": 720},
            "service_workers": "block",
            **options,
        }
        context = browser.new_context(permissions=["clipboard-read", "clipboard-write"], **options)
        context.set_default_timeout(PATIENCE)
        context.on("request", watch_request)
        context.on("console", watch_console)
        context.on("weberror", lambda raised: complaints.append(str(raised.error)))
        contexts.append(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def withhold_python():
    """Its files never arrive in this page, which spares a test that does not need it the wait."""
    script = """{
        const real = fetch;
        fetch = (url, ...rest) => url.endsWith(".bin") ? new Promise(() => {}) : real(url, ...rest);
    }"""
    return lambda page: page.add_init_script(script)


@pytest.fixture
def wait_until_settled():
    """Until every chapter is laid out and every figure drawn, so that nothing will move."""
    return lambda page: expect(page.locator("main section:not(.settled), .still")).to_have_count(0)


@pytest.fixture
def violations():
    """What axe finds in a page or a frame."""

    def run_axe(page, *more_tags):
        if not page.evaluate("'axe' in window"):
            page.evaluate((MODULES / "axe-core" / "axe.min.js").read_text(encoding="utf-8"))
        return page.evaluate(RUN_AXE, [*WCAG, *more_tags])

    return run_axe


class Widget:
    """A widget in a page, operated as a reader would."""

    def __init__(self, element, name):
        self.element, self.name, self.page = element, name, element.page

    def settle(self, state="live"):
        self.element.evaluate("widget => widget.updateComplete")
        expect(self.element).to_have_attribute("data-state", state)
        return self

    def press(self, name, role="button"):
        self.element.get_by_role(role, name=name, exact=True).click()
        return self.settle()

    def choose(self, name):
        return self.press(name, role="radio")

    def enter(self, label, text, state="live"):
        box = self.element.get_by_label(label, exact=True)
        box.fill(str(text))
        box.press("Enter")
        return self.settle(state)

    def slide(self, label, value):
        self.element.get_by_role("slider", name=label, exact=True).fill(f"{value:g}")
        return self.settle()

    def more(self):
        self.element.locator(".more summary").click()
        return self

    def texts(self, selector):
        return [text.strip() for text in self.element.locator(selector).all_text_contents()]

    def numbers(self, selector):
        return [float(text.replace("−", "-").rstrip("%")) for text in self.texts(selector)]

    def heat(self):
        """The heat maps' percentages, as a screen reader is told them."""
        names = self.element.locator(".heat td").evaluate_all("all => all.map(td => td.ariaLabel)")
        return [float(name.rstrip("%")) for name in names]

    def pictures(self):
        return self.element.locator(".frame img").evaluate_all("all => all.map(img => img.src)")

    def native(self, **params):
        """What the same view gives in this Python."""
        return view(self.name).result({name: str(value) for name, value in params.items()})


@pytest.fixture
def widget_in():
    return Widget


@pytest.fixture
def embed(page, base_url):
    def open_widget(name, state="live", **params):
        page.goto(f"{base_url}embed/{name}.html?{urlencode(params)}")
        return Widget(page.locator(f"tc-{name}"), name).settle(state)

    return open_widget


def pixels(src):
    png = base64.b64decode(src.partition(",")[2])
    return np.asarray(Image.open(io.BytesIO(png)).convert("RGB"), float)


@pytest.fixture
def same_pictures():
    """WebAssembly rounds differently, and twelve steps carry that along."""

    def check(shown, expected, within=0.2):
        expected = [pixels(each["src"]) if isinstance(each, dict) else each for each in expected]
        for src, picture in zip(shown, expected, strict=True):
            assert np.abs(pixels(src) - picture).mean() < within

    return check


@pytest.fixture
def answer():
    """Answers one of the lesson's questions, which is on show within `scope`."""

    def give(scope, question, right=True):
        asked = scope.locator(f'[data-question="{question["id"]}"]')
        index, option = next(
            each for each in enumerate(question["options"]) if each[1]["right"] == right
        )
        if question["within"] is None:
            asked.locator(".option").nth(index).click()
        else:
            asked.get_by_role("textbox").fill(str(option["value"]))
            asked.get_by_role("button", name="Check").click()

    return give
