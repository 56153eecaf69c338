"""The same words are prose in every format."""

import pytest
from sample_files import (
    PARAGRAPHS,
    PROSE,
    docx_file,
    html_file,
    mail_file,
    odt_file,
    pdf_with,
    rtf_file,
    words_of,
    wrapped,
)

from penname.formats.plain import plain_document
from penname.prose import prose_of

BUILDERS = {
    "txt": lambda paragraphs: "\n".join(paragraphs).encode(),
    "docx": docx_file,
    "odt": odt_file,
    "rtf": rtf_file,
    "html": html_file,
    "eml": lambda paragraphs: mail_file(wrapped(paragraphs, 72)),
    "html.eml": lambda paragraphs: mail_file(html_file(paragraphs).decode(), "html"),
    "pdf": lambda paragraphs: pdf_with([wrapped(paragraphs, 80)]),
}


@pytest.mark.parametrize("suffix", BUILDERS)
@pytest.mark.parametrize("name", ["letter.{}", "letter", "letter.txt", "LETTER.DOCX"])
def test_every_format_under_any_name(suffix, name):
    assert words_of(BUILDERS[suffix](PARAGRAPHS), name.format(suffix)) == PROSE


@pytest.mark.parametrize("suffix", BUILDERS)
def test_replies_and_signatures_are_not_prose(suffix):
    reply = ["On 3 May 2021 at 09:15, Bo <bo@example.com> wrote:", "> Where is it?"]
    paragraphs = [*reply, *PARAGRAPHS, "--", "Ada Quill, Accounts", "Sent from my phone"]
    assert words_of(BUILDERS[suffix](paragraphs), f"letter.{suffix}") == PROSE


@pytest.mark.parametrize("suffix", ["txt", "md"])
def test_any_wrap_width(suffix):
    for width in range(30, 160):
        text = wrapped(PARAGRAPHS[:1], width)
        assert words_of(text.encode(), f"a.{suffix}") == PROSE.partition(" Check")[0], width


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_any_encoding_and_line_end(encoding, line_end):
    text = wrapped(PARAGRAPHS, 60).replace("\n", line_end)
    assert words_of(text.encode(encoding), "a.txt") == PROSE


@pytest.mark.parametrize("line_end", [b"\r\n", b"\r", b"  \n"])
def test_a_mail_saved_with_other_line_ends(line_end):
    assert words_of(mail_file("\n".join(PARAGRAPHS)).replace(b"\n", line_end), "a.eml") == PROSE


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_rtf_that_does_not_escape_its_accents(encoding):
    assert words_of("{\\rtf1 café}".encode(encoding), "a.rtf") == "café"


@pytest.mark.parametrize(
    ("text", "prose"),
    [
        ("a well-\nknown fact", "a well-known fact"),
        ("they co-\noperate", "they co-operate"),
        (
            "an exam-\nple of inves-\ntigation, well-\nknown",
            "an example of investigation, well-known",
        ),
        ("inves-\ntigate to-\nday, as to-day is", "investigate to-day, as to-day is"),
        ("inves-\ntigate Anglo-\nSaxon Hamil-\nton", "investigate Anglo-Saxon Hamilton"),
        ("pre-\nand post-war", "pre- and post-war"),
        ("day-\nto-day, 1914-\n1918", "day-to-day, 1914-1918"),
        ("closed—\ndash, open —\ndash, two--\nhyphens", "closed—dash, open — dash, two--hyphens"),
        ("closed\n—dash, \x1b[32mgreen\x1b[0m", "closed—dash, green"),
        ("soft\xad\nly, ﬁnal", "softly, final"),
    ],
)
def test_words_broken_across_lines(text, prose):
    assert prose_of(plain_document(text)).text == prose


@pytest.mark.parametrize(
    "text",
    [
        "On 5 May 1998, the minister wrote:\nnothing of note.",
        "MEMO\nFrom: Ada\nDate: Monday\nThe books are wrong.",
        "First part.\n\n--\n\n" + "The second part is long. " * 20,
        "A stray fence:\n```\nand the rest is still mine.",
    ],
)
def test_own_text_that_resembles_mail_or_code_is_kept(text):
    assert prose_of(plain_document(text)).text.split() == [
        word for word in text.split() if word not in {"--", "```"}
    ]
