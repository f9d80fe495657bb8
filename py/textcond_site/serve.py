"""The preview server. It holds the site in memory, so there is nothing else that it could serve."""

import mimetypes
from collections.abc import Callable, Mapping
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any
from urllib.parse import unquote, urlsplit

# Python's own table alone: the system's may call JavaScript plain text.
_TYPES = mimetypes.MimeTypes()
_LOOPBACK = "127.0.0.1"


class Preview(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, files: Mapping[str, bytes], port: int) -> None:
        super().__init__((_LOOPBACK, port), _Handler)
        self.files = files
        self.url = f"http://{_LOOPBACK}:{self.server_port}/"

    def headers_for(self, name: str) -> dict[str, str]:
        hashed = name.startswith("assets/")
        return {
            "Content-Type": _TYPES.guess_type(name)[0] or "application/octet-stream",
            "Access-Control-Allow-Origin": "*",  # to try embeds from another origin
            "Cache-Control": "max-age=31536000, immutable" if hashed else "no-cache",
        }

    def send_body(self, body: bytes, write: Callable[[bytes], object]) -> None:
        write(body)


class _Handler(BaseHTTPRequestHandler):
    server: Preview
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self) -> None:
        with suppress(ConnectionError):  # a closed tab is no error
            super().handle()

    def do_GET(self) -> None:
        self.server.send_body(self._answer(), self.wfile.write)

    def do_HEAD(self) -> None:
        self._answer()

    def _answer(self) -> bytes:
        """Sends the headers, and returns the body."""
        name = unquote(urlsplit(self.path).path).removeprefix("/") or "index.html"
        body = self.server.files.get(name)
        if body is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return b""
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Length", str(len(body)))
        for header in self.server.headers_for(name).items():
            self.send_header(*header)
        self.end_headers()
        return body

    def log_message(self, *_: Any) -> None:
        """Requests are not worth printing."""
