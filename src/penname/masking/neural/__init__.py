"""Candidates from language models, and the gate that checks their meaning."""
