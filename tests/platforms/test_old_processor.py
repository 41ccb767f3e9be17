import json
import platform
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.outside import needs


@pytest.mark.skipif(
    (sys.platform, platform.machine()) != ("linux", "x86_64"), reason="emulates x64 Linux"
)
def test_the_default_install_works_without_avx2(monkeypatch):
    needs("QEMU")
    # It would force this machine's kernels on the emulated one.
    monkeypatch.delenv("OPENBLAS_CORETYPE", raising=False)
    word = subprocess.check_output(["espeak-ng", "-v", "ko", "-s", "130", "--stdout", "아래"])
    script = Path(__file__).with_name("default_stack.py")
    command = ["qemu-x86_64", "-cpu", "IvyBridge", sys.executable, script]
    assert json.loads(subprocess.check_output(command, input=word, timeout=600)) == {
        "avx2": False,
        "speech found": True,
        "heard": "아래",
        "echo lessened": True,
        "words differ": True,
    }
