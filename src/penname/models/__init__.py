"""Stored models: their format, and the only downloader."""
