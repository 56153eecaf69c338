"""Fresh files. python-docx serves as the independent reader."""

import io
import re
import zipfile

import docx
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sample_files import PARAGRAPHS, PROSE, docx_file, words_of, wrapped

from penname.errors import InputError
from penname.formats.markdown.blocks import markdown_document
from penname.formats.plain import plain_document
from penname.formats.reading import read_bytes
from penname.formats.writing import check_suffix, default_suffix, render

MARKDOWN = """\
## Findings

It was **very** *odd* & `x<y`, see [this](https://e.org/?a=1&b=2).

- first
  - inner

3. three
4. four

> Not mine.

| Item | Cost |
| --- | --- |
| Ink | 4 |

```
a
  b
```
"""


def as_docx(document):
    return render(document, document.text, ".docx").data


def test_docx_keeps_structure_and_emphasis():
    data = as_docx(markdown_document(MARKDOWN, "a.md"))
    opened = docx.Document(io.BytesIO(data))
    assert [(p.style.name, p.text) for p in opened.paragraphs if p.text] == [
        ("Heading 2", "Findings"),
        ("Normal", "It was very odd & x<y, see this."),
        *(("List Paragraph", text) for text in ("first", "inner", "three", "four")),
        ("Quote", "Not mine."),
        ("Source Code", "a\n  b"),
    ]
    sentence = opened.paragraphs[1]
    assert [run.text for run in sentence.runs if run.bold] == ["very"]
    assert [run.text for run in sentence.runs if run.italic] == ["odd"]
    assert sentence.hyperlinks[0].url == "https://e.org/?a=1&b=2"
    assert [cell.text for cell in opened.tables[0].rows[1].cells] == ["Ink", "4"]
    assert read_bytes(data, "a.docx").text == MARKDOWN


def test_docx_carries_nothing_but_the_text():
    original = read_bytes(docx_file(PARAGRAPHS), "a.docx")
    data = as_docx(original)
    assert words_of(data, "b.docx") == PROSE
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        for entry in archive.infolist():
            assert (entry.date_time, entry.create_system) == ((1980, 1, 1, 0, 0, 0), 0)
            content = entry.filename + archive.read(entry).decode()
            assert not re.search("rsid|docProps|author|comment|thumbnail|w:lang|penname", content)


def test_plain_text_becomes_paragraphs_and_lists():
    data = as_docx(plain_document(wrapped([*PARAGRAPHS, "* * *", "> Theirs."], 41)))
    assert [(p.style.name, p.text) for p in docx.Document(io.BytesIO(data)).paragraphs] == [
        ("Normal", PARAGRAPHS[0]),
        ("List Paragraph", PARAGRAPHS[1][3:]),
        ("List Paragraph", PARAGRAPHS[2][2:]),
        ("Normal", PARAGRAPHS[3]),
        ("Normal", "* * *"),
        ("Quote", "Theirs."),
    ]


@pytest.mark.parametrize("suffix", ["", ".txt", ".MD"])
@pytest.mark.parametrize("name", ["a.txt", "a.md"])
def test_text_files_are_written_exactly(name, suffix):
    rendered = render(read_bytes(b"*One*\r\n", name), "*Café*\r\n", suffix)
    assert (rendered.data, rendered.losses) == ("*Café*\r\n".encode(), ())


def test_converted_files_lose_their_escapes_as_text():
    document = read_bytes(docx_file(PARAGRAPHS), "a.docx")
    assert render(document, document.text, "").data.decode() == "\n\n".join(PARAGRAPHS) + "\n"


def test_writing_says_what_it_drops():
    converted = markdown_document(MARKDOWN, "a.html")
    assert len(render(converted, MARKDOWN, ".txt").losses) == 3  # emphasis, link, table
    text = "---\nauthor: Ada\n---\nText ![a](b.png) <!-- note -->"
    assert len(render(markdown_document(text, "a.md"), text, ".docx").losses) == 3


@given(st.text(), st.sampled_from([plain_document, markdown_document]))
def test_any_text_gives_a_file_that_opens(text, reader):
    docx.Document(io.BytesIO(as_docx(reader(text))))


def test_suffixes():
    names = ["a.DOCX", "a.odt", "a.rtf", "a.md", "a.html", "a.pdf", "a.eml", "-"]
    assert [default_suffix(name) for name in names] == [".docx"] * 3 + [".md"] * 2 + [".txt"] * 3
    for suffix in (".pdf", ".odt", ".doc"):
        with pytest.raises(InputError, match=f"cannot write {suffix}"):
            check_suffix(suffix)
