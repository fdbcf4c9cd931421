"""Times Casepress against plain WeasyPrint and Chromium: `printing.py [measure ...]`. Linux only.

docs/performance.md gives the method. The exit code is 1 if a target is missed.
"""

import argparse
import compileall
import json
import os
import re
import subprocess
import sys
import time
from base64 import b64decode
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from threading import Thread
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

import pypdfium2

BIN = Path(sys.executable).parent
SEED = "bench"
PLAIN_PACKS, SCALE = 8, 10
CORES = os.cpu_count() or 1  # A job has a worker for each.
WARMING, GLANCE = 10, 0.1  # Seconds: for a new server, and between looks, as in page.js.
DATA_URL = re.compile(r"data:(?:font|image)/(ttf|svg)[+\w]*;base64,([\w+/=]+)")
SHEET = '<section class="press-sheet'
CHROMIUM = (
    *("chromium", "--headless", "--disable-gpu", "--disable-quic", "--no-first-run"),
    *("--disable-background-networking", "--disable-component-update", "--disable-sync"),
    "--no-pdf-header-footer",
    *(["--no-sandbox"] if os.geteuid() == 0 else []),  # It will not start as root otherwise.
)

Row = tuple[str, str, str, str, bool]  # the measure, ours, theirs, the target, and whether met


@dataclass(frozen=True)
class Run:
    seconds: float
    megabytes: float  # The peaks of the process and its children, added up.


def run(*command: object) -> Run:
    peaks: dict[str, int] = {}
    started = time.perf_counter()
    process = subprocess.Popen(
        [str(word) for word in command], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE
    )

    def watch() -> None:
        while process.returncode is None:
            with suppress(OSError, TypeError):  # It has just ended.
                children = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text()
                for pid in (str(process.pid), *children.split()):
                    status = Path(f"/proc/{pid}/status").read_text()
                    peaks[pid] = int(re.search(r"VmHWM:\s*(\d+)", status)[1])
            time.sleep(0.05)

    Thread(target=watch).start()
    said = process.communicate()[1]
    if process.returncode:
        sys.exit(f"{command[0]} failed:\n{said.decode()}")
    return Run(time.perf_counter() - started, sum(peaks.values()) / 1000)


def medians(times: int, *commands: tuple[object, ...]) -> list[float]:
    """The commands take turns, so that a busy moment falls on each alike."""
    rounds = [[run(*command).seconds for command in commands] for _ in range(times)]
    return [median(each) for each in zip(*rounds, strict=True)]


def pages_in(pdf: Path) -> int:
    return len(pypdfium2.PdfDocument(pdf))


@dataclass
class Bench:
    folder: Path
    packs: int

    def store(self, packs: int, name: str, *options: str) -> Run:
        job = ("--packs", packs, "--seed", SEED, "--out", self.folder / name)
        return run(BIN / "casepress", "store", *job, *options)

    @cached_property
    def job(self) -> Run:
        return self.store(self.packs, "job")

    @cached_property
    def pages(self) -> int:
        return pages_in(self.folder / "job" / "packs.pdf")

    @property
    def ms_a_page(self) -> float:
        return 1000 * self.job.seconds / self.pages

    @cached_property
    def markup(self) -> str:
        """packs.html with its fonts and art in files, so that no rival has to decode them."""

        def filed(url: re.Match[str]) -> str:
            path = self.folder / f"{sha256(url[2].encode()).hexdigest()}.{url[1]}"
            path.write_bytes(b64decode(url[2]))
            return path.as_uri()

        self.store(self.packs, "html", "--html")
        return DATA_URL.sub(filed, (self.folder / "html" / "packs.html").read_text("utf-8"))

    @cached_property
    def plain_ms_a_page(self) -> float:
        from weasyprint import HTML

        head, *sheets = self.markup.split(SHEET)
        cases = json.loads((self.folder / "html" / "key.json").read_bytes())["cases"][:PLAIN_PACKS]
        packs = [sorted(case["pages"]["open"] + case["pages"]["sealed"]) for case in cases]
        started = time.perf_counter()
        for numbers in packs:
            HTML(string=SHEET.join([head, *(sheets[n - 1] for n in numbers)])).write_pdf()
        return 1000 * (time.perf_counter() - started) / sum(map(len, packs))

    def against_plain(self, packs: int, ours: float, target: float) -> Row:
        theirs = self.plain_ms_a_page
        ratio = theirs / ours
        against = f"WeasyPrint {theirs:.0f} ms ({ratio:.1f}×; {ratio / CORES:.1f}× a core)"
        name = f"`store --packs {packs}`, a page"
        return name, f"{ours:.0f} ms", against, f"{target}×", ratio >= target


def weasyprint(bench: Bench) -> Iterator[Row]:
    yield bench.against_plain(bench.packs, bench.ms_a_page, 5.5)


