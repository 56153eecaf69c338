"""Measuring verifiers and maskers."""
