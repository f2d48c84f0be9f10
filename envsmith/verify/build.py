"""What a framework's installation was built for, and what its environment is meant for."""

import re
from collections.abc import Collection, Iterable, Mapping
from typing import cast

import msgspec

from envsmith.backends.hardware import has_cubin
from envsmith.model.host import BACKEND_VENDORS, Host
from envsmith.model.platforms import Backend
from envsmith.model.schema import Value

_CUDA_PACKAGE = re.compile(r"cudatoolkit|cuda-cudart|(?:lib)?cudnn|nvidia-(?:cudnn|cuda-runtime)-cu(\d+)")


class Build(Value, frozen=True):
    """As the installation's own files state it."""

    built_for: Backend | None = None
    versions: dict[str, str] = msgspec.field(default_factory=dict)  # library suffixes: "11.0", or "64_110" on Windows
    architectures: tuple[int, ...] = ()  # those that every kernel has machine code for
    folders: tuple[str, ...] = ()  # where it keeps CUDA libraries of its own
    own_first: bool = False  # it takes the environment's libraries before those on the user's library path
    optional: tuple[str, ...] = ()  # the CUDA libraries that it may do without

    def may_compile_ptx(self, cards: Iterable[int]) -> bool:
        """Machine code runs on later cards of its own generation; for any other the driver compiles at first use."""
        return not all(has_cubin(self.architectures, card) for card in cards)

    def is_served_by(self, package: str) -> bool:
        """Libraries of another CUDA are there for another framework."""
        found, cuda = _CUDA_PACKAGE.fullmatch(package), self.versions.get("cuda", "").removeprefix("64_")
        return found is not None and (not cuda or cuda.startswith(found[1] or ""))


def has_card(host: Host, backend: Backend) -> bool:
    if backend == "cuda" and host.driver.state == "hanging":  # such a driver names no card
        return True
    return any(card.vendor in BACKEND_VENDORS.get(backend, ()) for card in host.cards)


def infer_backend(packages: Collection[str], build: Build, host: Host, named_for: Mapping[str, str]) -> Backend:
    for name, backend in named_for.items():
        if name in packages:
            return cast(Backend, backend)
    if build.built_for in ("cuda", "metal"):  # plain wheels are such builds, and many use them for the CPU
        meant = has_card(host, build.built_for) or (
            build.built_for == "cuda" and any(map(build.is_served_by, packages))
        )
        return build.built_for if meant else "cpu"
    return build.built_for or "cpu"
