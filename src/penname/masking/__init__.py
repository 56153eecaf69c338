"""Rewriting a text so that its writer is harder to recognise."""
