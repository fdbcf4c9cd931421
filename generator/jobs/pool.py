"""Worker processes that answer in order. A pipe each, so that a death is seen and never awaited.

The standard pools will not do. In `ProcessPoolExecutor` all the workers answer down one pipe, which
the parent holds open too: if one dies partway through an answer, the parent waits for the rest for
ever, and a pack is many times what a pipe holds. Before Python 3.14 it cannot stop a running task
either, so Ctrl-C or one failed pack would wait for the others. `multiprocessing.Pool` replaces a
dead worker without a word, and its task is never answered.
"""

import gc
import multiprocessing
import signal
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from multiprocessing import resource_tracker
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from ..errors import CasepressError, Give, internal_error, system_error
from ..interpreter import at_full_pace
from .request import Progress

AHEAD = 2  # Answers for each worker that may wait their turn in memory.

T = TypeVar("T")
Task = Callable[[], T]  # A partial of a module's function, so that it can be pickled.
# What a worker does first. If it goes in steps, those left when a task comes are dropped.
Preparation = Task[Iterable[None] | None]


class Step(NamedTuple):
    what: str
    done: int
    total: int


class Reporting(NamedTuple):
    """A task that takes a `Progress`. Each `Step` comes down the pipe ahead of its answer."""

    run: Callable[[Progress], object]


class Pool:
    """With no workers, it does each task itself."""

    def __init__(self) -> None:
        self.pipes: list[Any] = []

    def answers(self, tasks: Iterable[Task[T]]) -> Iterator[T]:
        """Workers begin at once. Read one lot of answers to the end before asking for more."""
        if not self.pipes:
            return (task() for task in tasks)
        waiting, busy = iter(tasks), dict[Any, int]()
        with _deaths_reported():
            for pipe, task in zip(self.pipes, waiting, strict=False):
                pipe.send(task)
                busy[pipe] = len(busy)
        return self._shared_out(waiting, busy)

    def dismiss(self) -> None:
        """The workers leave, and are not waited for."""
        while self.pipes:
            self.pipes.pop().close()

    def _shared_out(self, tasks: Iterator[Task[T]], busy: dict[Any, int]) -> Iterator[T]:
        idle, sent, turn = self.pipes[len(busy) :], len(busy), 0
        ready: dict[int, T | CasepressError] = {}
        while True:
            with _deaths_reported():
                while idle and sent - turn < AHEAD * len(self.pipes):
                    if (task := next(tasks, None)) is None:
                        break
                    idle[-1].send(task)
                    busy[idle.pop()], sent = sent, sent + 1
                if turn == sent:
                    return
                if turn not in ready:
                    answered: list[Any] = wait(list(busy))
                    for pipe in answered:
                        ready[busy.pop(pipe)] = pipe.recv()
                        idle.append(pipe)
                    continue
            answer, turn = ready.pop(turn), turn + 1
            if isinstance(answer, CasepressError):
                raise answer
            yield answer


@contextmanager
def working(jobs: int, prepare: Task[None]) -> Iterator[Pool]:
    """Each worker starts with `prepare` done. None outlives the block."""
    pool = Pool()
    workers: list[BaseProcess] = []
    if jobs < 2:
        yield pool
        return
    if forks := _may_fork():
        prepare()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        try:
            for _ in range(jobs):
                pool.pipes.append(start_worker(workers.append, pool.pipes if forks else None))
            with _deaths_reported():
                for pipe in pool.pipes:
                    pipe.send(partial(settle, scratch, None if forks else prepare))
            yield pool
        except BaseException:
            for each in workers:
                each.terminate()
            raise
        finally:
            pool.dismiss()
            for each in workers:
                each.join()


def _may_fork() -> bool:
    """Forked workers share one loading of the program. That is safe only on Linux, with one
    thread, and before Pango has opened its fonts.
    """
    if sys.platform != "linux" or "weasyprint" in sys.modules:
        return False
    with suppress(OSError):
        return len([*Path("/proc/self/task").iterdir()]) == 1
    return False


def start_worker(
    keep: Callable[[BaseProcess], None], forked_with: Sequence[Any] | None = None
) -> Any:
    """Gives its pipe, to send first what it must prepare. `keep` has it before Ctrl-C can land.

    It starts afresh, unless it is `forked_with` the pipes of the workers before it.
    """
    context: Any = multiprocessing.get_context("spawn" if forked_with is None else "fork")
    ours, theirs = context.Pipe()
    inherited = () if forked_with is None else (*forked_with, ours)
    worker = context.Process(target=_work, args=(theirs, inherited))
    with theirs, _ctrl_c_held():
        worker.start()
        keep(worker)
    return ours


def settle(scratch: str, prepare: Preparation | None) -> Iterable[None] | None:
    """A killed worker cannot remove its temporary files, so they go where its parent can."""
    tempfile.tempdir = scratch
    return prepare() if prepare else None


@contextmanager
def _ctrl_c_held() -> Iterator[None]:
    """Ctrl-C reaches every process. A worker is born deaf to it, and is stopped by its parent.

    A child inherits its thread's mask, and any thread may set that, as only the main one may set a
    handler. Windows has no masks.
    """
    if sys.platform == "win32":
        yield
        return
    resource_tracker.ensure_running()  # Started with the first worker, it would lift the mask.
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _work(pipe: Any, inherited: Sequence[Any]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    for each in inherited:  # Held open here, a pipe would never tell its worker to leave.
        each.close()
    with suppress(EOFError, ConnectionError, KeyboardInterrupt):
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        at_full_pace(partial(_serve, pipe))
    signal.signal(signal.SIGTERM, signal.SIG_IGN)  # It is leaving already.


def _serve(pipe: Any) -> None:
    for _ in pipe.recv()() or ():
        if pipe.poll():
            break
    gc.freeze()  # What it has loaded stays to the end.
    while True:
        task = pipe.recv()
        if isinstance(task, Reporting):
            task = partial(task.run, lambda *step: pipe.send(Step(*step)))
        pipe.send(_answer(task))


def _answer(task: Task[T]) -> T | CasepressError:
    try:
        return task()
    except CasepressError as error:
        return error
    except OSError as error:
        return CasepressError(system_error(error))
    except Exception as bug:
        return CasepressError(internal_error(bug))


@contextmanager
def _deaths_reported() -> Iterator[None]:
    try:
        yield
    except (EOFError, OSError):
        raise CasepressError(
            "A worker process died, perhaps for want of memory.", Give("jobs", 1, "and try again")
        ) from None
