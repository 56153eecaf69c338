"""Counts of style."""
