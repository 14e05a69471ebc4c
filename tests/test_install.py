"""The wheel, installed away from the checkout."""

import subprocess
import sys
from pathlib import Path
from urllib.request import urlopen

import pytest

ROOT = Path(__file__).parent.parent


@pytest.mark.slow
def test_the_wheel_scores_and_serves(tmp_path):
    install = [sys.executable, "-m", "pip", "install", "-q", "--no-build-isolation", "--target"]
    subprocess.run([*install, tmp_path, ROOT], check=True)
    muggins = [sys.executable, "-S", "-m", "muggins"]  # -S: the checkout is not on the path
    scored = subprocess.check_output([*muggins, "score", "555J5"], cwd=tmp_path, text=True)
    assert scored.startswith("Worth 28")
    command = [*muggins, "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = next(w for line in server.stdout for w in line.split() if "http" in w)
            assert b"Count a hand" in urlopen(address).read()
            assert b"Mozilla Public License" in urlopen(address + "licences.txt").read()
            assert b"importPacked" in urlopen(address + "muggins.html").read()
        finally:
            server.terminate()
