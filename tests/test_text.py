import errno
import os

import pytest
from hypothesis import given
from hypothesis import strategies as st

from penname.atomic import refuse_to_overwrite, write_atomically
from penname.errors import InputError
from penname.formats.plain import plain_document
from penname.masking.placement import differences, words_changed
from penname.prose import prose_of
from penname.text import Edit, apply_edits


@given(st.text())
def test_any_text_survives_an_empty_edit_list(text):
    assert apply_edits(text, []) == text


def test_edits_address_the_untouched_text():
    assert apply_edits("one two three", [Edit(8, 13, "3"), Edit(0, 3, "eleven")]) == "eleven two 3"
    with pytest.raises(ValueError, match="overlaps"):
        apply_edits("one two", [Edit(0, 5, ""), Edit(4, 6, "")])


@given(st.text("ab '.,", max_size=30), st.text("ab '.,", max_size=30))
def test_differences_make_the_new_text_of_the_old(old, new):
    assert apply_edits(old, differences(old, new)) == new


@given(st.text("ab .\n\r\t\u200b“’"))
def test_every_letter_of_the_prose_points_at_its_source(text):
    prose = prose_of(plain_document(text))
    for letter, start in zip(prose.text, prose.starts, strict=True):
        assert not letter.isalpha() or text[start] == letter


def test_words_changed_counts_the_original_words():
    assert words_changed("we did not go home", "we didn't go home today") == 2


def test_a_full_disk_leaves_the_earlier_output_and_nothing_else(tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    target = tmp_path / "out.txt"
    target.write_text("earlier")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(InputError, match="No space left"):
        write_atomically(target, "new")
    assert [(p.name, p.read_text()) for p in tmp_path.iterdir()] == [("out.txt", "earlier")]


def test_ctrl_c_leaves_no_partial_output(tmp_path, monkeypatch):
    def interrupt(_):
        raise KeyboardInterrupt

    monkeypatch.setattr(os, "fsync", interrupt)
    with pytest.raises(KeyboardInterrupt):
        write_atomically(tmp_path / "out.txt", "new")
    assert not list(tmp_path.iterdir())


def test_an_input_is_recognised_under_another_name(tmp_path):
    (tmp_path / "draft.txt").write_text("x")
    (tmp_path / "link.txt").symlink_to(tmp_path / "draft.txt")
    with pytest.raises(InputError, match="never overwritten"):
        refuse_to_overwrite(tmp_path / "link.txt", [tmp_path / "draft.txt"])
