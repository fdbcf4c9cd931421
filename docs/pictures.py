"""Draws the first page under each bookmark of a PDF as a PNG, for the README and the docs.

python docs/pictures.py FILE.pdf FOLDER [NAME ...]     only the pictures named, if any are
"""

import re
import sys
from pathlib import Path

import pypdfium2

DPI = 100


def draw(pdf: Path, folder: Path, wanted: list[str]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    kit = pypdfium2.PdfDocument(pdf)
    for bookmark in kit.get_toc():
        name = re.split("[:(]", bookmark.get_title())[0]
        slug = "-".join(re.findall(r"\w+", name.lower()))
        if wanted and slug not in wanted:
            continue
        # Drawn large and shrunk, so that hairlines come out even.
        page = kit[bookmark.get_dest().get_index()].render(scale=3 * DPI / 72, grayscale=True)
        page.to_pil().reduce(3).quantize(16).save(folder / f"{slug}.png", optimize=True)


if __name__ == "__main__":
    draw(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3:])
