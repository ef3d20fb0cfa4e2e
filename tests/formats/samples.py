"""Small files for the readers' tests."""

import io
import zipfile

from collocant.formats.documents import Document, Unreadable, read_documents
from collocant.settings import Settings


def read(name, data, lang=None, to=(), **limits):
    file = io.BytesIO(data.encode() if isinstance(data, str) else data)
    return list(read_documents(name, file, Settings(**limits), lang, to))


def text_of(name, data):
    [document] = read(name, data)
    assert isinstance(document, Document), document
    return document.text


def cause_of(name, data, lang=None, to=(), **limits):
    failure = read(name, data, lang, to, **limits)[-1]
    assert isinstance(failure, Unreadable), failure
    return failure.cause


def pairs_of(name, data, lang="en", to="fr"):
    [document] = read(name, data, lang, [to])
    assert isinstance(document, Document), document
    assert document.aligned
    return list(zip(document.text.split("\n"), document.translations[to].split("\n"), strict=True))


def zipped(members):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return packed.getvalue()


SCAN = "500 0 0 700 50 50 cm BI /W 1 /H 1 /CS /G /BPC 8 ID x EI"


def pdf(*pages):
    """A PDF with these lines on each page. A page that is a string is drawn by those operators."""
    objects = [
        "<< /Type /Catalog /Pages 2 0 R >>",
        f"<< /Type /Pages /Count {len(pages)} /Kids [{' '.join(f'{4 + 2 * n} 0 R' for n in range(len(pages)))}] >>",
        "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding >>",
    ]
    for lines in pages:
        stream = f"BT /F1 10 Tf 12 TL 50 750 Td {' '.join(f'({line}) Tj T*' for line in lines)} ET"
        stream = lines if isinstance(lines, str) else stream
        objects += [
            f"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] /Contents {len(objects) + 2} 0 R"
            " /Resources << /Font << /F1 3 0 R >> >> >>",
            f"<< /Length {len(stream)} >>\nstream\n{stream}\nendstream",
        ]
    body = "".join(f"{number} 0 obj\n{content}\nendobj\n" for number, content in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer\n<< /Root 1 0 R >>\n%%EOF\n".encode("cp1252")
