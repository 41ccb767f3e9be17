"""A file that the package leaves out is missed only where there is no checkout to fall back on."""

import os
import subprocess
import sys
import sysconfig

import pytest

from tests.support.installing import ROOT, find_uv
from tests.support.outside import needs
from tests.support.product import WHISPER


def run(*command, **options):
    result = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=240, **options)
    assert result.returncode == 0, result.stderr
    return result.stdout


def uv(*arguments):
    """It builds with the setuptools that scripts/test installs, and asks no index."""
    alone = ("--no-index", "--no-build-isolation", "--no-cache", "--no-config")
    run(find_uv(), *arguments, *alone, "--python", sys.executable)


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The checkout as it stands, with what is not yet committed."""
    needs("git")
    folder = tmp_path_factory.mktemp("repository")
    git = (
        "git",
        "-C",
        folder,
        "-c",
        "user.name=test",
        "-c",
        "user.email=",
        "-c",
        "commit.gpgsign=0",
    )
    run(*git, "init")
    run(*git, "--work-tree", ROOT, "add", "--all")
    run(*git, "commit", "--message", "All")
    run(*git, "checkout", ".")
    return folder


def wheel(repository):
    uv("build", "--wheel", repository)
    [built] = repository.glob("dist/*.whl")
    return built


def git_url(repository):
    return f"git+{repository.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_it_plays_the_demo(source, repository, adapted_whisper, tmp_path):
    installed = tmp_path / "installed"
    uv("pip", "install", "--no-deps", "--target", installed, source(repository))
    # The libraries are this environment's. With -S, its link to the checkout is not read.
    path = os.pathsep.join([str(installed), sysconfig.get_path("purelib")])
    demo = (sys.executable, "-S", installed / "bin/voice-referee", "demo")
    said = run(*demo, *WHISPER, cwd=tmp_path, env=os.environ | {"PYTHONPATH": path})
    assert "Победа" in said
