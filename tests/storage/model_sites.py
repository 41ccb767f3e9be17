"""Stand-ins on this machine for the hub and for Vosk's site, and ways for them to misbehave."""

import hashlib
import http.server
import threading
import time
from contextlib import contextmanager, suppress
from pathlib import Path

from voice_referee.storage.model_store import manifest


class _Handler(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        self.offset = int(self.headers.get("Range", "bytes=0-")[6:-1])
        self.server.asked.append((self.path, self.offset))
        with suppress(ConnectionError):
            self.server.answers.get(Path(self.path).suffix, refuse(403))(self)

    def log_message(self, *_):
        pass


@contextmanager
def site(monkeypatch, variable):
    """`answers` holds a behaviour for each file suffix; `asked` gets each path and offset."""
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.answers, server.asked, server.closing = {}, [], threading.Event()
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv(variable, f"http://127.0.0.1:{server.server_port}")
        yield server
        server.closing.set()
        server.shutdown()


def serve(data, at_most=None, step=1 << 20, pause=0.0, resumes=True, then=None):
    """Sends `step` bytes at a time, and hangs up or does `then` after `at_most` of them."""

    def answer(request):
        offset = request.offset if resumes else 0
        if offset >= len(data):
            return refuse(416)(request)
        request.send_response(206 if offset else 200)
        request.send_header("Content-Length", str(len(data) - offset))
        if offset:
            request.send_header("Content-Range", f"bytes {offset}-{len(data) - 1}/{len(data)}")
        request.end_headers()
        body = data[offset:][:at_most]
        for start in range(0, len(body), step):
            request.wfile.write(body[start : start + step])
            time.sleep(pause)
        return then and then(request)

    return answer


def refuse(status):
    return lambda request: request.send_error(status)


def stall(request):
    request.server.closing.wait()


def trickle_headers(request):
    request.wfile.write(b"HTTP/1.0 200 OK\r\nX: ")
    while not request.server.closing.wait(0.02):
        request.wfile.write(b"x")


def send_without_end(request):
    request.send_response(200)
    request.end_headers()
    while not request.server.closing.is_set():
        request.wfile.write(bytes(1 << 16))


def publish(monkeypatch, archive):
    """Makes this the archive that the manifest expects for Vosk's model."""
    model = manifest()["vosk-small-ru"]
    files = dict.fromkeys(model.files, hashlib.sha256(archive).hexdigest())
    monkeypatch.setitem(manifest(), model.name, model.model_copy(update={"files": files}))
