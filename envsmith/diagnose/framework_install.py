"""Places an inventory in the matrix: which release it has, for which back end, with which libraries."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property

from msgspec.structs import replace
from packaging.requirements import InvalidRequirement, Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name
from packaging.version import InvalidVersion, Version

from envsmith.backends.hardware import cards_for
from envsmith.formats.specs import parse_requirement
from envsmith.matrix.candidates import candidates
from envsmith.matrix.load import Matrix
from envsmith.model.candidate import Candidate
from envsmith.model.errors import UsageError
from envsmith.model.host import Card, Host
from envsmith.model.inventory import InstalledPackage, Inventory
from envsmith.model.lock import LockedPlatform
from envsmith.model.matrix import Build, CudaStack
from envsmith.model.plan import Constraint
from envsmith.model.platforms import Backend, Platform, markers, subdir
from envsmith.model.resources import DEFAULT_FRAMEWORK
from envsmith.util.patterns import matches
from envsmith.util.versions import disjoint, series_of, version_numbers

_CUDNN = re.compile(r"(lib)?cudnn|nvidia-cudnn(-cu\d+)?")
_TOOLKIT = re.compile(r"cudatoolkit|pytorch-cuda|cuda-cudart|nvidia-cuda-runtime(-cu\d+)?")


class FrameworkInstall:
    """`host` is None where the machine is not known, as for another person's file."""

    def __init__(
        self, matrix: Matrix, inventory: Inventory, host: Host | None, others: Sequence["FrameworkInstall"] = ()
    ) -> None:
        self.matrix, self.inventory, self.host = matrix, inventory, host
        self.others = others  # the same packages, as each other framework among them sees them

    @cached_property
    def frameworks(self) -> list[InstalledPackage]:
        """Those whose files are in the folder, the one that was written last first."""
        found = [item for item in self.inventory.named(*self.matrix.framework.distributions) if not item.replaced]
        return sorted(
            found,
            key=lambda item: (
                not item.hollow and (item.name != self.matrix.name or item.name in self.matrix.framework.folders),
                item.manager == "pip",
                version_numbers(item.version or ""),
                item.conda_name == "tensorflow-base",
                item.name != self.matrix.name,
            ),
            reverse=True,
        )

    @property
    def framework(self) -> InstalledPackage | None:
        return next(iter(self.frameworks), None)

    @cached_property
    def version(self) -> str | None:
        """For a range, the newest series in it, which is what an installer takes."""
        item = self.framework
        # Of the default framework every recent release suits the same cards, so a bare name says too little.
        if not item or item.version or (not item.specifier and self.matrix.name == DEFAULT_FRAMEWORK):
            return item.version.partition("+")[0] if item and item.version else None
        allowed = (
            series
            for series in reversed(self.matrix.framework.releases)
            if not disjoint(f"=={series}.*", item.specifier)
        )
        return next(allowed, None)

    @property
    def local_version(self) -> str:
        """cu126, for a build from PyTorch's index."""
        item = self.framework
        return (item.version or "").partition("+")[2] if item and self._has_local_builds else ""

    @property
    def _has_local_builds(self) -> bool:
        return any(build.local_version for build in self.matrix.framework.builds)

    @property
    def series(self) -> str | None:
        return series_of(self.version) if self.version else None

    @property
    def title(self) -> str:
        return " ".join(filter(None, [self.matrix.framework.title, self.version]))

    @property
    def from_conda(self) -> bool:
        """conda's builds are compiled against other versions than the wheels."""
        return bool(self.framework and self.framework.manager == "conda")

    @cached_property
    def platform(self) -> Platform:
        """Where none shows, the one that the packages suggest."""
        if known := self.inventory.platform:
            return self.host.platform if self.host and subdir(self.host.platform) == known else known
        if self.inventory.named("tensorflow-macos", "tensorflow-metal"):
            return "osx-arm64"
        return (
            "win-64"
            if self.inventory.named("tensorflow-intel", "tensorflow-directml-plugin", "tensorflow-directml")
            else "linux-64"
        )

    @property
    def target(self) -> LockedPlatform | None:
        """What its own lock was made for."""
        return self.inventory.lock.target(self.platform) if self.inventory.lock else None

    @property
    def plugin(self) -> InstalledPackage | None:
        return next(filter(None, map(self.inventory.current, self.matrix.framework.plugins)), None)

    @cached_property
    def backend(self) -> Backend:
        """What the installed build can use."""
        item, tree, framework = self.framework, self.inventory.tree, self.matrix.framework
        if self.plugin:
            return framework.plugins[self.plugin.name]
        if not item:
            return "cpu"
        if marked := self._marked_backend(item):
            return marked
        wheels = [build for build in framework.builds if build.provider == "wheel" and not build.plugin]
        own = [build for build in wheels if build.distribution == item.name]
        if fork := next((each for build in own for each in build.backends if each in ("rocm", "directml")), None):
            return fork
        if any(build.covers(self.version or "99", "metal", self.platform) for build in own):
            return "metal"  # it needs no plugin
        if tree and tree.built_for:
            return tree.built_for
        if self.from_conda and (re.match("mkl|eigen|.*cpu", item.build or "") or item.name == "tensorflow-cpu"):
            return "cpu"
        # Where there is a CUDA wheel, tensorflow-gpu is it, and so are conda's other builds.
        like = wheels if self.from_conda or item.name == "tensorflow-gpu" else own
        return "cuda" if any(build.covers(self.version or "99", "cuda", self.platform) for build in like) else "cpu"

    def _marked_backend(self, item: InstalledPackage) -> Backend | None:
        """As a local version, a conda build or another package shows it."""
        framework = self.matrix.framework
        if self.local_version:
            return "cuda" if self.local_version.startswith("cu") else "rocm" if "rocm" in self.local_version else "cpu"
        if "cuda" in f"{item.build} {item.version}":  # conda's builds, and old ones of jaxlib
            return "cuda"
        if self.from_conda and self.inventory.named("cpuonly") and "cpuonly" in framework.gpu_parts:
            return "cpu"
        if self.from_conda and self.inventory.named(*(name for name in framework.gpu_parts if "cuda" in name)):
            return "cuda"
        if any(build.marked_by for build in framework.builds):
            return next((b.backends[0] for b in framework.builds if b.marked_by and self._shows(b)), "cpu")
        return None

    def _shows(self, build: Build) -> bool:
        """Whether the installed packages can be that build."""
        if not build.marked_by:
            return build.local_version == self.local_version or (build.provider, self.backend) == ("wheel", "cpu")
        extras = [extra for item in self.frameworks for extra in item.extras]  # jax[cuda12] in a file
        return bool(self.inventory.current(build.marked_by)) or any(f"-{each}" in build.marked_by for each in extras)

    @cached_property
    def candidate(self) -> Candidate | None:
        """The matrix's row for the wheel, or for the nearest patch release of its series."""
        found = [each for each in candidates(self.matrix, self.platform, self.backend) if each.series == self.series]
        wheels = [each for each in found if each.build.provider != "conda" and not self.from_conda]
        if self.version != self.series and not any(
            self.release_in(each.releases) for each in self.matrix.framework.builds
        ):
            return None
        # The default index's build is also on PyTorch's own, under its CUDA's name.
        wheels = [
            each
            for each in wheels
            if self._shows(each.build)
            or (
                each.build.provider == "wheel"
                and each.stack
                and self.local_version == f"cu{each.stack.cuda.replace('.', '')}"
            )
        ]
        return next((each for each in wheels if each.version == self.version), next(iter(wheels), None))

    @cached_property
    def plugin_fits(self) -> bool | None:
        """None where the matrix does not know the pair."""
        if not self.plugin or not self.version:
            return None
        if any(gap.covers(self.version, self.backend, self.platform) for gap in self.matrix.framework.gaps):
            return False
        paired = self.candidate.build.plugin if self.candidate else None
        return True if paired == f"{self.plugin.name}=={self.plugin.version}" else None

    def _matching(self, pattern: re.Pattern[str]) -> InstalledPackage | None:
        found = [item for item in self.inventory.items if pattern.fullmatch(item.package)]
        # With several, the framework loads the one whose file names it asks for.
        wanted = self.candidate.stack if self.candidate else None
        majors = (wanted.cuda.split(".")[0], wanted.cudnn.split(".")[0]) if wanted else ()
        return max(
            found,
            key=lambda item: ((item.version or "").split(".")[0] in majors, version_numbers(item.version or "")),
            default=None,
        )

    @cached_property
    def cudnn(self) -> InstalledPackage | None:
        return self._matching(_CUDNN)

    @cached_property
    def toolkit(self) -> InstalledPackage | None:
        return self._matching(_TOOLKIT)

    @cached_property
    def meant_for_gpu(self) -> str | None:
        """The sign that its owner wants CUDA, if there is one."""
        target, framework = self.target, self.matrix.framework
        if target and any(member.framework == framework.name for member in target.frameworks):
            return "its lock is for CUDA" if target.backend_of(framework.name) == "cuda" else None
        for item in self.inventory.items:
            own = item.name in framework.distributions
            if own and any(
                "-gpu" in each or "cuda" in each for each in (item.name, item.conda_name or "", *item.extras)
            ):
                return str(item)
            if (own and "+cu" in (item.version or "")) or (
                "cuda" in item.name and matches(item.name, framework.gpu_parts)
            ):
                return str(item)
        # CUDA's libraries are no sign where a package may have brought them unasked.
        if (library := self.cudnn or self.toolkit) and not self.inventory.named(*self.matrix.names.bring_cuda):
            return str(library)
        card = next((card for card in (self.host.cards if self.host else ()) if card.vendor == "nvidia"), None)
        return f"the machine has a {card.name}" if card and self.backend == "cuda" else None

    @cached_property
    def stack(self) -> CudaStack | None:
        """The CUDA libraries that the framework opens, if it is a CUDA build and a GPU is meant."""
        if self.backend != "cuda" or not self.meant_for_gpu or not self.version:
            return None
        if self.candidate:
            return self.candidate.stack
        stacks, releases = self.matrix.framework.stacks, self.matrix.framework.releases
        if self.local_version:  # a build that the matrix lacks
            cuda = f"{self.local_version[2:4]}.{self.local_version[4:]}"
            return next((each for each in reversed(stacks.values()) if each.cuda == cuda), None)
        if not self.from_conda:
            newest = list(releases)[-1]
            return stacks[releases[newest].stack] if self.release_in(f">{newest}") else None
        # conda's builds use whichever CUDA conda installed with them.
        usual = stacks[releases[self.series].stack] if self.series in releases else None
        fitting = (
            each for each in reversed(stacks.values()) if self.toolkit and self.within(self.toolkit, each.accepts)
        )
        stack = next(fitting, None) if self.toolkit and self.toolkit.version else usual
        if stack and self.cudnn and self.cudnn.version:
            return replace(stack, opens=stack.opens | {"cudnn": self.cudnn.version.split(".")[0]})
        return stack

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        return cards_for(self.matrix, self.host, self.backend) if self.host else ()

    def requirements(self, item: InstalledPackage) -> Iterator[Constraint]:
        """What a package needs here. Of a conda package's needs, only those that pip can have broken."""
        values = markers(self.platform, self.inventory.python or "3.12") | {"extra": ""}
        for view in self.matrix.each() if item.version else ():
            if view.framework.paired and item.name == view.framework.paired[0]:  # old metadata leaves this out
                yield Constraint(view.framework.paired[1], f"<={item.version}", "")
        for text in item.requires:
            try:
                if item.manager == "conda":
                    entry = parse_requirement(f"conda::{text}")
                    now = self.inventory.current(name := self.matrix.pypi_name(entry.name))
                    if now and now.manager == "pip" and entry.name in self.matrix.conda_names(name):
                        yield Constraint(name, entry.specifier, "")
                else:
                    parsed = Requirement(text)
                    if not parsed.marker or parsed.marker.evaluate(values):
                        yield Constraint(canonicalize_name(parsed.name), str(parsed.specifier), "")
            except (InvalidRequirement, UsageError):  # old packages have metadata that today's tools refuse
                continue

    def release_in(self, specifier: str) -> bool:
        return bool(self.version and _contains(specifier, self.version))

    @staticmethod
    def within(item: InstalledPackage, specifier: str) -> bool:
        """Whether a package can be in a range. What is not known is no fault."""
        if item.specifier:
            return not disjoint(item.specifier, specifier)
        return not item.version or _contains(specifier, item.version)


def _contains(specifier: str, version: str) -> bool:
    try:
        return SpecifierSet(specifier).contains(Version(version), prereleases=True)
    except InvalidVersion:
        return True
