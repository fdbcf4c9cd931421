"""Making one PDF of several, and a short one of a long one. Nothing is laid out again."""

from collections.abc import Iterable, Sequence
from io import BytesIO

from pypdf import PdfReader, PdfWriter
from pypdf.generic import NameObject

# What binding put in the catalog: the printer's settings, and the language.
CARRIED = ("/ViewerPreferences", "/Lang")


def joined(parts: Iterable[tuple[str, bytes]], title: str) -> bytes:
    """Each part's bookmarks go under its heading, if it has one. One part is held at a time."""
    writer = PdfWriter()
    for heading, pdf in parts:
        reader = PdfReader(BytesIO(pdf))
        if not writer.pages:
            _set_up_like(reader, writer, title)
        writer.append(reader, heading or None)
        writer.reset_translation(reader)  # Or the writer would keep every reader alive.
    return _written(writer)


def extract(pdf: bytes, pages: Sequence[int], title: str) -> bytes:
    """The pages with these numbers, counted from 1."""
    reader, writer = PdfReader(BytesIO(pdf)), PdfWriter()
    _set_up_like(reader, writer, title)
    for number in pages:
        writer.add_page(reader.pages[number - 1])
    return _written(writer)


def _set_up_like(reader: PdfReader, writer: PdfWriter, title: str) -> None:
    writer.pdf_header = reader.pdf_header
    writer.add_metadata({**(reader.metadata or {}), "/Title": title})
    for name in CARRIED:
        writer.root_object[NameObject(name)] = reader.root_object[name].clone(writer)


def _written(writer: PdfWriter) -> bytes:
    writer.write(file := BytesIO())
    return file.getvalue()
