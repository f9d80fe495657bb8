"""Chromium with a new profile on disk, so that its caches start empty and then work as usual."""

import shutil
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import psutil
from playwright.sync_api import BrowserContext, Playwright

# Playwright's own request blocking would turn the HTTP cache off.
LOOPBACK_ONLY = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
RUNNING_SECONDS = 0.005


@contextmanager
def new_profile(playwright: Playwright) -> Iterator[BrowserContext]:
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder,
        playwright.chromium.launch_persistent_context(
            folder, executable_path=shutil.which("chromium"), args=[LOOPBACK_ONLY]
        ) as context,
    ):
        context.set_default_timeout(120_000)
        yield context


@contextmanager
def deadline(seconds: float) -> Iterator[None]:
    """When time is up, ends the processes started inside, so that whatever waits on them fails."""
    older = set(psutil.Process().children(recursive=True))

    def end_them() -> None:
        print(f"Out of time after {seconds:.0f} s.", flush=True)
        for each in set(psutil.Process().children(recursive=True)) - older:
            with suppress(psutil.NoSuchProcess):
                each.kill()

    timer = threading.Timer(seconds, end_them)
    timer.start()
    try:
        yield
    finally:
        timer.cancel()


def browser_processes() -> list[psutil.Process]:
    return [each for each in psutil.Process().children(recursive=True) if "chrom" in each.name()]


def megabytes_in_use() -> float:
    """By the whole browser, with memory that its processes share counted once. Linux only."""
    return float(sum(each.memory_full_info().pss for each in browser_processes())) / 1e6


@contextmanager
def slowed(times: int) -> Iterator[None]:
    """Pauses the browser for most of every few milliseconds. Its own throttle spares workers."""
    processes, finished = browser_processes(), threading.Event()

    def stutter() -> None:
        while not finished.wait(RUNNING_SECONDS):
            for act, seconds in ((psutil.Process.suspend, times - 1), (psutil.Process.resume, 0)):
                for each in processes:
                    with suppress(psutil.NoSuchProcess):
                        act(each)
                time.sleep(seconds * RUNNING_SECONDS)

    thread = threading.Thread(target=stutter)
    thread.start()
    try:
        yield
    finally:
        finished.set()
        thread.join()
