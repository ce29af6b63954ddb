"""The built site, served as a static host serves it."""

from __future__ import annotations

import contextlib
import functools
import gzip
import http.server
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).parent.parent
PACKET = 4000  # bytes that one answer may send before another has a turn


class Link:
    """A connection that all requests share. Being the server's, it slows a service worker too."""

    def __init__(self, round_trip: float, bytes_a_second: float) -> None:
        self.round_trip, self.bytes_a_second = round_trip, bytes_a_second
        self.sent = 0
        self.free_at = 0.0  # by the monotonic clock
        self._lock = threading.Lock()

    def carry(self, data: bytes) -> Iterator[bytes]:
        """Gives each piece when it would have arrived."""
        for start in range(0, len(data), PACKET):
            piece = data[start : start + PACKET]
            with self._lock:
                self.sent += len(piece)
                due = max(self.free_at, time.monotonic()) + len(piece) / self.bytes_a_second
                self.free_at = due
            time.sleep(max(due - time.monotonic(), 0))
            yield piece


@contextlib.contextmanager
def built_site(given: Path | None = None) -> Iterator[Path]:
    """The packaged site, built afresh unless one is given."""
    if given:
        yield given
        return
    with tempfile.TemporaryDirectory() as folder:
        site = Path(folder) / "public"
        build = ["build", "--site", str(ROOT), "--out", str(site)]
        subprocess.run([sys.executable, "-m", "sitegen", *build], check=True)
        yield site


@contextlib.contextmanager
def static_host(site: Path, link: Link | None = None) -> Iterator[str]:
    """With gzip, and with assets kept for good, as the site's `_headers` asks."""

    @functools.cache
    def packed(file: Path) -> bytes:
        return gzip.compress(file.read_bytes(), 6)

    class Handler(http.server.SimpleHTTPRequestHandler):
        def do_GET(self) -> None:
            file = Path(self.translate_path(self.path))
            file = file / "index.html" if file.is_dir() else file
            time.sleep(link.round_trip if link else 0)
            if not file.is_file():
                self.send_error(404)
                return
            self.send_response(200)
            self.send_header("Content-Type", self.guess_type(file))
            self.send_header("Content-Encoding", "gzip")
            if self.path.startswith("/assets/"):
                self.send_header("Cache-Control", "public, max-age=31536000, immutable")
            self.end_headers()
            with contextlib.suppress(ConnectionError):  # the page may have been closed
                self.wfile.writelines(link.carry(packed(file)) if link else [packed(file)])

        def log_message(self, *_: object) -> None:
            pass

    handler = functools.partial(Handler, directory=str(site))
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()
