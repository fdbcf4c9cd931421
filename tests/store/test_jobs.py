"""`casepress store --jobs`, run as a user runs it."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from casepress.cli.main import run

CASEPRESS = Path(sys.executable).with_name("casepress")
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="It finds the workers in /proc.")


def test_any_number_of_jobs_gives_the_same_bytes_from_the_users_own_content(tmp_path):
    own = tmp_path / "own"
    assert run(["new", str(own)]) == 0
    printed = []
    for jobs in ("1", "2"):
        options = ["--content", str(own), "--jobs", jobs, "--out", str(tmp_path / jobs)]
        command = ["store", "--packs", "2", "--seed", "jobs", *options]
        # Only a new process forks its workers.
        assert (run(command) if jobs == "1" else subprocess.call([CASEPRESS, *command])) == 0
        printed.append({path.name: path.read_bytes() for path in (tmp_path / jobs).iterdir()})
    assert printed[0] == printed[1]
    assert [len(case["code"]) > 15 for case in json.loads(printed[0]["key.json"])["cases"]] == [
        True
    ] * 2


@on_linux
@pytest.mark.parametrize(
    ("mishap", "last_words"), [("Ctrl-C", "Stopped."), ("a death", "A worker process died")]
)
def test_a_job_cut_short_says_so_and_leaves_no_file_or_worker(tmp_path, mishap, last_words):
    command = "store --game sealed-three --packs 30 --jobs 2"
    with subprocess.Popen(
        [CASEPRESS, *command.split(), "--out", tmp_path / "out"],
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        env={**os.environ, "TMPDIR": str(tmp_path)},
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as job:
        assert job.stderr.readline().startswith("1 of 30")
        children = Path(f"/proc/{job.pid}/task/{job.pid}/children").read_text().split()
        workers = [
            pid
            for pid in children
            if "resource_tracker" not in Path(f"/proc/{pid}/cmdline").read_text()
        ]
        assert len(workers) == 2
        if mishap == "Ctrl-C":
            os.killpg(job.pid, signal.SIGINT)
        else:
            os.kill(int(workers[0]), signal.SIGKILL)
        said = [line for line in job.stderr.read().splitlines() if line and " of 30" not in line]
    assert job.returncode == 1
    assert len(said) == 1
    assert last_words in said[0]
    assert not [pid for pid in workers if Path(f"/proc/{pid}").exists()]
    assert not list(tmp_path.iterdir())
