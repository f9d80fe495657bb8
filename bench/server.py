"""A well-configured static host on loopback, behind one link that can be slowed."""

import gzip
import threading
import time
from collections.abc import Callable, Iterable
from pathlib import Path

from textcond_site.serve import Preview

ALREADY_COMPRESSED = (".bin", ".png", ".whl", ".zip")
LATENCY_SECONDS = 0.020
CHUNK_BYTES = 32_768


class Server(Preview):
    def __init__(self, root: Path) -> None:
        super().__init__({}, port=0)
        self.add(root, root.rglob("*"))
        self.megabits: float | None = None
        self.bytes_sent = 0
        self._link = threading.Lock()
        self._link_free_at = 0.0
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def add(self, root: Path, paths: Iterable[Path]) -> None:
        """Compresses them now, before any clock starts."""
        for path in filter(Path.is_file, paths):
            name, data = path.relative_to(root).as_posix(), path.read_bytes()
            body = data if name.endswith(ALREADY_COMPRESSED) else gzip.compress(data, 6)
            self.files = {**self.files, name: body}

    def headers_for(self, name: str) -> dict[str, str]:
        encoding = {} if name.endswith(ALREADY_COMPRESSED) else {"Content-Encoding": "gzip"}
        return {**super().headers_for(name), "Cache-Control": "max-age=3600", **encoding}

    def send_body(self, body: bytes, write: Callable[[bytes], object]) -> None:
        if self.megabits:
            time.sleep(LATENCY_SECONDS)
        for start in range(0, len(body), CHUNK_BYTES):
            chunk = body[start : start + CHUNK_BYTES]
            self._wait_for_link(len(chunk))
            write(chunk)

    def _wait_for_link(self, size: int) -> None:
        with self._link:
            self.bytes_sent += size
            if self.megabits is None:
                return
            start = max(self._link_free_at, time.monotonic() - 0.005)  # forgive oversleeping
            due = self._link_free_at = start + size * 8e-6 / self.megabits
        time.sleep(max(0, due - time.monotonic()))
