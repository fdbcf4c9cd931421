"""Which of a job's files are shown, and which wait behind a second click."""

from io import BytesIO
from zipfile import ZipFile

from PIL import Image
from pypdf import PdfWriter

from casepress.jobs import delivery
from casepress.press.printing import Printing


def test_a_file_is_secret_and_unpictured_unless_it_is_known_to_be_open(tmp_path):
    names = ["ABC-page-9.pdf", "cards-poker-clue-01.png", "cards-sealed.zip", "new.pdf", "key.json"]
    (home := tmp_path / delivery.FILES).mkdir()
    pdf = PdfWriter()
    pdf.add_blank_page(72, 72)
    for name in names:
        pdf.write(home / name)

    made = delivery.of(tmp_path, names, Printing())
    assert [file.name for file in made.files if file.is_secret] == names[2:]
    assert [file.name for file in made.files if not file.is_secret] == [names[0], delivery.PICTURES]
    assert ZipFile(home / delivery.PICTURES).namelist() == [names[1]]
    assert made.previews == ()


def test_a_preview_is_a_picture_of_the_page_asked_for(tmp_path):
    (home := tmp_path / delivery.FILES).mkdir()
    pdf = PdfWriter()
    for width in (72, 144):
        pdf.add_blank_page(width, 72)
    pdf.write(home / "rules.pdf")

    made = delivery.of(tmp_path, ["rules.pdf"], Printing())
    pictures = [Image.open(BytesIO(delivery.preview(tmp_path, made, n))) for n in made.previews]
    assert [picture.size for picture in pictures] == [(90, 90), (180, 90)]
