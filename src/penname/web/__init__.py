"""The local editor."""
