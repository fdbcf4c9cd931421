"""A bounded queue in front of warm worker processes. A thread tends each worker.

A worker has one job at a time, so to stop a job is to kill its worker, and a death costs one job.
"""

import tempfile
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from multiprocessing.process import BaseProcess
from pathlib import Path
from threading import Condition, Thread

from ..errors import CasepressError, Do, system_error
from .pool import Preparation, Reporting, Step, settle, start_worker
from .records import Busy, Record
from .request import Progress

GLANCE = 0.1  # Seconds between looks at whether a running job should stop.
AGAIN = Do("try again in a minute")


@dataclass(frozen=True)
class Limits:
    workers: int
    room: int  # Jobs, waiting or running.
    share: int  # Of those, for one owner.
    seconds: float  # For one job, from when it starts.


class Cancelled(CasepressError):
    def __init__(self) -> None:
        super().__init__("You cancelled it, and nothing was made.")


class Queue:
    def __init__(self, limits: Limits, prepare: Preparation) -> None:
        self.limits, self._prepare = limits, prepare
        self._waiting: deque[tuple[Record, Reporting]] = deque()
        self._running: set[Record] = set()
        self._changed, self._closed = Condition(), False

    def submit(self, record: Record, run: Callable[[Progress], object]) -> None:
        """`run` must pickle. It leaves its results in the record's folder."""
        with self._changed:
            held = [*self._running, *(each for each, _ in self._waiting)]
            if sum(each.owner == record.owner for each in held) >= self.limits.share:
                cause = f"Casepress is busy with {self.limits.share} jobs of yours already."
                raise Busy(cause, Do("wait for one to finish"))
            if len(held) >= self.limits.room:
                raise Busy(f"Casepress is busy with {len(held)} other jobs.", AGAIN)
            self._waiting.append((record, Reporting(run)))
            self._changed.notify()

    def ahead_of(self, record: Record) -> int:
        """How many jobs are waiting in front of it."""
        with self._changed:
            return next((n for n, (each, _) in enumerate(self._waiting) if each is record), 0)

    def cancel(self, record: Record) -> None:
        with self._changed:
            record.cancelled = True
            for job in [job for job in self._waiting if job[0] is record]:
                self._waiting.remove(job)
                record.end(Cancelled())

    @contextmanager
    def working(self, home: Path) -> Iterator[None]:
        """No worker outlives the block. Their temporary files go under `home`."""
        tenders = [
            Thread(target=self._tend, args=(home,), daemon=True) for _ in range(self.limits.workers)
        ]
        for each in tenders:
            each.start()
        try:
            yield
        finally:
            with self._changed:
                self._closed = True
                for record in self._running:
                    record.cancelled = True
                self._changed.notify_all()
            for each in tenders:
                each.join()

    def _tend(self, home: Path) -> None:
        worker = _Worker(self._prepare, home)
        while not self._closed:
            with suppress(OSError):  # It is tried again for the next job, which is told.
                worker.revive()
            with self._changed:
                self._changed.wait_for(lambda: self._waiting or self._closed)
                if self._closed:
                    break
                record, task = self._waiting.popleft()
                self._running.add(record)
                record.step = Step("", 0, 0)
            error = worker.outcome(record, task, self.limits.seconds)
            with self._changed:
                self._running.remove(record)
                record.end(error)
        worker.kill()


class _Worker:
    def __init__(self, prepare: Preparation, home: Path) -> None:
        self.prepare, self.home = prepare, home
        self.processes: list[BaseProcess] = []  # One at most.

    def revive(self) -> None:
        if not any(each.is_alive() for each in self.processes):
            self.kill()
            self.scratch = tempfile.TemporaryDirectory(dir=self.home, ignore_cleanup_errors=True)
            self.pipe = start_worker(self.processes.append)
            self.pipe.send(partial(settle, self.scratch.name, self.prepare))

    def kill(self) -> None:
        while self.processes:
            process = self.processes.pop()
            process.kill()
            process.join()
            self.pipe.close()
            self.scratch.cleanup()

    def outcome(self, record: Record, task: Reporting, seconds: float) -> CasepressError | None:
        try:
            self.revive()
        except OSError as error:
            return CasepressError(system_error(error))
        deadline = time.monotonic() + seconds
        try:
            self.pipe.send(task)
            while not record.cancelled and time.monotonic() < deadline:
                if self.pipe.poll(GLANCE):
                    heard = self.pipe.recv()
                    if not isinstance(heard, Step):
                        return heard if isinstance(heard, CasepressError) else None
                    record.step = heard
        except (EOFError, OSError):
            self.kill()
            return CasepressError("The job’s worker died, perhaps for want of memory.", AGAIN)
        self.kill()
        if record.cancelled:
            return Cancelled()
        limit = f"{seconds / 60:g} minutes" if seconds > 60 else f"{seconds:g} seconds"
        return CasepressError(
            f"It was stopped at the limit of {limit}.", Do("ask for less at once")
        )
