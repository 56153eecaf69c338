"""Measure verifiers."""
