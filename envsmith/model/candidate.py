"""A build of a framework that can be installed."""

from envsmith.model.matrix import Build, CudaStack, Evidence, Kernels, Level, Wheel
from envsmith.model.platforms import BACKEND_TITLES, Backend, Platform
from envsmith.model.schema import Value


class Candidate(Value, frozen=True):
    """One patch release in one cell."""

    framework: str
    cell: str
    version: str
    series: str
    backend: Backend
    platform: Platform
    build: Build
    wheel: Wheel
    title: str  # the framework's
    origin: str  # where it is not the default index
    brings: tuple[str, ...]
    conda_spec: str | None = None  # where conda supplies it
    older_binaries: str | None = None  # the version of its wheels, where it has none of its own
    cudnn: str | None = None  # the oldest that it takes
    stack: CudaStack | None = None
    kernels: Kernels | None = None
    evidence: Evidence | None = None  # the cell's
    untested: bool = False  # it is newer than the matrix

    @property
    def pythons(self) -> list[str]:
        return self.wheel.pythons.split()

    @property
    def binaries(self) -> str:
        return self.older_binaries or self.version

    @property
    def level(self) -> Level:
        return self.evidence.level if self.evidence else "documented"

    @property
    def label(self) -> str:
        toolkit = self.build.rocm or (self.stack and self.stack.cuda)
        variant = f" {toolkit}" if self.build.variant and toolkit else ""
        return f"{self.version} ({BACKEND_TITLES[self.backend]}{variant}{self.origin and f' from {self.origin}'})"

    @property
    def named(self) -> str:
        return f"{self.title} {self.version}"
