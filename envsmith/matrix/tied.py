"""Reads matrices/tied.yaml: which build of a library fits an environment's CUDA and frameworks."""

from collections.abc import Mapping
from functools import cache

from envsmith.model.plan import Constraint
from envsmith.model.resources import FRAMEWORKS, read_table
from envsmith.model.schema import Value
from envsmith.util.patterns import matches
from envsmith.util.versions import allows


class Runtime(Value, frozen=True):
    """What an environment offers to a library."""

    releases: Mapping[str, str]  # of its frameworks
    cuda: str | None = None
    cudnn: str | None = None

    @property
    def cuda_title(self) -> str:
        return f"CUDA {self.cuda} with cuDNN {self.cudnn}"


class TiedBuild(Value, frozen=True):
    requirement: str
    cuda: str = ""
    cudnn: str = ""
    frameworks: dict[str, str] = {}

    def fits(self, runtime: Runtime) -> bool:
        versions = {"cuda": runtime.cuda, "cudnn": runtime.cudnn, **runtime.releases}
        ranges = {name: to for name, to in (("cuda", self.cuda), ("cudnn", self.cudnn)) if to} | self.frameworks
        return all((version := versions.get(name)) and allows(to, version) for name, to in ranges.items())


class TiedLibrary(Value, frozen=True):
    """The file explains the fields."""

    source: str
    builds: tuple[TiedBuild, ...]
    names: tuple[str, ...] = ()
    module: str = ""
    loads: str = ""
    chooses: str = ""
    operation: str = ""

    @property
    def follows_cuda(self) -> bool:
        return all(build.cuda for build in self.builds)

    def build_for(self, runtime: Runtime) -> Constraint | None:
        """Return the distribution and the range that fit. Its `why` names what they fit."""
        if not (build := next((build for build in self.builds if build.fits(runtime)), None)):
            return None
        frameworks = " and ".join(f"{name} {runtime.releases[name]}" for name in build.frameworks or runtime.releases)
        return Constraint.parse(build.requirement, runtime.cuda_title if build.cuda else frameworks)


@cache
def tied_libraries() -> dict[str, TiedLibrary]:
    return read_table("tied.yaml", dict[str, TiedLibrary])


def tied_library(distribution: str) -> TiedLibrary | None:
    """Return the library that a distribution is a build of."""
    found = (library for name, library in tied_libraries().items() if matches(distribution, library.names or (name,)))
    return next(found, None)


def cuda_modules() -> list[str]:
    """Return the frameworks and the other modules whose import must find the environment's CUDA."""
    return [*FRAMEWORKS, *(library.module for library in tied_libraries().values() if library.module)]
