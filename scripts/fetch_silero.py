"""Takes the speech detector's model and its licence from Silero's own wheel on PyPI.

They are kept in `models/`, because installing that wheel would bring PyTorch with it.
Run it with a Python that has pip: `python3 scripts/fetch_silero.py`.
"""

import hashlib
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

VERSION = "6.2.3"
WHEEL_SHA256 = "7b7f5436cfcb02fae583a05b512ea96467fd449fe54cb49a5e4f06c51a1e43b8"
MEMBERS = {
    "silero_vad.onnx": "silero_vad/data/silero_vad_16k_sequence.onnx",
    "silero_vad.LICENSE.txt": f"silero_vad-{VERSION}.dist-info/licenses/LICENSE",
}
MODELS = Path(__file__).parents[1] / "models"


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        download = ["download", "--no-deps", "--only-binary=:all:", "--dest", folder]
        subprocess.run(
            [sys.executable, "-m", "pip", *download, f"silero-vad=={VERSION}"], check=True
        )
        (wheel,) = Path(folder).iterdir()
        if (found := hashlib.sha256(wheel.read_bytes()).hexdigest()) != WHEEL_SHA256:
            sys.exit(f"{wheel.name} has SHA-256 {found}, not {WHEEL_SHA256}.")
        with zipfile.ZipFile(wheel) as archive:
            for name, member in MEMBERS.items():
                (MODELS / name).write_bytes(archive.read(member))


if __name__ == "__main__":
    main()
