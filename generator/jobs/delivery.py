"""What a print job made: its files, how to print each, and pictures of some open pages."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pypdfium2
from pypdf import PdfReader

from ..press.paper import Sides
from ..press.printing import Printing
from ..press.turn import turn_at_the_press

FILES, PICTURES = "files", "cards-pictures.zip"
MOST_PREVIEWS, PREVIEW_DPI = 6, 90
SIDES = {"/DuplexFlipLongEdge": Sides.LONG_EDGE, "/DuplexFlipShortEdge": Sides.SHORT_EDGE}

# Any file that is not listed is taken to give the answer away.
ALL_OPEN = ("rules.*", "blanks.*", "booklet.*", "career.*", "calibrate.*", "staff.*", "poster.*")
PAGED_IN_THE_KEY = ("case.*", "packs.*", "pupils.*", "teams.*")
FOR_PLAYERS = (
    *ALL_OPEN,
    *PAGED_IN_THE_KEY,
    "host.*",
    "stations.*",
    "reading.*",
    "*-page-*",
    "cards-*",
)
SEALED_CARDS = ("cards-sealed*",)
NOT_FOR_A_PRINTER = ("reading.*", "cards-poker-*", "cards-index-*", *SEALED_CARDS)


@dataclass(frozen=True)
class File:
    name: str
    is_secret: bool
    sheets: int = 0  # None, unless it is for a printer.
    settings: str = ""


@dataclass(frozen=True)
class Delivery:
    files: tuple[File, ...] = ()  # The main one first.
    previews: tuple[int, ...] = ()  # Pages of the main one.


def of(folder: Path, names: Sequence[str], printing: Printing) -> Delivery:
    names = _with_pictures_zipped(folder / FILES, names)
    files = tuple(_described(folder / FILES / name, printing) for name in names)
    return Delivery(files, tuple(_open_pages(folder / FILES / names[0])[:MOST_PREVIEWS]))


@turn_at_the_press()
def preview(folder: Path, made: Delivery, page: int) -> bytes:
    """A PNG of one of `made.previews`. It is drawn when asked for, so that no file waits for it."""
    with pypdfium2.PdfDocument(folder / FILES / made.files[0].name) as pdf:
        picture = pdf[page - 1].render(scale=PREVIEW_DPI / 72, grayscale=True).to_pil()
        picture.save(png := BytesIO(), "PNG", compress_level=3)
    return png.getvalue()


def _with_pictures_zipped(home: Path, names: Sequence[str]) -> Sequence[str]:
    """A deck is dozens of pictures, and each would be a download."""
    pictures = [name for name in names if name.endswith(".png") and not _is_secret(Path(name))]
    if not pictures:
        return names
    with ZipFile(home / PICTURES, "w") as archive:
        for name in pictures:
            archive.write(home / name, name)
    return [*(name for name in names if name not in pictures), PICTURES]


def _is_secret(path: Path) -> bool:
    return _is(path, SEALED_CARDS) or not _is(path, FOR_PLAYERS)


def _described(path: Path, printing: Printing) -> File:
    file = File(path.name, _is_secret(path))
    if path.suffix != ".pdf" or _is(path, NOT_FOR_A_PRINTER):
        return file
    with path.open("rb") as stream:  # A booklet has sides of its own, and each PDF says which.
        pdf = PdfReader(stream)
        sides = SIDES.get(str(pdf.viewer_preferences and pdf.viewer_preferences.duplex), Sides.ONE)
        sheets = sides.sheets(len(pdf.pages))
    return replace(file, sheets=sheets, settings=replace(printing, sides=sides).settings)


def _open_pages(path: Path) -> Sequence[int]:
    if _is(path, PAGED_IN_THE_KEY):
        first_case = json.loads(path.with_name("key.json").read_bytes())["cases"][0]
        return list(first_case["pages"]["open"])
    return range(1, len(PdfReader(path).pages) + 1) if _is(path, ALL_OPEN) else ()


def _is(path: Path, patterns: Sequence[str]) -> bool:
    return any(fnmatchcase(path.name, pattern) for pattern in patterns)
