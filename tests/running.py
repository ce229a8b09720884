"""Running the program, and serving files to it on loopback."""

import contextlib
import http.server
import os
import re
import subprocess
import sys
import threading
from pathlib import Path

import pytest

PROGRAM = [sys.executable, "-m", "dafne_geo"]


def posix_only(what):
    """Skip a test on Windows, which has no `what`."""
    return pytest.mark.skipif(sys.platform == "win32", reason=f"Windows has no {what}")


def symlink(path, target):
    """Make a link, or skip the test: Windows needs a privilege for it, and Wine silently makes none."""
    with contextlib.suppress(OSError):
        os.symlink(Path(target), path, target_is_directory=not Path(target).suffix)
    if not os.path.islink(path):
        pytest.skip("symbolic links cannot be made here")


def cli(*arguments, status=0, env=None, **more):
    result = subprocess.run(
        [*PROGRAM, *map(str, arguments)],
        capture_output=True,
        encoding="utf-8",
        timeout=300,
        env=os.environ | (env or {}),
        **more,
    )
    assert result.returncode == status, result.stderr
    return result


class _Handler(http.server.BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.do_GET(send=False)

    def do_GET(self, send=True):
        server = self.server
        server.requests += 1
        path = server.folder / self.path.partition("?")[0].lstrip("/")
        span = re.match(r"bytes=(\d+)-(\d*)", self.headers.get("Range", ""))
        if status := server.fail(self.path, int(span[1]) if span else 0) or (
            not path.is_file() and 404
        ):
            self.send_response(status)
            self.send_header("Content-Length", "0")
            self.end_headers()
            return
        body, size = path.read_bytes(), path.stat().st_size
        self.send_response(206 if span else 200)
        if span:
            body = body[int(span[1]) : int(span[2] or size) + 1]
            self.send_header(
                "Content-Range", f"bytes {span[1]}-{int(span[1]) + len(body) - 1}/{size}"
            )
        self.send_header("Content-Length", str(len(body)))
        self.send_header(
            "Content-Type", "image/png" if path.suffix == ".png" else "application/octet-stream"
        )
        self.send_header("Accept-Ranges", "bytes")
        self.send_header("ETag", f'"{path.stat().st_mtime_ns}"')
        self.end_headers()
        if send:
            server.sent += len(body)
            with contextlib.suppress(ConnectionError):
                self.wfile.write(body)

    def log_message(self, *_):
        pass


@contextlib.contextmanager
def serving(folder):
    """A server with a `url`. Set `fail(path, first_byte)` to give a status in place of the file."""
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.folder, server.fail, server.sent, server.requests = (
            Path(folder),
            lambda *_: None,
            0,
            0,
        )
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        yield server
        server.shutdown()
