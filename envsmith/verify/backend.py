"""Infers which back end an installed framework is meant for."""

import re
from collections.abc import Mapping
from typing import cast

from envsmith.backends import SUPPORT, backend_of_packages
from envsmith.matrix.load import load_matrix
from envsmith.model.host import Host
from envsmith.model.platforms import Backend
from envsmith.probes.framework import Build
from envsmith.util.patterns import matches

_CUDA_LIBRARY = re.compile(r"cudatoolkit|cuda-cudart|(?:lib)?cudnn|nvidia-(?:cudnn|cuda-runtime)-cu(\d+)")


def infer_backend(framework: str, versions: Mapping[str, str], build: Build, host: Host) -> Backend:
    """Go by the names of the framework's own packages, and then by its build. `versions` has every package."""
    patterns = (*load_matrix().of(framework).framework.own_names, f"{framework}-metal")
    if named := backend_of_packages({name: versions[name] for name in versions if matches(name, patterns)}):
        return named
    built_for = cast(Backend, build.built_for or "cpu")
    if built_for == "cuda" and any(_is_cuda_library_of(build, name) for name in versions):
        return "cuda"
    # The default wheels are such builds, and many people use them on the CPU.
    return "cpu" if built_for in ("cuda", "metal") and not has_card(host, built_for) else built_for


def has_card(host: Host, backend: Backend) -> bool:
    if backend == "cuda" and host.driver.state == "hanging":  # such a driver names no card
        return True
    return any(card.vendor in SUPPORT[backend].vendors for card in host.cards)


def _is_cuda_library_of(build: Build, package: str) -> bool:
    """Libraries of another CUDA version do not count: they are there for another framework."""
    match, cuda = _CUDA_LIBRARY.fullmatch(package), build.versions.get("cuda", "").removeprefix("64_")
    return match is not None and (not cuda or cuda.startswith(match[1] or ""))
