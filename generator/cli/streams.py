"""Standard output and error, whatever they are connected to."""

import io
import sys
from contextlib import suppress
from typing import Any, TextIO


class Messages:
    """A stream whose reader may leave, as `head` does, without stopping a print job."""

    def __init__(self, stream: TextIO) -> None:
        self.stream = stream

    def write(self, text: str) -> int:
        with suppress(OSError):
            self.stream.write(text)
        return len(text)

    def flush(self) -> None:
        with suppress(OSError):
            self.stream.flush()

    def __getattr__(self, name: str) -> Any:
        return getattr(self.stream, name)


def prepare_streams() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # A terminal may lack a name's letters.
    if sys.stderr:
        sys.stderr = Messages(sys.stderr)
