"""What a file's options ask of a solve, beyond its addresses, and which of them an environment keeps."""

import re
import shlex
from collections.abc import Sequence
from urllib.parse import unquote

import msgspec
from packaging.utils import canonicalize_name

from envsmith.formats.requirements_txt import quoted
from envsmith.formats.uv_settings import SOLVER_KEYS
from envsmith.model.errors import UsageError
from envsmith.model.lock import LockedPackage
from envsmith.model.plan import Plan
from envsmith.model.request import Request
from envsmith.model.requirement import leading_name
from envsmith.network.config import NetworkConfig
from envsmith.planner.file_options import LASTING_OPTIONS, override_lines
from envsmith.solver.errors import Conflict
from envsmith.util.credentials import redact

ALL = ":all:"
_PLACES = (
    "--index-url",
    "--extra-index-url",
    "--find-links",
    "--first-index",
    "--supplemental-index",
    "--explicit-index",
    "--index-name",
)


class FileOptions:
    def __init__(self, addresses: NetworkConfig) -> None:
        self._given = addresses.layers[-1] if addresses.layers else {}
        self.only_binary, self.no_binary = self._names("only-binary"), self._names("no-binary")
        self.require_hashes = "require-hashes" in self._given

    def _names(self, option: str) -> set[str]:
        names: set[str] = set()
        for name in (name.strip() for value in self._given.get(option, ()) for name in value.split(",")):
            names = set() if name == ":none:" else names | {canonicalize_name(name)}
        return names - {""}

    def forbids_source(self, name: str) -> bool:
        """As in pip, a name counts for more than :all:."""
        return name in self.only_binary or (ALL in self.only_binary and name not in self.no_binary)

    def explain(self, conflict: Conflict) -> list[str]:
        name = conflict.lacks_wheel
        return (
            [f"The file's --only-binary or no-build forbids building {name}."]
            if name and self.forbids_source(name)
            else []
        )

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
                    raise ValueError("it is not a setting of the solver's")
                settings[key] = msgspec.json.decode(unquote(value))
            except (ValueError, msgspec.DecodeError) as error:
                raise UsageError(f"uv's setting {key} cannot be read: {error}", "Write the lock again") from error
        if overrides := self.overrides(plan.request):
            # An override would replace the plan's own line too. Listed beside it, both hold.
            names = {leading_name(line) for line in overrides}
            settings["override-dependencies"] = overrides + [
                line for line in plan.wheels if leading_name(line) in names
            ]
        return settings

    def refuse_build_settings(self, package: LockedPackage) -> None:
        """They mean nothing for a wheel."""
        for name, _, setting in (text.partition("=") for text in self._given.get("build-setting", ())):
            if package.kind != "wheel" and package.url and name in ("", package.name):
                raise UsageError(
                    f"{package.name} must be built from source, and envsmith cannot pass {setting} to a build",
                    f"Remove {setting}, or build a wheel of {package.name} yourself and give its path",
                )


def recorded_options(plan: Plan, addresses: NetworkConfig, packages: Sequence[LockedPackage]) -> tuple[str, ...]:
    """What later changes to an environment must go on obeying, without credentials."""
    # A path of this machine is recorded only in a lock that needs such paths anyway.
    uses_folder = any(package.path and not package.local for package in packages)

    def lasts(option: str) -> bool:
        flag = option.partition(" ")[0]
        if flag in (*_PLACES, "--no-index"):
            return uses_folder or bool(re.search("https?://", option))
        return flag in (*LASTING_OPTIONS, "--index-for") or bool(re.search("https?://", option))

    # The file's own ties come before the variable's, and those of pip's files before both.
    *files, variables, _ = addresses.layers
    options = [f"--index-for {quoted(redact(tie))}" for layer in files for tie in layer.get("index-for", ())]
    options += map(redact, filter(lasts, plan.request.index_options))
    options += [f"--index-for {quoted(redact(tie))}" for tie in variables.get("index-for", ())]
    options += [f"--override {shlex.quote(line)}" for line in override_lines(plan.request)]
    return tuple(reversed(dict.fromkeys(reversed(options))))
