"""An OpenAI-compatible endpoint on the loopback interface, which gives scripted replies."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

SILENCE = object()


class ChatServer:
    """Each reply is a message's text, a status, a raw body in bytes, or `SILENCE`. The last one repeats."""

    def __init__(self, replies):
        self.requests = []
        """The decoded body of each."""
        self.keys = []
        self.paths = []
        closing = self._closing = threading.Event()
        owner = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                reply = replies[min(len(owner.requests), len(replies) - 1)]
                owner.requests.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
                owner.keys.append(self.headers["Authorization"])
                owner.paths.append(self.path)
                if reply is SILENCE:
                    closing.wait()
                    return
                status = reply if isinstance(reply, int) else 200
                if isinstance(reply, int):
                    reply = json.dumps({"error": f"no luck with {self.headers['Authorization']}"}).encode()
                elif isinstance(reply, str):
                    reply = json.dumps({"choices": [{"message": {"role": "assistant", "content": reply}}]}).encode()
                self.send_response(status)
                self.send_header("Retry-After", "0")
                self.send_header("Location", "/elsewhere")
                self.send_header("Content-Length", str(len(reply)))
                self.end_headers()
                self.wfile.write(reply)

            def log_message(self, *arguments):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}/v1"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *exception):
        self._closing.set()
        self._server.shutdown()
        self._server.server_close()
