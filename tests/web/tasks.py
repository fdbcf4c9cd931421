"""Tasks for a worker, which must be able to import them."""

import os
import signal
import time


def nothing():
    pass


def warm_for_ever():
    while True:
        time.sleep(0.01)
        yield


def note_worker(path, progress):
    path.write_text(str(os.getpid()))


def die(progress):
    os.kill(os.getpid(), signal.SIGKILL)


def hang(progress):
    progress("hanging", 1, 9)
    time.sleep(3600)
