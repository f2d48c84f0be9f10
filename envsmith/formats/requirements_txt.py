"""pip's requirements files, which `pip freeze` and the `pip:` list of an environment.yml are too."""

import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from msgspec.structs import replace

from envsmith.formats.lines import MAX_ENTRIES, MAX_LINES, Line, too_many, unreadable
from envsmith.formats.locations import locate
from envsmith.formats.pasted import Pasted, read_pasted
from envsmith.formats.specs import pip_entry, with_marker
from envsmith.formats.uv_settings import UvSettings
from envsmith.model.errors import UsageError, nearest
from envsmith.model.requirement import ALGORITHMS, PackageFile, Requirement, Secret
from envsmith.model.text import MAX_BYTES
from envsmith.network import placeholders
from envsmith.util.credentials import redact

MAX_DEPTH = 20

_SHORT = {"-r": "--requirement", "-c": "--constraint", "-e": "--editable", "-i": "--index-url", "-f": "--find-links"}
_VALUED = (*_SHORT.values(), "--extra-index-url", "--trusted-host", "--no-binary", "--only-binary", "--use-feature")
_VALUED += ("--index-for",)
_TIE = re.compile(r"([A-Za-z0-9][\w.-]*)\s*=\s*(.+)")
_SWITCHES = ("--no-index", "--pre", "--prefer-binary", "--require-hashes")
_OPTION = re.compile(r"""(--[\w-]+|-\w)\s*=?\s*""")
_VALUE = re.compile(r""""([^"]*)"|'([^']*)'|(\S.*?)(?=\s--?[a-z]|$)""")
_BUILD_OPTIONS = ("--config-settings", "--global-option", "--install-option", "-C")
_TRAILING_OPTION = re.compile(rf"\s(?=--hash\b|(?:{'|'.join(_BUILD_OPTIONS)})\b)")


class Requirements:
    """Collects what some lines ask for, following `-r` and `-c`."""

    def __init__(self, path: Path) -> None:
        self.entries: list[Requirement] = []
        self.constraints: list[Requirement] = []
        self.options: list[str] = []
        self.index_options: list[Secret] = []
        # pip finds `-e .` from where it runs, which is beside the first file, and `-r` from the file that says it.
        self._folder = path.parent
        self._open = [path]
        self._done: set[tuple[str, bool, str | None]] = set()
        self._count = self._size = self._lines = 0

    def add(self, lines: Iterable[Line], marker: str | None = None, constraint: bool = False) -> None:
        lines = list(lines)
        self._lines += len(lines)
        if self._lines > MAX_LINES:  # YAML aliases and included files repeat them
            raise UsageError(f"{lines[-1].origin}: more than {MAX_LINES:,} lines in all", "Shorten it")
        for line in _logical_lines(lines):
            self._count += 1
            if self._count > MAX_ENTRIES:
                raise too_many(line.origin)
            placeholders.allow(line.text)
            text, *trailing = _TRAILING_OPTION.split(line.text)
            hashes = tuple(_hash(line._replace(text=option)) for option in trailing if option.startswith("--hash"))
            build_flags = [re.split(r"[\s=]", option)[0] for option in trailing if not option.startswith("--hash")]
            for option, value in _options(line._replace(text=text)) if text.startswith("-") else [("", text)]:
                if option in ("", "--editable"):
                    entry = pip_entry(line._replace(text=value.strip()), self._folder, editable=bool(option))
                    entry = replace(with_marker(entry, marker), hashes=hashes, text=redact(text.strip()))
                    (self.constraints if constraint else self.entries).append(entry)
                    for flag in build_flags:
                        self.add_option("--build-setting", f"{entry.name}={flag}")
                elif option in ("--requirement", "--constraint"):
                    self._include(line._replace(text=value), marker, constraint or option == "--constraint")
                elif option == "--index-for":
                    self.add_option(option, _tie(line._replace(text=value), self._open[-1].parent))
                else:
                    self.add_option(option, locate(value, self._open[-1].parent) if option == "--find-links" else value)

    def add_option(self, option: str, value: str) -> None:
        """One of pip's, or one of envsmith's own, which stand for what uv's and Poetry's tables can say."""
        placeholders.allow(value)
        self.index_options.append(Secret(f"{option} {quoted(value)}".strip()))
        shown = f"{option} {quoted(redact(value))}".strip()
        if option != "--index-for":
            self.options += [shown] if option in (*_VALUED, *_SWITCHES) else []
        elif _TIE.fullmatch(value):  # a requirements file has no way to write a tie with a marker
            self.options.append(f"# {shown}")

    def _include(self, line: Line, marker: str | None, constraint: bool) -> None:
        if re.match(r"https?://", line.text):
            raise unreadable(line, "a local file", "Download it, and name the copy")
        path = self._open[-1].parent / re.sub(r"^file:(//)?", "", line.text).replace("\\", "/")
        if not os.path.isfile(path):
            raise unreadable(line, "a file", f"It is looked for in {self._open[-1].parent.absolute()}")
        real = os.path.realpath(path)
        if real in map(os.path.realpath, self._open):
            loop = " -> ".join(each.name for each in [*self._open, path])
            raise UsageError(f"{line.origin}: these files include each other: {loop}", "Remove that line")
        if len(self._open) > MAX_DEPTH:
            raise UsageError(f"{line.origin}: files are included more than {MAX_DEPTH} deep", "Merge some of them")
        if (real, constraint, marker) in self._done:
            return
        self._done.add((real, constraint, marker))
        self._size += path.stat().st_size
        if self._size > MAX_BYTES:
            raise UsageError(f"{line.origin}: the included files hold more than 10 MB", "Check that line")
        self._open.append(path)
        self.add(read_pasted(path).lines(), marker, constraint)
        self._open.pop()


