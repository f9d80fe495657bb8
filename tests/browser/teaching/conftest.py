"""The lesson on one loopback origin, and a teacher's pages on another."""

import pytest


@pytest.fixture(scope="module")
def host_folder(new_host):
    """Serves what is in a folder, as a site of its own, and returns its address."""

    def start(folder, headers=None):
        paths = [path for path in folder.rglob("*") if path.is_file()]
        files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
        return new_host(files, headers or {}, name="localhost").url

    return start


@pytest.fixture(scope="module")
def publish(new_host, site):
    """Puts the lesson on a host that sends these headers, and returns its address."""
    return lambda headers=None: new_host(site.output.files, headers).url


@pytest.fixture(scope="module")
def lesson_url(publish):
    return publish()


@pytest.fixture
def operate(widget_in):
    """Works a calculator, and holds its answer to the core's."""

    def work(element):
        calculator = widget_in(element, "calculator").press("paint")
        lines = calculator.native(query="0.2,2")["lines"]
        assert calculator.numbers("[data-share]") == [line["share"] for line in lines]
        return calculator

    return work
