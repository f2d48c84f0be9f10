"""Solves wheels with uv."""

import os
import tempfile
import zipfile
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace
from packaging.utils import parse_wheel_filename

from envsmith.model.lock import LockedPackage
from envsmith.model.preferences import StubWheel
from envsmith.model.requirement import leading_name
from envsmith.network import placeholders, uv
from envsmith.network.simple_api import digest, filename
from envsmith.solver.errors import Cause, Conflict
from envsmith.solver.file_options import FileOptions
from envsmith.solver.hashes import Hashes, without_hash
from envsmith.solver.indexes import Indexes
from envsmith.solver.problem import Problem
from envsmith.solver.pylock import PylockPackage, compile_pylock, file_url
from envsmith.solver.target_system import uv_target, wheel_tags
from envsmith.solver.uv_output import read_failure, refuse_damaged_wheels

_STUB_TAG = "py30-none-any"  # every Python takes it, and prefers any real wheel


class WheelSolver:
    """`supplied` holds the distributions that come from elsewhere: they meet requirements and are not locked."""

    def __init__(
        self,
        problem: Problem,
        python: str,
        constraints: Sequence[str],
        supplied: Mapping[str, StubWheel],
        preferred: Mapping[str, str],
    ) -> None:
        self.problem, self.plan, self.network, self.python = problem, problem.plan, problem.network, python
        self.constraints, self.supplied, self.preferred = constraints, supplied, preferred
        self.options = FileOptions(self.network)
        self.tag_ranks = {tag: rank for rank, tag in enumerate(wheel_tags(self.plan, python))}

    def solve(self, requirements: Sequence[str], from_source: Iterable[str]) -> list[LockedPackage]:
        """Lock the requirements. A package that the preferences offer and the index lacks gets no URL."""
        options, hashes = self.options, Hashes(self.plan, self.network, self.python, self.tag_ranks)
        lines = [line.removeprefix("-e ") for line in (*requirements, *options.overrides(self.plan.request))]
        direct = {leading_name(line) for line in lines if "://" in line}
        not_from_index = direct | self.supplied.keys()
        needs_source = {name for name in from_source if name in direct or not options.forbids_source(name)}
        with tempfile.TemporaryDirectory(prefix="envsmith-") as temporary:
            folder = Path(temporary)
            indexes = Indexes(self.plan, self.network, self.python, folder / "ties")
            indexes.tie_vendors_builds(lines)
            needs_source -= {name for name in needs_source - direct if indexes.tie_to_vendor(name)}
            needs_source |= options.from_source()
            # Before the solve too, since that runs the build of an sdist.
            indexes.settle({*map(leading_name, lines), *needs_source} - not_from_index)

            def resolve(wanted: Sequence[str]) -> list[PylockPackage]:
                """Run uv until every name that it meets comes from a settled index."""
                try:
                    locked = self._run_uv(wanted, needs_source, indexes, folder)
                except Conflict as conflict:
                    names = set(conflict.cause.names) - not_from_index
                    if indexes.settle(names):
                        return resolve(wanted)
                    steps = [*indexes.explain(names), *options.explain(conflict.cause)]
                    raise Conflict.of(conflict.cause.with_steps(*steps)) from conflict
                must_repeat = indexes.settle(release["name"] for release in locked if _is_from_index(release))
                return resolve(wanted) if must_repeat else locked

            packages = []
            for release in resolve(requirements):
                files = self._files(release, folder)
                package = hashes.choose(files) if files[0].url else files[0]
                if _is_from_index(release):
                    indexes.check(package)
                options.refuse_build_settings(package)
                if package.kind in ("wheel", "sdist") and package.url and not package.sha256:  # a plain list of links
                    package = replace(package, sha256=digest(package.url, self.network))
                packages.append(package)
            if options.require_hashes:
                # The matrix may add a framework, or choose another build of it, which the file can have no hashes for.
                hashes.require(packages, exempt={release["name"] for release in resolve(self.plan.wheels)})
            return packages

    def _run_uv(
        self, lines: Sequence[str], from_source: set[str], indexes: Indexes, folder: Path
    ) -> list[PylockPackage]:
        plan, cutoff = self.plan, self.problem.cutoff
        platform, variables = uv_target(plan)
        variables["RUST_LOG"] = "uv_resolver=warn"  # else it is silent about a wheel that it skips
        arguments = ["-c", "constraints.txt", "--python-version", self.python, "--python-platform", platform]
        arguments += ["--only-binary", ":all:", *(f"--no-binary={name}" for name in sorted(from_source))]
        arguments += [f"--no-emit-package={name}" for name in self.supplied]
        if cutoff:
            arguments.append(f"--exclude-newer={cutoff.isoformat()}")
        if not plan.links:  # uv knows the address of PyTorch's index, and takes only PyTorch's own packages from it
            builds = (candidate.build.local_version for candidate in plan.candidates)
            arguments += [f"--torch-backend={build}" for build in builds if build]
        offered = {name: stub for name, stub in self.problem.preferences.offered.items() if name not in self.supplied}
        links = [*plan.links, *{_write_stub(folder / "offered", *stub).parent.name for stub in offered.items()}]
        if links:  # other users can read a command line, and these may hold a login
            variables["UV_FIND_LINKS"] = ",".join(map(placeholders.expand, links))
        stubs = [
            f"{name} @ {_write_stub(folder / 'supplied', name, stub).as_uri()}" for name, stub in self.supplied.items()
        ]
        (folder / "constraints.txt").write_text("\n".join([*self.constraints, *stubs]), encoding="utf-8")
        try:
            return compile_pylock(
                map(without_hash, lines),
                arguments,
                self.network,
                folder,
                self.preferred,
                variables=variables,
                settings=indexes.settings() | self.options.uv_settings(plan),
                on_stderr=refuse_damaged_wheels,
            )
        except uv.UvError as error:
            raise read_failure(error.message, self.constraints) from error

    def _files(self, release: PylockPackage, folder: Path) -> list[LockedPackage]:
        """Return the files of one release that fit the system, the best first."""
        package = LockedPackage("pip", release["name"], release.get("version", "0"), self.problem.platform, "", None)
        if directory := release.get("directory"):
            url = Path(os.path.abspath(folder / directory["path"])).as_uri().rstrip("/") + "/"
            return [replace(package, url=url, editable=directory.get("editable", False))]
        if git := release.get("vcs"):
            fragment = f"#subdirectory={git['subdirectory']}" if git.get("subdirectory") else ""
            return [replace(package, url=f"git+{self.network.anonymous(git['url'])}@{git['commit-id']}{fragment}")]
        unfit = len(self.tag_ranks)

        def rank(wheel: dict[str, Any]) -> int:
            tags = parse_wheel_filename(filename(file_url(wheel, folder)))[3]
            return min(self.tag_ranks.get(tag, unfit) for tag in tags)

        def locked(file: dict[str, Any]) -> LockedPackage:
            url = self.network.anonymous(file_url(file, folder)).partition("#")[0]
            if url.endswith(f"{_STUB_TAG}.whl"):
                return package
            return replace(package, url=url, sha256=file.get("hashes", {}).get("sha256"), size=file.get("size"))

        wheels = sorted((wheel for wheel in release.get("wheels", []) if rank(wheel) < unfit), key=rank)
        if files := wheels or [release[key] for key in ("archive", "sdist") if key in release]:
            return list(map(locked, files))
        raise Conflict.of(Cause((f"{package.name} {package.version} has no wheel for this system",), (package.name,)))


def _is_from_index(release: PylockPackage) -> bool:
    return "wheels" in release or "sdist" in release


def _write_stub(folder: Path, name: str, stub: StubWheel) -> Path:
    """Write an empty wheel, so that uv accepts a version that the index may have no wheel for."""
    stem = f"{name.replace('-', '_')}-{stub.version}"
    fields = ["Metadata-Version: 2.1", f"Name: {name}", f"Version: {stub.version}"]
    fields += [f"Requires-Dist: {requirement}" for requirement in stub.requires]
    folder.mkdir(exist_ok=True)
    path = folder / f"{stem}-{_STUB_TAG}.whl"
    with zipfile.ZipFile(path, "w") as wheel:
        wheel.writestr(f"{stem}.dist-info/METADATA", "\n".join([*fields, ""]))
        wheel.writestr(f"{stem}.dist-info/WHEEL", f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {_STUB_TAG}\n")
        wheel.writestr(f"{stem}.dist-info/RECORD", "")
    return path
