import errno
import json
from itertools import count
from pathlib import Path

import pytest

from casepress.errors import CasepressError
from casepress.folder import OUR_HTML, write_case


def files(code, html=False):
    key = json.dumps({"format": 1, "cases": [{"code": code}]}).encode()
    twin = {"case.html": OUR_HTML} if html else {}
    return {"case.pdf": code.encode(), "key.pdf": code.encode(), "key.json": key, **twin}


def contents(folder):
    return {
        str(path.relative_to(folder)): path.is_file() and path.read_bytes()
        for path in folder.rglob("*")
    }


def test_the_same_case_may_be_printed_again(tmp_path):
    write_case(tmp_path, "A", files("A", html=True), force=False)
    write_case(tmp_path, "A", files("A") | {"case.pdf": b"A4"}, force=False)
    assert contents(tmp_path) == files("A") | {"case.pdf": b"A4"}


def test_another_case_is_replaced_only_by_force_and_other_files_stay(tmp_path):
    mine = {"notes.txt": b"mine", "key.html": b"mine"}
    for name, content in mine.items():
        (tmp_path / name).write_bytes(content)
    write_case(tmp_path, "A", files("A", html=True), force=False)
    with pytest.raises(CasepressError, match=r"already holds the case A.*--force"):
        write_case(tmp_path, "B", files("B"), force=False)
    assert contents(tmp_path) == files("A", html=True) | mine
    write_case(tmp_path, "B", files("B"), force=True)
    assert contents(tmp_path) == files("B") | mine


@pytest.mark.parametrize("name", ["case.pdf", "key.json", "case.html"])
def test_someone_elses_file_of_the_same_name_is_kept(tmp_path, name):
    (tmp_path / name).write_bytes(b"[1]")
    with pytest.raises(CasepressError, match=f"{name} already exists"):
        write_case(tmp_path, "A", files("A", html=True), force=False)
    assert contents(tmp_path) == {name: b"[1]"}


def test_a_folder_in_a_files_place_is_kept_even_by_force(tmp_path):
    (tmp_path / "key.pdf" / "mine").mkdir(parents=True)
    before = contents(tmp_path)
    with pytest.raises(CasepressError, match="a folder has that name"):
        write_case(tmp_path, "A", files("A"), force=True)
    assert contents(tmp_path) == before


@pytest.mark.parametrize("failure", [KeyboardInterrupt(), OSError(errno.ENOSPC, "Disk full")])
@pytest.mark.parametrize("out", ["old", "new/deeper"])
@pytest.mark.parametrize("step", ["write_bytes", "replace"])
def test_a_failure_at_any_step_leaves_the_disk_as_it_was(tmp_path, monkeypatch, step, out, failure):
    write_case(tmp_path / "old", "A", files("A", html=True), force=False)
    before, real = contents(tmp_path), getattr(Path, step)
    steps = 7 if (step, out) == ("replace", "old") else 3
    for doomed in range(steps):
        calls = count()

        def failing(*arguments, calls=calls, doomed=doomed):
            if next(calls) == doomed:
                raise failure
            return real(*arguments)

        monkeypatch.setattr(Path, step, failing)
        with pytest.raises((KeyboardInterrupt, CasepressError)):
            write_case(tmp_path / out, "B", files("B"), force=True)
        assert contents(tmp_path) == before
