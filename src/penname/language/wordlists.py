"""Compact notations for the word lists that are written in source."""

from functools import cache


@cache
def words(listing: str) -> frozenset[str]:
    """Entries are parted by white space, and an underscore stands for a space within one."""
    return frozenset(entry.replace("_", " ") for entry in listing.split())


def pairs(listing: str) -> dict[str, str]:
    """Read entries of the form `old>new` or `old,older>new`."""
    entries = (entry.replace("_", " ").split(">") for entry in listing.split())
    return {old: new for olds, new in entries for old in olds.split(",")}
