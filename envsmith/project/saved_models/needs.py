"""What a saved model needs, and the table in matrices/saved_models.yaml, which explains its fields."""

import re
from collections.abc import Sequence
from functools import cache

from msgspec.structs import replace
from packaging.specifiers import SpecifierSet

from envsmith.model.finding import Severity
from envsmith.model.requirement import leading_name
from envsmith.model.resources import read_table
from envsmith.model.schema import Value
from envsmith.util.versions import series_of

HEAD_BYTES = 32 * 1024 * 1024
VERSION = re.compile(r"\d{1,2}\.\d{1,2}\.\d{1,3}(-tf)?")


class ModelNeed(Value, frozen=True):
    requirement: str
    why: str
    severity: Severity = "error"  # a warning, if the model may load without it
    unless: str = ""  # a distribution that loads the model in any case

    @property
    def name(self) -> str:
        return leading_name(self.requirement)

    @property
    def specifier(self) -> str:
        return self.requirement.removeprefix(self.name)


class SavedModel(Value, frozen=True):
    writer: str  # "Keras 2.4.0"
    needs: Sequence[ModelNeed]
    prefers: str = ""  # a pin, of which the nearest release that fits will do
    classes: Sequence[str] = ()  # the dotted names that loading imports
    pythons: Sequence[str] | None = None  # those that run its bytecode, oldest first. None if it holds no bytecode

    @property
    def requirements(self) -> list[str]:
        """One for each distribution, without the ranges that its others imply."""
        ranges: dict[str, list[str]] = {}
        for need in self.needs:
            kept = ranges.setdefault(need.name, [])
            if need.specifier and not SpecifierSet(",".join(kept)).is_subset(SpecifierSet(need.specifier)):
                kept.append(need.specifier)
        return [name + ",".join(kept) for name, kept in ranges.items()]

    @property
    def python_requirement(self) -> str:
        if not self.pythons:
            return ""
        first, last = self.pythons[0], self.pythons[-1]
        return f"python=={first}.*" if first == last else f"python>={first},<3.{int(last.removeprefix('3.')) + 1}"


class Loader(Value, frozen=True):
    needs: tuple[ModelNeed, ...]
    prefers: str = ""
    pattern: str = "*"

    def model(self, writer: str, version: str = "") -> SavedModel:
        def filled(text: str) -> str:
            return text.format(version=version, series=series_of(version))

        needs = [replace(need, requirement=filled(need.requirement)) for need in self.needs]
        return SavedModel(f"{writer} {version}".strip(), needs, filled(self.prefers))


class OnnxRuntime(Value, frozen=True):
    ir: int
    opset: int
    ml: int


class Bytecode(Value, frozen=True):
    header: int
    opcodes: str
    caches: dict[int, int] = {}
    always: tuple[tuple[int, int], ...] = ()
    never: tuple[tuple[int, int], ...] = ()
    lines_cover_code: bool | None = None


class Table(Value, frozen=True):
    sources: dict[str, str]
    needs: dict[str, ModelNeed]
    keras: tuple[Loader, ...]
    tensorflow: tuple[Loader, ...]
    unversioned: dict[str, Loader]
    last_graph_version_1: int
    onnxruntime: dict[str, OnnxRuntime]
    bytecode: dict[str, Bytecode]


@cache
def table() -> Table:
    return read_table("saved_models.yaml", Table)
