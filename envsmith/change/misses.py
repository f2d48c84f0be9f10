"""Traces a failure to the names, libraries and saved models that it involves, in the environment where it happened."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from envsmith.explain import examine
from envsmith.explain.failure import Failure, read_failure
from envsmith.matrix.load import load_matrix
from envsmith.model.errors import UsageError
from envsmith.model.finding import Finding
from envsmith.model.schema import Value
from envsmith.prefix.contents import python_metadata
from envsmith.prefix.environment import Environment
from envsmith.project.saved_models import SavedModel, named_model, read_model
from envsmith.project.sources import read_source
from envsmith.util.files import read_or_empty

MOST_LIBRARIES = 3

_QUOTED = re.compile(r"""["']([^"'\n\0]{1,200})["']""")
_VERSION_CAUSES = ("version-mismatch", "dependency-too-new", "python-unsupported")


class Miss(Value, frozen=True):
    """A failure, with all that it tells about the environment."""

    failure: Failure
    source: str = ""  # the line of the user's code
    names: tuple[str, ...] = ()  # the dotted names that may be the missing one
    libraries: dict[str, str] = {}  # the distributions to suspect, the likeliest first, and the name that each lacks
    findings: tuple[Finding, ...] = ()
    fixes: dict[str, str] = {}  # the requirements that `explain` knows to help, and the cause
    models: dict[str, SavedModel] = {}  # those that the code or the command names, by path


class MissReader:
    def __init__(self, environment: Environment) -> None:
        self.environment, self.site = environment, environment.site_packages

    def read(self, output: str, source: str = "", command: Sequence[str] = ()) -> Miss:
        """Read what a command, or the import at `source`, printed as it failed."""
        failure, matrix = read_failure(output), load_matrix()
        frameworks = [view.name for view in matrix.present(self.environment.distributions())]
        explained = examine(output, matrix, frameworks)
        errors = [finding for finding in explained.findings if finding.severity == "error"]
        stopping = [finding for finding in errors if explained.signatures[finding.id].outcome == "stops"]
        fixes = {text: finding.summary for finding in stopping for text in explained.signatures[finding.id].remedies}
        own = [frame for frame in failure.frames if frame.is_own]
        files = dict.fromkeys(Path(frame.file) for frame in (*failure.frames[-1:], *own[-1:]))
        uses = list(dict.fromkeys(name for file in files for name in _dotted_names(file)))
        names = tuple(_likely_names(failure, uses))
        # A known message with another cause, such as wrong shapes or too little memory, clears the libraries.
        is_cleared = not failure.name and stopping and not any(found.cause in _VERSION_CAUSES for found in stopping)
        return Miss(
            failure,
            source or (f"{_shown(own[-1].file)}:{own[-1].line}" if own else "The command"),
            names,
            {} if is_cleared else self._libraries(failure, names, uses),
            tuple(finding for finding in explained.findings if finding.cause != "harmless"),
            fixes,
            dict(_saved_models(command, [Path(frame.file) for frame in own])) if command else {},
        )

    def _libraries(self, failure: Failure, names: Sequence[str], uses: Sequence[str]) -> dict[str, str]:
        """Return those that should have the name, and then those in the traceback."""
        if failure.kind == "member":
            names = [*names, *(use for use in uses if self._mentions(use, failure.owner))]
        lacking = (self._owner(name.split(".")) for name in names)
        paths = filter(None, (frame.file.partition("site-packages/")[2] for frame in reversed(failure.frames)))
        libraries = dict.fromkeys(filter(None, lacking), failure.name)
        for library in filter(None, (self._owner(path.removesuffix(".py").split("/")) for path in paths)):
            libraries.setdefault(library, "")
        return dict(list(libraries.items())[:MOST_LIBRARIES])

    def _mentions(self, name: str, word: str) -> bool:
        """Return whether a module on the way to a dotted name has the word, as one that defines or exports it does."""
        parts = name.split(".")
        modules = (self.site.joinpath(*parts[:length]) for length in range(1, len(parts) + 1))
        files = (file for module in modules for file in (module / "__init__.py", module.with_suffix(".py")))
        return bool(word) and any(re.search(rb"\b%s\b" % word.encode(), read_or_empty(file)) for file in files)

    def _owner(self, parts: Sequence[str]) -> str | None:
        """Return the distribution of a module. Those that share a namespace, such as google, differ one level down."""
        owners = self._owners.get(tuple(parts[:2])) or self._owners.get(tuple(parts[:1])) or {}
        return max(owners, key=owners.__getitem__, default=None)

    @cached_property
    def _owners(self) -> dict[tuple[str, ...], dict[str, int]]:
        """How many files each distribution has in each module of the first two levels."""
        owners: dict[tuple[str, ...], dict[str, int]] = {}
        for metadata in python_metadata(self.site)[0]:
            for path in [path for path, _, _ in metadata.files()] or metadata.text("top_level.txt").split():
                parts = tuple(part.partition(".")[0] for part in path.split("/", 2)[:2])
                for module in {parts[:1], parts}:
                    counts = owners.setdefault(module, {})
                    counts[metadata.name] = counts.get(metadata.name, 0) + 1
        return owners


def _dotted_names(file: Path) -> list[str]:
    with suppress(UsageError):
        return [use.name for use in read_source(file).code.uses] if os.path.isfile(file) else []
    return []


def _likely_names(failure: Failure, uses: Sequence[str]) -> Iterator[str]:
    """An error may give a private module, such as tensorflow._api.v2.train, or none. The code has the public name."""
    if failure.dotted_name:
        yield failure.dotted_name
    word, package = failure.owner if failure.kind == "member" else failure.name, failure.dotted_name.partition(".")[0]
    for parts in (use.split(".") for use in uses):
        if word in parts[1:] and (not package or parts[0] in package or package in parts):
            yield ".".join(parts)


def _saved_models(command: Sequence[str], files: Sequence[Path]) -> Iterator[tuple[str, SavedModel]]:
    texts = [word.rpartition("=")[2] for word in command]
    for code in (*command, *(read_or_empty(file).decode(errors="replace") for file in dict.fromkeys(files))):
        texts += _QUOTED.findall(code)
    for text in dict.fromkeys(texts):
        paths = (Path(name) for name in (text, f"{text}.index") if name and os.path.exists(name))
        if path := next(filter(None, map(named_model, paths)), None):
            with suppress(UsageError):
                yield text, read_model(path)


def _shown(file: str) -> str:
    return file.removeprefix(f"{Path.cwd().as_posix()}/")
