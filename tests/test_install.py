"""Installed outside the checkout, Casepress has all its files and works in any folder."""

import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
import venv
from pathlib import Path
from zipfile import ZipFile

import pytest

from casepress.games import GAMES
from tests.editions.test_roster import workbook
from tests.sweep import size
from tests.web.served import Visitor, served

ROOT = Path(__file__).parent.parent
INSTALLED_AS = {
    "assets": "casepress/assets",
    "content": "casepress/data",
    "generator": "casepress",
    "templates": "casepress/templates",
}
# Each command, and a file that it must write.
EDITIONS = [
    *((f"case --game {game}", "case.pdf") for game in GAMES),
    *((f"store --game {game} --packs 2", "packs.pdf") for game in GAMES),
    *((f"rules --game {game}", "rules.pdf") for game in GAMES),
    ("class --pupils 8", "pupils.pdf"),
    ("class --pupils 4 --plain", "pupils.pdf"),
    ("night --teams 2", "host.pdf"),
    ("night --teams 1 --content ours --plot ours", "host.pdf"),
    ("career print frank.yaml", "career.pdf"),
    ("case --content mine --plot mine", "case.pdf"),
    ("calibrate", "calibrate.pdf"),
    # These reach the libraries that the rest do not.
    ("case --cards --export shop --export tabletop --reading-copy", "reading.pdf"),
    ("store --game sealed-three --packs 1 --logo logo.svg", "packs.pdf"),
    ("class --roster class.xlsx", "pupils.pdf"),
    ("class --roster class.csv", "pupils.pdf"),
]
LOGO = '<svg viewBox="0 0 90 20"><text y="15" fill="red">Moth Hall</text></svg>'
PUPILS = ("Name", "Ana Lee", "Bo Ng", "Zoë Roy")
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
NEWER_PYTHON = PROJECT["requires-python"] != ">={}.{}".format(*sys.version_info)


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.fixture
def source(tmp_path):
    source, litter = tmp_path / "source", shutil.ignore_patterns("__pycache__", ".*")
    for folder in INSTALLED_AS:
        shutil.copytree(ROOT / folder, source / folder, ignore=litter)
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, source)
    return source


def built_wheel(source, *options):
    run(sys.executable, "-m", "build", "--wheel", *options, cwd=source)
    return str(next((source / "dist").glob("*.whl")))


def git_url(source):
    run("git", "init", cwd=source)
    run("git", "add", ".", cwd=source)
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.com")
    run("git", *author, "commit", "--no-gpg-sign", "--no-verify", "-m", "Test", cwd=source)
    return f"git+{source.as_uri()}"


def pinned():
    return ["-c", ROOT / "constraints.txt"]


def lower_bounds():
    """Every library at exactly the oldest version that we claim to work with."""
    return [
        "==".join(re.match(r"([\w.-]+)[>=]=([\d.]+)", each).groups())
        for each in PROJECT["dependencies"]
    ]


def test_every_library_has_a_lower_bound():
    assert [each for each in PROJECT["dependencies"] if not re.search("[>=]=", each)] == []


def test_the_wheel_holds_every_file(source):
    wanted = {
        f"{package}/{path.relative_to(source / folder).as_posix()}"
        for folder, package in INSTALLED_AS.items()
        for path in (source / folder).rglob("*")
        if path.is_file()
    }
    with ZipFile(built_wheel(source, "--no-isolation")) as wheel:
        assert {name for name in wheel.namelist() if ".dist-info/" not in name} == wanted


@pytest.mark.skipif(size(sample=True, full=False), reason="it downloads; `make sweep` runs it")
@pytest.mark.parametrize(
    ("package", "versions"), [(built_wheel, pinned), (git_url, pinned), (built_wheel, lower_bounds)]
)
def test_an_installed_copy_prints_every_game_and_edition(tmp_path, source, package, versions):
    if versions is lower_bounds and NEWER_PYTHON:
        pytest.skip("old libraries have wheels only for the oldest Python that we support")
    home, desk = tmp_path / "venv", tmp_path / "mi año"
    venv.create(home, symlinks=True)
    scripts = Path(sysconfig.get_path("scripts", "venv", vars={"base": home}))
    pip = (sys.executable, "-m", "pip", "--python", scripts / "python")
    run(*pip, "install", *versions(), package(source), cwd=tmp_path)
    source.rename(tmp_path / "gone")

    desk.mkdir()
    (desk / "logo.svg").write_text(LOGO)
    (desk / "class.csv").write_text("\n".join(PUPILS), encoding="cp1252")
    (desk / "class.xlsx").write_bytes(workbook(Class=[[name] for name in PUPILS]))
    run(scripts / "casepress", "career", "new", "frank.yaml", "--from", "closer", cwd=desk)
    run(scripts / "casepress", "new", "mine", cwd=desk)
    run(scripts / "casepress", "new", "ours", "--short", "--name", "ours", cwd=desk)
    for number, (command, file) in enumerate(EDITIONS):
        run(scripts / "casepress", *command.split(), "--out", str(number), cwd=desk)
        assert (desk / str(number) / file).read_bytes().startswith(b"%PDF"), command
    with served(command=(scripts / "casepress", "web", "--port", "0", "--no-browser")) as server:
        visitor = Visitor(server.link)
        for asset in re.findall(r'"(/assets/.*?)"', visitor.get("/").text):
            assert visitor.get(asset).status == 200, asset
        made = visitor.files(visitor.wait(visitor.post("calibrate", paper="a4")))
        assert made["calibrate.pdf"].startswith(b"%PDF")
