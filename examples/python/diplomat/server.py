"""The process that does the thinking."""

import contextlib
import json
import os
import subprocess
import threading
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self


class DiplomatError(Exception):
    """A request was refused, or the command failed. The session is as it was."""


class Server:
    """A running `diplomat serve`. It keeps nothing, so one serves any number of games.

    `command` is the program and its arguments. By default it is the `diplomat` that the environment
    variable DIPLOMAT_COMMAND names, or else that of the checkout which this package came from.
    If the process dies, the next request starts another. Threads may share a server.
    """

    def __init__(self, command: Sequence[str] | None = None) -> None:
        self._command = list(command) if command else [_default_command(), "serve"]
        self._lock = threading.RLock()
        self._process: subprocess.Popen[bytes] | None = None

    def request(self, op: str, **keys: object) -> dict[str, Any]:
        """Sends one request of the line protocol, and returns its answer."""
        line = json.dumps({"op": op, **keys}).encode() + b"\n"
        with self._lock:
            try:
                answer: dict[str, Any] = json.loads(self._exchange(line))
            except (OSError, ValueError) as failure:
                self.close()
                raise DiplomatError(f"{self._command[0]} gave no answer: {failure}") from failure
            except BaseException:
                # After Ctrl-C, the answer that is still to come would pass for the next one.
                self.close()
                raise
        if "error" in answer:
            raise DiplomatError(answer["error"])
        return answer

    def _exchange(self, line: bytes) -> bytes:
        if self._process is None or self._process.poll() is not None:
            self.close()
            self._process = subprocess.Popen(
                self._command, stdin=subprocess.PIPE, stdout=subprocess.PIPE
            )
        assert self._process.stdin and self._process.stdout
        self._process.stdin.write(line)
        self._process.stdin.flush()
        answer: bytes = self._process.stdout.readline()
        if not answer:
            raise OSError(f"it exited with status {self._process.wait()}")
        return answer

    def close(self) -> None:
        """Ends the process."""
        with self._lock:
            process, self._process = self._process, None
        if process is not None:
            with contextlib.suppress(BrokenPipeError), process:
                process.kill()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


def _default_command() -> str:
    if chosen := os.environ.get("DIPLOMAT_COMMAND"):
        return chosen
    package = Path(__file__).resolve().parent
    note = package / "checkout.txt"
    checkout = Path(note.read_text("utf-8")) if note.exists() else package.parent.parent.parent
    return str(checkout / "diplomat")
