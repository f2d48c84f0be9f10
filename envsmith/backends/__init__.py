"""All that differs between CUDA, ROCm, DirectML, Metal and the CPU. Each is a module with one `BackendSupport`."""

import re
from collections.abc import Mapping

from envsmith.backends.base import BackendSupport
from envsmith.backends.cuda import Cuda
from envsmith.backends.directml import DirectML
from envsmith.backends.metal import Metal
from envsmith.backends.rocm import Rocm
from envsmith.model.platforms import Backend

SUPPORT: dict[Backend, type[BackendSupport]] = {
    "metal": Metal,
    "directml": DirectML,
    "rocm": Rocm,
    "cuda": Cuda,  # after the others, whose environments may hold NVIDIA's libraries too
    "cpu": BackendSupport,
}


def backend_of_packages(versions: Mapping[str, str]) -> Backend | None:
    """Return the GPU back end that these packages' names and versions show, if any does."""
    packages = [f"{name}=={version}" for name, version in versions.items()]
    for backend, support in SUPPORT.items():
        if support.packages and any(re.fullmatch(support.packages, package) for package in packages):
            return backend
    return None
