"""Installed outside the checkout, `casepress case` works in any folder."""

import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from tests.sweep import size

ROOT = Path(__file__).parent.parent
FOLDERS = ("assets", "content", "generator", "templates")
# The sample run borrows this environment's packages; the full sweep downloads its own.
CLEAN = size(sample=False, full=True)


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr


def built_wheel(source):
    isolation = [] if CLEAN else ["--no-isolation"]
    run(sys.executable, "-m", "build", "--wheel", *isolation, cwd=source)
    return str(next((source / "dist").glob("*.whl")))


def git_url(source):
    run("git", "init", cwd=source)
    run("git", "add", ".", cwd=source)
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.com")
    run("git", *author, "commit", "--no-gpg-sign", "--no-verify", "-m", "Test", cwd=source)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("package", [built_wheel, git_url])
def test_an_installed_copy_prints_a_case(tmp_path, package):
    source, home, desk = tmp_path / "source", tmp_path / "venv", tmp_path / "desk"
    for folder in FOLDERS:
        shutil.copytree(ROOT / folder, source / folder, ignore=shutil.ignore_patterns("*.pyc"))
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, source)

    venv.create(home, symlinks=True)
    paths = sysconfig.get_paths("venv", vars={"base": home, "platbase": home})
    options = ["-c", ROOT / "constraints.txt"]
    if not CLEAN:
        # A plain path, so the hook that points to the checkout is not loaded with it.
        Path(paths["purelib"], "borrowed.pth").write_text(sysconfig.get_path("purelib"))
        options = ["--no-deps", "--no-index", "--no-build-isolation", "--ignore-installed"]
    pip = (sys.executable, "-m", "pip", "--python", Path(paths["scripts"], "python"))
    run(*pip, "install", *options, package(source), cwd=tmp_path)
    shutil.rmtree(source)

    desk.mkdir()
    run(Path(paths["scripts"], "casepress"), "case", "--seed", "installed", cwd=desk)
    assert {path.name for path in desk.glob("out/*/*")} == {"case.pdf", "key.pdf", "key.json"}