def chromium(bench: Bench) -> Iterator[Row]:
    (page := bench.folder / "packs.html").write_text(bench.markup, "utf-8")
    pdf, profile = bench.folder / "chromium.pdf", bench.folder / "profile"
    printed = run(*CHROMIUM, f"--user-data-dir={profile}", f"--print-to-pdf={pdf}", page.as_uri())
    ours, theirs = bench.ms_a_page, 1000 * printed.seconds / pages_in(pdf)
    name, ratio = f"`store --packs {bench.packs}`, a page", theirs / ours
    yield name, f"{ours:.0f} ms", f"Chromium {theirs:.0f} ms ({ratio:.2f}×)", "1.25×", ratio >= 1.25


def size(bench: Bench) -> Iterator[Row]:
    assert bench.job
    each = (bench.folder / "job" / "packs.pdf").stat().st_size / bench.packs / 1000
    yield "`packs.pdf`, a pack", f"{each:.0f} KB", "", "under 250 KB", each < 250


def case(bench: Bench) -> Iterator[Row]:
    out = bench.folder / "case"
    command = (BIN / "casepress", "case", "--seed", SEED, "--out")
    run(*command, out, "--html")
    ours, theirs = medians(
        3, (*command, out / "again"), (BIN / "weasyprint", out / "case.html", out / "plain.pdf")
    )
    against = f"`weasyprint case.html` {theirs:.1f} s"
    yield "`case`", f"{ours:.1f} s", against, "no slower", ours <= theirs


@contextmanager
def warm_server() -> Iterator[str]:
    """Gives its link, when it has stood idle for a while. It has printed nothing for anybody."""
    command = (BIN / "casepress", "web", "--port", "0", "--no-browser")
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as server:
        try:
            link = server.stdout.readline().split()[-1]
            time.sleep(WARMING)
            yield link
        finally:
            server.terminate()


def clicked(link: str, seed: str) -> tuple[float, bytes]:
    """From the form's button, by way of the page of results, to the last byte of case.pdf."""
    visit = build_opener(ProxyHandler({}), HTTPCookieProcessor()).open
    visit(f"{link}case").read()
    started = time.perf_counter()
    job = visit(f"{link}case", f"seed={seed}".encode()).url
    while not json.load(visit(f"{job}/progress"))["ended"]:
        time.sleep(GLANCE)
    visit(job).read()
    pdf = visit(f"{job}/files/case.pdf").read()
    return time.perf_counter() - started, pdf


def web(bench: Bench) -> Iterator[Row]:
    rounds = []
    with warm_server() as link:
        for seed in (f"{SEED}-{number}" for number in range(3)):
            out = bench.folder / seed
            run(BIN / "casepress", "case", "--seed", seed, "--out", out, "--html")
            seconds, pdf = clicked(link, seed)
            if pdf != (out / "case.pdf").read_bytes():
                sys.exit(f"The server and the command printed different files for {seed}.")
            plain = run(BIN / "weasyprint", out / "case.html", out / "plain.pdf")
            rounds.append((seconds, plain.seconds))
    ours, theirs = map(median, zip(*rounds, strict=True))
    against = f"`weasyprint case.html` {theirs:.1f} s ({theirs / ours:.1f}×)"
    yield "A case on the web, click to PDF", f"{ours:.1f} s", against, "3×", theirs >= 3 * ours


def start(_: Bench) -> Iterator[Row]:
    ours, theirs = medians(
        7, (BIN / "casepress", "--help"), (sys.executable, "-c", "import weasyprint")
    )
    against = f"`import weasyprint` {1000 * theirs:.0f} ms"
    yield "`--help`", f"{1000 * ours:.0f} ms", against, "under a third", 3 * ours < theirs


def scale(bench: Bench) -> Iterator[Row]:
    few, many = bench.job, bench.store(SCALE * bench.packs, "many")
    ours = 1000 * many.seconds / pages_in(bench.folder / "many" / "packs.pdf")
    yield bench.against_plain(SCALE * bench.packs, ours, 7.5)
    for what, unit, small, large, most in (
        ("time", "s", few.seconds, many.seconds, 11),
        ("memory", "MB", few.megabytes, many.megabytes, 1.5),
    ):
        against = f"{bench.packs} packs {small:.0f} {unit} ({large / small:.2f}×)"
        name = f"{SCALE * bench.packs} packs, {what}"
        yield name, f"{large:.0f} {unit}", against, f"at most {most}×", large <= most * small


MEASURES = {each.__name__: each for each in (weasyprint, chromium, size, case, web, start, scale)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measures", nargs="*", help=f"any of: {', '.join(MEASURES)}")
    parser.add_argument("--packs", type=int, default=20)
    asked = parser.parse_args()
    if unknown := set(asked.measures) - MEASURES.keys():
        parser.error(f"there is no measure '{unknown.pop()}'")
    # Installing compiles a package, as it has the rival. A checkout may have no bytecode yet.
    compileall.compile_dir(Path(__file__).parent.parent / "generator", quiet=1)
    print("| Measure | Casepress | Against | Target | Met |\n|---|---|---|---|---|")
    missed = False
    with TemporaryDirectory() as folder:
        bench = Bench(Path(folder), asked.packs)
        for name in asked.measures or MEASURES:
            for *cells, met in MEASURES[name](bench):
                print("|", " | ".join([*cells, "yes" if met else "no"]), "|", flush=True)
                missed |= not met
    sys.exit(missed)


if __name__ == "__main__":
    main()
