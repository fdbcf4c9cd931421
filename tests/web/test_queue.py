"""Whatever befalls one job, the next is done."""

from dataclasses import replace
from functools import partial
from multiprocessing import active_children

from casepress.jobs.queue import Cancelled, Limits, Queue
from tests.web import tasks
from tests.web.served import PATIENCE

LIMITS = Limits(workers=1, room=9, share=9, seconds=PATIENCE)


def submitted(queue, kept, task):
    queue.submit(record := kept.new("somebody", "case"), task)
    return record


def ended(record):
    assert record.ended.wait(PATIENCE)
    return record.error


def test_a_worker_stays_warm_and_its_death_fails_one_job(kept, tmp_path):
    queue, notes = Queue(LIMITS, tasks.nothing), [tmp_path / name for name in "abc"]
    first, second, third = (partial(tasks.note_worker, path) for path in notes)
    jobs = [submitted(queue, kept, task) for task in (first, second, tasks.die, third)]
    with queue.working(kept.home):
        errors = [ended(job) for job in jobs]
    assert [error and "worker died" in error.cause for error in errors] == [None, None, True, None]
    a, b, c = (path.read_text() for path in notes)
    assert a == b != c
    assert not active_children()


def test_a_job_does_not_wait_for_its_worker_to_finish_warming(kept, tmp_path):
    queue = Queue(LIMITS, tasks.warm_for_ever)
    with queue.working(kept.home):
        assert ended(submitted(queue, kept, partial(tasks.note_worker, tmp_path / "ran"))) is None
    assert (tmp_path / "ran").exists()


def test_a_job_is_stopped_when_it_is_cancelled_or_out_of_time(kept, tmp_path):
    queue = Queue(LIMITS, tasks.nothing)
    running = submitted(queue, kept, tasks.hang)
    waiting = submitted(queue, kept, partial(tasks.note_worker, tmp_path / "ran"))
    late = submitted(queue, kept, tasks.hang)
    with queue.working(kept.home):
        while running.step != ("hanging", 1, 9):
            assert not running.ended.wait(0.05)
        queue.limits = replace(LIMITS, seconds=0.2)
        queue.cancel(waiting)
        queue.cancel(running)
        assert isinstance(ended(running), Cancelled)
        assert isinstance(ended(waiting), Cancelled)
        assert "limit of 0.2 seconds" in ended(late).cause
    assert not (tmp_path / "ran").exists()
