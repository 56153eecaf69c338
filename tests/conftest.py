import sys

import pytest
from hypothesis import HealthCheck, settings

from penname.cli import main

settings.register_profile(
    "quick",
    derandomize=True,
    max_examples=60,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("quick")


@pytest.fixture
def run(monkeypatch, capsys):
    """The command line, in this process: (exit code, standard output, standard error)."""

    def call(*arguments):
        monkeypatch.setattr(sys, "argv", ["penname", *map(str, arguments)])
        with pytest.raises(SystemExit) as leaving:
            main()
        return (leaving.value.code, *capsys.readouterr())

    return call