def read_requirements(pasted: Pasted, lines: list[Line]) -> PackageFile:
    found = Requirements(pasted.path)
    uv = UvSettings(pasted.path)
    for option, value in uv.options(set()):
        found.add_option(option, value)
    found.options.clear()  # they are not this file's to rewrite
    found.add(lines)
    return PackageFile(
        str(pasted.path),
        "requirements",
        tuple(found.entries),
        constraints=(
            *found.constraints,
            *(pip_entry(Line(uv.origin, text), uv.folder) for text in uv.table.constraint_dependencies),
        ),
        pip_options=tuple(found.options),
        index_options=tuple(found.index_options),
        overrides=tuple(pip_entry(Line(uv.origin, text), uv.folder) for text in uv.table.override_dependencies),
        notes=uv.notes(),
    )


def _hash(option: Line) -> str:
    found = re.fullmatch(
        rf"--hash[\s=]+((?:{'|'.join(ALGORITHMS)}):[0-9a-f]+)",
        option.text.strip().lower().replace('"', "").replace("'", ""),
    )
    if not found:
        raise unreadable(option, "a hash", "Write it as --hash=sha256:DIGITS")
    return found[1]


def _tie(line: Line, folder: Path) -> str:
    if not (found := _TIE.fullmatch(line.text)):
        raise unreadable(line, "a package and its index", "Write it as `# --index-for NAME=URL`")
    is_address = found[2] == "default" or found[2].startswith("${")
    return f"{found[1]}={found[2] if is_address else locate(found[2], folder)}"


def quoted(value: str) -> str:
    return '"{}"'.format(value.replace('"', "%22")) if re.search(r"""[\s'"]""", value) else value


def _logical_lines(lines: Iterable[Line]) -> Iterator[Line]:
    """Without comments, and joined where a line ends in a backslash."""
    origin, parts = "", []
    for line in [*lines, Line("", "")]:
        text = re.sub(r"^\s*#\s*(?=--index-for\b)", "", line.text)  # a comment, so that pip still reads the file
        text = re.split(r"(?:^|\s)#", text, maxsplit=1)[0].rstrip()
        origin = origin or line.origin
        parts.append(text.removesuffix("\\"))
        if not text.endswith("\\"):
            if joined := " ".join(parts).strip():
                yield Line(origin, joined)
            origin, parts = "", []


def _options(line: Line) -> Iterator[tuple[str, str]]:
    """Each option's long name and its value. Not shlex, which would eat the backslashes of a Windows path."""
    rest = line.text.strip()
    while rest:
        if len(rest) > 4000 or not (found := _OPTION.match(rest)):
            raise unreadable(line, "a requirement or an option of pip's", "Write one on each line, with no `-` before")
        option, rest = _SHORT.get(found[1], found[1].lower()), rest[found.end() :]
        if option in _SWITCHES:
            yield option, ""
        elif option not in _VALUED:
            hint = f"The nearest valid options are {', '.join(nearest(option, _VALUED + _SWITCHES))}"
            raise unreadable(line._replace(text=found[1]), "an option of a requirements file", hint)
        elif value := _VALUE.match(rest):
            yield option, "".join(value.groups("")).strip()
            rest = rest[value.end() :].strip()
        else:
            raise unreadable(line, "complete", f"Give {option} a value")
