"""HTML, mail and PDF."""

import io
from email.message import EmailMessage

import pytest
from PIL import Image
from reportlab.lib.pdfencrypt import StandardEncryption
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas
from sample_files import mail_file, pdf_with, words_of

from penname.errors import InputError
from penname.formats.reading import read_bytes


def test_html_shows_what_a_browser_would():
    page = """<title>T</title><style>p{}</style><script>alert("<p>x")</script><nav>Home</nav>
    <h2>Title</h2><p>One&nbsp;two <b>bold </b>text<!-- note --><span hidden>secret</span>
    <a href="https://e.org/?a=1&amp;b=2">link</a> <a href="javascript:x()">run</a><img src=a.png>
    <ol start=3><li>three<ul><li>inner</ul><li><p>four</ol><pre>a
  b</pre><table><tr><td><p>Layout only.</table></html>After."""
    document = read_bytes(page.encode(), "a.html")
    assert document.text == (
        "## Title\n\nOne\xa0two **bold** text [link](https://e.org/?a=1&b=2) run\n\n"
        "3. three\n   - inner\n\n4. four\n\n```\na\n  b\n```\n\nLayout only.\n\nAfter.\n"
    )
    assert len(document.losses) == 5  # the menu, comment, hidden text, script link and image


def test_html_with_unclosed_tags_loses_nothing():
    assert words_of(b"<div><font>word " * 3000, "a.html") == " ".join(["word"] * 3000)


@pytest.mark.parametrize(
    ("charset", "encoding", "text"),
    [
        ("iso-8859-1", "cp1252", "café—"),
        ("iso-8859-1", "utf-8", "café—"),
        ("iso-8859-2", "l2", "Łódź"),
    ],
)
def test_html_charsets(charset, encoding, text):
    assert words_of(f'<meta charset="{charset}"><p>{text}'.encode(encoding), "a.html") == text


@pytest.mark.parametrize(
    "rest",
    [
        "On Mon, 3 May 2021 at 09:15, Bo Long-Name <bo@example.com>\nwrote:\n\n> Theirs.",
        "________________________________\nFrom: Bo\nSent: Monday\nTo: Ada\n\nTheirs.",
        "From: Bo <bo@example.com>\nDate: Monday\nSubject: Re\n\nTheirs.",
        "---------- Forwarded message ---------\nTheirs.",
        "-- \nAda Quill\n\n> Theirs.",
    ],
)
def test_only_the_senders_words_are_prose(rest):
    assert words_of(mail_file(f"Mine.\n\n{rest}\n"), "a.eml") == "Mine."


def test_html_mail_with_a_quotation_and_a_signature():
    body = (
        '<div>Mine.</div><div class="gmail_signature">Ada Quill</div>'
        '<div class="gmail_quote">Bo said:<blockquote>Theirs.</blockquote></div>'
    )
    assert words_of(mail_file(body, "html"), "a.eml") == "Mine."


def test_flowed_mail_is_unwrapped():
    data = mail_file("An unbro \nken line  \nhere.\n > Mine too.\n", format="flowed", delsp="yes")
    assert read_bytes(data, "a.eml").text == "An unbroken line here.\n> Mine too.\n"


def test_the_plain_alternative_is_read_and_attachments_are_reported():
    message = EmailMessage()
    message["From"] = "ada@example.org"
    message.set_content("Plain.")
    message.add_alternative("<p>Rich.</p>", subtype="html")
    message.add_attachment("Attached.", filename="notes.txt")
    document = read_bytes(bytes(message), "a.eml")
    assert (document.text, document.is_markdown) == ("Plain.\n", False)
    assert any("Attachments" in loss for loss in document.losses)


@pytest.mark.parametrize("leading", [14, 28])
def test_pdf_hyphenation_running_heads_and_page_numbers(leading):
    pages = [
        "The auditors began a long and thorough inves-\ntigation of the accounts, which is a "
        "well-\nknown way of doing nothing for a year or so.\n\n"
        "They never found the page, and the commit-",
        "tee soon stopped asking for it altogether.",
    ]
    document = read_bytes(pdf_with(pages, "Annual report", leading), "a.pdf")
    assert document.text == (
        "The auditors began a long and thorough investigation of the accounts, which is a "
        "well-known way of doing nothing for a year or so.\n\nThey never found the page, and the "
        "committee soon stopped asking for it altogether.\n"
    )
    assert any("page numbers" in loss for loss in document.losses)


def test_pdf_body_text_that_repeats_is_kept():
    page = "\n".join(["the same line again and again"] * 45)
    assert words_of(pdf_with([page] * 3), "a.pdf").count("same") == 135


def test_a_pdf_that_opens_without_a_password_is_read():
    protection = StandardEncryption("", "owner", canCopy=0)
    assert words_of(pdf_with(["Open."], encrypt=protection), "a.pdf") == "Open."


def test_scanned_pages():
    def scan(typed_page):
        buffer = io.BytesIO()
        canvas = Canvas(buffer, pagesize=(612, 792))
        canvas.drawImage(ImageReader(Image.new("L", (8, 8))), 0, 0, 612, 792)
        canvas.drawString(72, 400, "Scanned with a phone")
        canvas.showPage()
        if typed_page:
            canvas.drawString(72, 700, "Typed.")
        canvas.save()
        return buffer.getvalue()

    with pytest.raises(InputError, match="OCR"):
        read_bytes(scan(typed_page=False), "a.pdf")
    assert any("not read (1)" in loss for loss in read_bytes(scan(typed_page=True), "a.pdf").losses)
