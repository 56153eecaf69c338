"""Markdown: the form in which every formatted file is held."""
