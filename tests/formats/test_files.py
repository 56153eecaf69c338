"""Paths, folders, limits and files that cannot be used."""

import hashlib
import io
import os
import random
import subprocess
import sys
import zlib
from contextlib import suppress
from pathlib import Path

import pytest
from sample_files import (
    PARAGRAPHS,
    docx_with,
    mail_file,
    odt_file,
    odt_with,
    pdf_with,
    rtf_file,
    zipped,
)

from penname import limits
from penname.errors import InputError
from penname.formats.reading import decode, list_documents, read_bytes, read_document

OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500)
WORD_FILE = docx_with("<w:p><w:r><w:t>Some words.</w:t></w:r></w:p>")
LOCKED = {"META-INF/manifest.xml": "<manifest><entry><encryption-data/></entry></manifest>"}
ENTITIES = '<!DOCTYPE d [<!ENTITY a "aaaa">]><document>&a;</document>'
UNUSABLE = {
    "empty.txt": (b"", "is empty"),
    "blank.md": (b"\xef\xbb\xbf \r\n", "is empty"),
    "blank.docx": (docx_with("<w:p/>"), "is empty"),
    "blank.html": (b"", "is empty"),
    "photo.txt": (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "binary"),
    "noise.txt": (random.Random(1).randbytes(3000).replace(b"\0", b"x"), "binary"),
    "noise.docx": (random.Random(1).randbytes(3000), "damaged"),
    "old.doc": (OLD_OFFICE, "save it as .docx"),
    "locked.docx": (OLD_OFFICE + "EncryptedPackage".encode("utf-16-le"), "encrypted"),
    "locked.odt": (odt_with("", parts=LOCKED), "encrypted"),
    "locked.pdf": (pdf_with(["Secret."], encrypt="password"), "encrypted"),
    "locked.eml": (mail_file("-----BEGIN PGP MESSAGE-----\nhQEM"), "encrypted"),
    "cut.docx": (WORD_FILE[:-30], "damaged"),
    "cut.rtf": (rtf_file(PARAGRAPHS)[:-30], "damaged"),
    "cut.pdf": (b"%PDF-1.4\n1 0 obj", "damaged"),
    "entities.docx": (zipped({"word/document.xml": ENTITIES}), "damaged"),
    "sheet.xlsx": (zipped({"xl/workbook.xml": "<workbook/>"}), "no Word or OpenDocument"),
    "textless.pdf": (pdf_with([""]), "OCR"),
}


@pytest.mark.parametrize("name", UNUSABLE)
def test_unusable_files_name_the_cause(name):
    data, cause = UNUSABLE[name]
    with pytest.raises(InputError, match=f"^{name}: .*{cause}"):
        read_bytes(data, name)


@pytest.mark.parametrize(
    "data",
    [WORD_FILE, odt_file(PARAGRAPHS), rtf_file(PARAGRAPHS), pdf_with(["Words."]), mail_file("Hi.")],
    ids=["docx", "odt", "rtf", "pdf", "eml"],
)
def test_corruption_never_gives_a_traceback_or_a_log(data, caplog, capfd):
    caplog.set_level("DEBUG")
    generator = random.Random(7)
    for _ in range(40):
        corrupt = bytearray(data)
        corrupt[generator.randrange(len(data))] = generator.randrange(256)
        with suppress(InputError):
            read_bytes(bytes(corrupt), "file")
    assert not [record for record in caplog.records if record.name.startswith("pdfminer")]
    assert capfd.readouterr() == ("", "")


def test_an_archive_that_unpacks_too_far_is_refused():
    with pytest.raises(InputError, match="unpacks to far more"):
        read_bytes(zipped({"word/document.xml": b" " * 21_000_000}), "a.docx")


@pytest.mark.parametrize(
    ("limit", "data", "message"),
    [
        ("MAX_FILE_BYTES", b"word " * 10, "larger than the limit"),
        ("MAX_TEXT_CHARACTERS", b"word " * 10, "more than the limit"),
        ("MAX_UNPACKED_BYTES", WORD_FILE, "unpacks"),
        ("MAX_UNPACKED_BYTES", b"%PDF-1.4\nstream\n" + zlib.compress(bytes(99)), "unpacks"),
        ("MAX_PDF_PAGES", pdf_with(["One.", "Two.", "Three."]), "pages"),
    ],
    ids=["bytes", "characters", "archive", "stream", "pages"],
)
def test_limits(monkeypatch, limit, data, message):
    monkeypatch.setattr(limits, limit, 2)
    with pytest.raises(InputError, match=message):
        read_bytes(data, "big")


def test_decoding_keeps_line_ends_and_survives_a_stray_byte():
    assert decode(b"\xef\xbb\xbfa\r\nb\r", "a") == "a\r\nb\r"
    assert decode("“café” é".encode() + b"\x92", "a") == "“café” é\ufffd"


def test_a_file_a_pipe_and_standard_input(tmp_path, monkeypatch):
    (tmp_path / "a.docx").write_bytes(WORD_FILE)
    assert read_document(tmp_path / "a.docx").sha256 == hashlib.sha256(WORD_FILE).hexdigest()
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(WORD_FILE)))
    assert read_document(Path("-")).text == "Some words.\n"
    if Path("/dev/fd").exists():
        reader, writer = os.pipe()
        os.write(writer, b"Piped.")
        os.close(writer)
        assert [read_document(p).text for p in list_documents(Path(f"/dev/fd/{reader}"))] == [
            "Piped."
        ]
        os.close(reader)


def test_missing_paths_and_folders(tmp_path):
    for function in (read_document, list_documents):
        with pytest.raises(InputError, match=r"gone\.txt: there is no such file"):
            function(tmp_path / "gone.txt")
    with pytest.raises(InputError, match="is a folder"):
        read_document(tmp_path)
    with pytest.raises(InputError, match="no documents"):
        list_documents(tmp_path)


def test_folders_skip_clutter(tmp_path):
    documents = ["a/deep/letter", "b.TXT", "old.doc"]
    clutter = [".DS_Store", "~$b.docx", ".~lock.b.odt#", "Thumbs.db", "b.txt~", "c.JPG", ".git/x"]
    for name in [*clutter, "__MACOSX/b.txt", *documents]:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text("Text.")
    (tmp_path / "a/circle").symlink_to(tmp_path)
    assert list_documents(tmp_path) == [tmp_path / name for name in documents]


def test_plain_text_imports_no_format_library():
    script = (
        "import sys; from penname.formats import reading, writing; reading.read_bytes(b'Hi', 'a');"
        "assert not {'markdown_it', 'lxml', 'pdfminer', 'spellchecker'} & {*sys.modules}"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
