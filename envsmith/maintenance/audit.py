"""Reads an installed cell's binaries, and says where they disagree with the matrix or with each other."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from envsmith.backends.rocm import rocm_versions
from envsmith.binaries import read_binary
from envsmith.matrix.load import Matrix
from envsmith.model.candidate import Candidate
from envsmith.prefix import linkage
from envsmith.prefix.environment import Environment
from envsmith.prefix.wiring import gpu_libraries, read_wiring
from envsmith.util.patterns import matches


def audit(matrix: Matrix, candidate: Candidate, environment: Environment, architectures: list[int]) -> list[str]:
    """Return the problems found. `architectures` are the GPUs that the matrix would give these packages to."""
    framework = linkage.framework_binaries(matrix, environment.site_packages)
    if not framework:
        return [f"no binaries of {matrix.framework.title} were installed"]
    plugins = linkage.plugin_binaries(environment.site_packages)
    libraries = gpu_libraries(matrix, environment)
    optional = matrix.names.rocm_libraries if candidate.backend == "rocm" else ()
    # The framework finds the libraries in these folders by itself.
    others = linkage.binaries_under(*(environment.site_packages / name for name in ("nvidia", "cusparselt", "Library")))
    unmet = linkage.unmet_needs(matrix, environment, [*framework, *plugins, *libraries.values()], others)
    problems = [
        f"{path.name} needs {name}, which is missing" for path, name in unmet if not matches(name.lower(), optional)
    ]
    if candidate.build.plugin and not plugins:
        problems.append(f"{candidate.build.plugin} installed no plugin")
    problems += linkage.undefined_symbols(matrix, plugins, framework)
    if candidate.backend == "cuda":
        if (kernels := linkage.framework_kernels(matrix, framework)) != candidate.kernels:
            problems.append(f"the matrix has {candidate.kernels}, and the binaries {kernels}")
        problems += _cuda_problems(matrix, candidate, environment, libraries, architectures)
    if candidate.backend == "rocm":
        problems += _rocm_problems(matrix, candidate, framework)
    return problems


def _cuda_problems(
    matrix: Matrix, candidate: Candidate, environment: Environment, libraries: dict[str, Path], architectures: list[int]
) -> Iterator[str]:
    assert candidate.stack
    for name in linkage.opened_names(matrix, candidate.stack, environment.windows):
        if name not in libraries:
            yield f"{name} is opened at run time, and is missing"
        elif lacking := linkage.library_lacks(libraries[name], architectures):
            yield f"{name} has no kernels for {', '.join(f'sm_{number}' for number in lacking)}"
    if candidate.stack.compiler and (wiring := read_wiring(environment)):
        programs = [path for folder in wiring.programs for path in (environment.path / folder).glob("ptxas*")]
        if not any(environment.windows or os.access(path, os.X_OK) for path in programs):
            yield "there is no ptxas that can be run"
        if wiring.xla is None:
            yield "there is no libdevice"


def _rocm_problems(matrix: Matrix, candidate: Candidate, framework: list[Path]) -> Iterator[str]:
    folders = " ".join(folder for path in framework for folder in read_binary(path).search_paths)
    built_for = set(re.findall(r"/opt/rocm-(\d+\.\d+)", folders))
    if built_for - set(rocm_versions(matrix, candidate)):
        yield f"the binaries are for ROCm {' '.join(built_for)}, which the matrix does not say"
