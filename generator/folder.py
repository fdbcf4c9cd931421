"""Putting files in a folder: whole or not at all, and never over someone else's."""

import json
from collections.abc import Iterable, Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from shutil import copyfileobj
from tempfile import TemporaryDirectory
from typing import IO

from .errors import CasepressError

MAKER = "Casepress"
OUR_HTML = b'<meta name="generator" content="Casepress">'

Contents = Mapping[str, bytes | IO[bytes]]  # By name. What may be large is an open file.


def write_case(folder: Path, code: str, files: Contents, force: bool) -> None:
    write_cases(folder, [code], files, force)


def require_room(folder: Path, codes: Sequence[str], names: Iterable[str], force: bool) -> None:
    """Fails as `write_cases` would, so that a long job can ask first."""
    try:
        nearest = next(level for level in (folder, *folder.parents) if level.exists())
        with TemporaryDirectory(prefix=".casepress-", dir=nearest):
            if not force:
                _require_free(folder, codes, names)
    except OSError as error:
        raise _unwritable(folder, error) from None


def write_cases(folder: Path, codes: Sequence[str], files: Contents, force: bool) -> None:
    """Writes the cases' files, and removes any HTML or reading copy of an earlier printing."""
    try:
        if not force:
            _require_free(folder, codes, files)
        twins = (Path(name).with_suffix(".html").name for name in files if name.endswith(".pdf"))
        stale = [name for name in (*twins, "reading.html") if _is_our_html(folder / name)]
        if (folder / "reading.pdf").is_file() and _is_our_pdf(folder / "reading.pdf"):
            stale.append("reading.pdf")
        if _codes_in(folder) not in ([], list(codes)):  # Its cards would pass for the new ones.
            stale += [p.name for p in folder.glob("cards-*") if p.is_file() and _is_ours(p)]
    except OSError as error:
        raise _unwritable(folder, error) from None
    write(folder, files, remove=[name for name in stale if name not in files])


def write_own(folder: Path, files: Contents, force: bool) -> None:
    """Writes PDFs and HTML that belong to no case, over nothing but earlier printings."""
    try:
        for path in () if force else (folder / name for name in files):
            if path.is_file() and not _is_ours(path):
                advice = "Choose another --out, or add --force to replace it."
                raise CasepressError(f"{path} already exists. {advice}")
    except OSError as error:
        raise _unwritable(folder, error) from None
    write(folder, files)


def write(folder: Path, files: Contents, remove: Sequence[str] = ()) -> None:
    """After any failure or interruption, the disk is as it was."""
    try:
        with ExitStack() as unmake:
            for level in (*reversed(folder.parents), folder):
                if not level.exists():
                    level.mkdir()
                    unmake.callback(level.rmdir)
            with TemporaryDirectory(prefix=".casepress-", dir=folder) as staging:
                _swap_in(folder, Path(staging), files, remove)
            unmake.pop_all()
    except OSError as error:
        raise _unwritable(folder, error) from None


def _swap_in(folder: Path, staging: Path, files: Contents, remove: Sequence[str]) -> None:
    for name, content in files.items():
        if (folder / name).is_dir():
            raise CasepressError(f"Cannot write {folder / name}: a folder has that name.")
        if isinstance(content, bytes):
            (staging / name).write_bytes(content)
        else:
            content.seek(0)
            with (staging / name).open("wb") as staged:
                copyfileobj(content, staged)
    with ExitStack() as undo:
        # Each undoing is noted before its deed, so that no instant for Ctrl-C falls between.
        for name in (*files, *remove):
            undo.callback(_move_if_there, staging / f"{name}.old", folder / name)
            _move_if_there(folder / name, staging / f"{name}.old")
        for name in files:
            undo.callback((folder / name).unlink, missing_ok=True)
            (staging / name).replace(folder / name)
        undo.pop_all()


def _move_if_there(source: Path, target: Path) -> None:
    if source.exists():
        source.replace(target)


def _require_free(folder: Path, codes: Sequence[str], names: Iterable[str]) -> None:
    advice = "Choose another --out, or add --force to replace it."
    held = _codes_in(folder)
    if held and held != list(codes):
        more = f" and {len(held) - 1} more" if held[1:] else ""
        raise CasepressError(f"{folder} already holds the case {held[0]}{more}. {advice}")
    for path in (folder / name for name in names):
        ours = _is_our_html(path) if path.suffix == ".html" else bool(held)
        if path.is_file() and not ours:
            raise CasepressError(f"{path} already exists. {advice}")


def _codes_in(folder: Path) -> list[str]:
    key = folder / "key.json"
    try:
        return (
            [case["code"] for case in json.loads(key.read_bytes())["cases"]]
            if key.is_file()
            else []
        )
    except (ValueError, LookupError, TypeError):
        return []  # Some other program's key.json.


def _is_ours(path: Path) -> bool:
    if path.suffix in (".png", ".zip"):
        return MAKER.encode() in path.read_bytes()
    return _is_our_html(path) or _is_our_pdf(path)


def _is_our_html(path: Path) -> bool:
    return path.is_file() and OUR_HTML in path.read_bytes()


def _is_our_pdf(path: Path) -> bool:
    import pypdfium2  # Slow to load, and seldom needed.

    try:
        return bool(pypdfium2.PdfDocument(path.read_bytes()).get_metadata_value("Creator") == MAKER)
    except pypdfium2.PdfiumError:
        return False


def _unwritable(folder: Path, error: OSError) -> CasepressError:
    return CasepressError(f"Cannot write to {folder}: {error.strerror}. Choose another --out.")
