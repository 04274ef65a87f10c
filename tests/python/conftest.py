"""What the tests of the installed package share."""

import subprocess
import sysconfig
from pathlib import Path

import pytest


@pytest.fixture
def root():
    return Path(__file__).parents[2]


@pytest.fixture
def desk(tmp_path, monkeypatch):
    """An empty folder, which is the current one."""
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def program():
    """The command that the package installed."""
    return str(Path(sysconfig.get_path("scripts")) / "mazekit")


@pytest.fixture
def printed(program):
    """Gives what a command line prints."""
    return lambda line: subprocess.run([program, *line.split()], check=True, capture_output=True).stdout
