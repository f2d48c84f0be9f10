"""Builds small environments on disk, with the records that real installers write."""

import base64
import hashlib
import json
import os
import subprocess
from pathlib import Path

from envsmith.prefix.environment import Environment


def write(path, content=""):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def wheel_files(name, version, files, requires=(), tag="py3-none-any"):
    """A distribution's files with their .dist-info, by path."""
    info = f"{name.replace('-', '_')}-{version}.dist-info"
    metadata = "".join(f"{line}\n" for line in ["Metadata-Version: 2.1", f"Name: {name}", f"Version: {version}"])
    files = {path: content if isinstance(content, bytes) else content.encode() for path, content in files.items()}
    files[f"{info}/METADATA"] = (metadata + "".join(f"Requires-Dist: {text}\n" for text in requires)).encode()
    files[f"{info}/WHEEL"] = f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {tag}\n".encode()
    rows = [
        f"{path},sha256={base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip('=')},{len(data)}"
        for path, data in files.items()
    ]
    return files | {f"{info}/RECORD": "\n".join([*rows, f"{info}/RECORD,,", ""]).encode()}


def digest(root):
    """Every name, mode, link and byte under a folder."""
    found = {}
    for folder, children, names in os.walk(root):
        for path in (Path(folder, name) for name in (*children, *names)):
            if path.is_symlink():
                content = os.readlink(path)
            else:
                content = hashlib.sha256(path.read_bytes()).hexdigest() if path.is_file() else None
            found[str(path.relative_to(root))] = (path.lstat().st_mode, content)
    return found


class Tree:
    def __init__(self, path, python="3.10.14", subdir="linux-64"):
        self.path, self.subdir = path, subdir
        windows = subdir == "win-64"
        self.inner = "Lib/site-packages" if windows else f"lib/python{python.rpartition('.')[0]}/site-packages"
        self.site = path / self.inner
        self.site.mkdir(parents=True)
        self.environment = Environment(path, "conda")
        write(path / "conda-meta" / "history")
        self.conda("python", python, files={"python.exe" if windows else "bin/python": ""})

    def pip(self, name, version, *requires, files=None):
        for path, data in wheel_files(
            name, version, files or {f"{name.replace('-', '_')}/__init__.py": name}, requires
        ).items():
            write(self.site / path, data)
        return self

    def conda(self, name, version, build="h0_0", *, files=None, distribution=None, depends=()):
        files = dict(files or {})
        if distribution:
            module = {f"{distribution}/__init__.py": f"conda's {version}"}
            files |= {f"{self.inner}/{path}": data for path, data in wheel_files(distribution, version, module).items()}
        paths = []
        for path, content in files.items():
            data = write(self.path / path, content).read_bytes()
            paths.append(
                {
                    "_path": path,
                    "path_type": "hardlink",
                    "sha256": hashlib.sha256(data).hexdigest(),
                    "size_in_bytes": len(data),
                }
            )
        record = {"name": name, "version": version, "build": build, "subdir": self.subdir, "depends": list(depends)}
        record |= {"files": list(files), "paths_data": {"paths": paths}}
        write(self.path / "conda-meta" / f"{name}-{version}-{build}.json", json.dumps(record))
        return self

    def tensorflow(self, version, *requires, name="tensorflow", cuda=True, files=None):
        own = {
            "tensorflow/__init__.py": f"{name} {version}",
            "tensorflow/python/platform/build_info.py": f"is_cuda_build = {cuda}",
        }
        return self.pip(name, version, *requires, files=own | (files or {}))


def library(path, source="", *flags):
    """Compile a real shared library. Returns its bytes."""
    path.parent.mkdir(parents=True, exist_ok=True)
    compiler = "x86_64-w64-mingw32-gcc" if path.suffix in (".dll", ".pyd") else "gcc"
    name = [] if compiler != "gcc" else [f"-Wl,-soname,{path.name}", "-Wl,--no-as-needed"]
    command = [compiler, "-shared", "-fPIC", "-nostdlib", "-x", "c", "-", "-x", "none", "-o", path, *name, *flags]
    subprocess.run(command, input=source, text=True, check=True, stderr=subprocess.DEVNULL)
    return path.read_bytes()


# As TensorFlow does: by name alone.
FRAMEWORK = "import ctypes\nanswer = ctypes.CDLL('libcusolver.so.11').answer()\n"


def add_cuda_framework(site):
    write(site / "tensorflow" / "__init__.py", FRAMEWORK)
    library(below := site / "nvidia/nvjitlink/lib/libnvJitLink.so.12", "int inner(void) { return 42; }")
    library(
        site / "nvidia/cusolver/lib/libcusolver.so.11", "int inner(void); int answer(void) { return inner(); }", below
    )
    write(site / "nvidia/cuda_nvcc/bin/ptxas")
    write(site / "nvidia/cuda_nvcc/nvvm/libdevice/libdevice.10.bc")
