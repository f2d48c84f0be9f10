"""What a file's options, such as --only-binary and --pre, ask of a solve."""

from urllib.parse import unquote

import msgspec
from packaging.utils import canonicalize_name

from envsmith.formats.uv_settings import SOLVER_KEYS
from envsmith.model.errors import UsageError
from envsmith.model.lock import LockedPackage
from envsmith.model.plan import Plan
from envsmith.model.request import Request
from envsmith.model.requirement import leading_name
from envsmith.network.config import NetworkConfig
from envsmith.planner.file_options import override_lines
from envsmith.solver.errors import Cause

ALL = ":all:"


class FileOptions:
    def __init__(self, network: NetworkConfig) -> None:
        self._given = network.layers[-1] if network.layers else {}
        self.only_binary, self.no_binary = self._names("only-binary"), self._names("no-binary")
        self.require_hashes = "require-hashes" in self._given

    def _names(self, option: str) -> set[str]:
        names: set[str] = set()
        for name in (name.strip() for value in self._given.get(option, ()) for name in value.split(",")):
            names = set() if name == ":none:" else names | {canonicalize_name(name)}
        return names - {""}

    def forbids_source(self, name: str) -> bool:
        """Return whether the package must be a wheel. As in pip, a name overrides :all:."""
        return name in self.only_binary or (ALL in self.only_binary and name not in self.no_binary)

    def explain(self, cause: Cause) -> list[str]:
        if cause.without_wheel and self.forbids_source(cause.without_wheel):
            return [f"the file's --only-binary or no-build forbids building {cause.without_wheel}"]
        return []

    def from_source(self) -> set[str]:
        if ALL in self.no_binary:
            raise UsageError(
                f"--no-binary {ALL} (uv's no-binary) cannot be obeyed: the frameworks are published only as wheels",
                "Name the packages to build from source, as in --no-binary NAME, or uv's no-binary-package",
            )
        return self.no_binary - self.only_binary

    def overrides(self, request: Request) -> list[str]:
        return [*self._given.get("override", ()), *override_lines(request)]

    def uv_settings(self, plan: Plan) -> dict[str, object]:
        settings: dict[str, object] = {"prerelease": "allow"} if "pre" in self._given else {}
        for key, _, value in (text.partition("=") for text in self._given.get("uv-setting", ())):
            try:
                if key not in SOLVER_KEYS:  # a lock from someone else may hold anything
                    raise ValueError("it is not a solver setting")
                settings[key] = msgspec.json.decode(unquote(value))
            except (ValueError, msgspec.DecodeError) as error:
                raise UsageError(f"uv's setting {key} cannot be read: {error}", "Write the lock again") from error
        if overrides := self.overrides(plan.request):
            # An override would replace the plan's own line too. Listed beside it, both hold.
            names = {leading_name(line) for line in overrides}
            planned = [line for line in plan.wheels if leading_name(line) in names]
            settings["override-dependencies"] = overrides + planned
        return settings

    def refuse_build_settings(self, package: LockedPackage) -> None:
        """Refuse to build a package that the file gives build settings for, since they would be ignored."""
        for name, _, setting in (text.partition("=") for text in self._given.get("build-setting", ())):
            if package.kind != "wheel" and package.url and name in ("", package.name):
                raise UsageError(
                    f"{package.name} must be built from source, and envsmith cannot pass {setting} to a build",
                    f"Remove {setting}, or build a wheel of {package.name} yourself and give its path",
                )
