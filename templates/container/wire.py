"""Gives the image's environment the wiring, the lock and the pins that `envsmith create` writes. Python 3.6 up."""

import json
import py_compile
import sys
import sysconfig
from pathlib import Path

from probes import wiring

HERE = Path(__file__).parent


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode())


def main():
    settings, root = json.loads((HERE / "wiring.json").read_bytes()), Path(sys.prefix)
    layout = wiring.Layout(root, Path(sysconfig.get_path("purelib")), False, (root / "conda-meta").is_dir())
    libraries = wiring.gpu_libraries(layout, settings["preload"], wiring.describe_elf)
    content = wiring.survey(layout, list(libraries.values()), settings["variables"])
    wiring.write_wiring(layout, content, (HERE / "hook.py").read_bytes().decode(), settings["frameworks"], write)
    py_compile.compile(str(layout.site / f"{wiring.MODULE}.py"), doraise=True)
    for path in (HERE / "files").rglob("*"):
        if path.is_file():
            write(root / path.relative_to(HERE / "files"), path.read_bytes().decode())


if __name__ == "__main__":
    main()
