"""Writes a repaired file. environment.yml and requirements.txt keep their comments and their order."""

import re
from collections.abc import Sequence
from pathlib import Path

import yaml
from msgspec.structs import replace

from envsmith.change.repair_file import LineEdit
from envsmith.formats.pasted import read_pasted
from envsmith.matrix.load import Matrix
from envsmith.model.requirement import PackageFile, Requirement
from envsmith.model.text import read_text
from envsmith.planner.merge_requirements import finds_cuda
from envsmith.solver.conda import CHANNEL
from envsmith.util.files import relative_path
from envsmith.util.patterns import matches

_LIST_ITEM = re.compile(r"(\s*)-\s+(?:\"[^\"]*\"|'[^']*'|.*?)(\s+#.*)?\s*$")
_INCLUDE = re.compile(r"(\s*)((?:-\s+[\"']?)?(?:-r|--requirement)\b.*)")


def rewrite(matrix: Matrix, file: PackageFile, edits: Sequence[LineEdit], as_yaml: bool) -> tuple[str, bool]:
    """Return the new text, and whether the old one could be edited line by line."""
    same_kind = file.kind == ("environment" if as_yaml else "requirements")
    has_hashes = any(requirement.hashes for requirement in file.entries)
    lines = _edited(matrix, file, edits, as_yaml) if same_kind and not has_hashes else None
    newline = "\r\n" if "\r\n" in read_text(Path(file.path)) else "\n"
    return newline.join([*(lines or _from_scratch(matrix, file, edits, as_yaml).splitlines()), ""]), bool(lines)


def _edited(matrix: Matrix, file: PackageFile, edits: Sequence[LineEdit], as_yaml: bool) -> list[str] | None:
    """Return the edited lines, or None unless each requirement has a line of its own."""
    # Prompts and fences are blank in it. A comment in an old code page keeps its bytes.
    lines = read_pasted(Path(file.path), keep_bytes=True).text.rstrip().split("\n")
    if as_yaml and _section(lines, "pip"):  # conda ignores it there
        return None
    included = [requirement for requirement in file.entries if _line_number(file, requirement) is None]
    own = replace(file, entries=tuple(requirement for requirement in file.entries if requirement not in included))
    numbers = [_line_number(file, requirement) or 0 for requirement in own.entries]
    if len(set(numbers)) < len(numbers) or (as_yaml and not all(_LIST_ITEM.match(lines[number]) for number in numbers)):
        return None
    if any(edit.old in included for edit in edits):  # the other file is not ours to change, so its lines come here
        changed = {edit.old: edit.text for edit in edits}
        inlined = [LineEdit(None, "pip", changed.get(old, _as_written(old)), "") for old in included]
        edits = [*(edit for edit in edits if edit.old not in included), *inlined]
        lines = [f"{found[1]}# {found[2]}" if (found := _INCLUDE.fullmatch(line)) else line for line in lines]
    if not as_yaml:
        return _edit_requirements(own, lines, edits)
    result = _edit_environment(matrix, own, lines, edits)
    try:
        yaml.safe_load("\n".join(result).encode(errors="replace"))
    except yaml.YAMLError:  # such as a requirement that is folded over several lines
        return None
    return result


def _line_number(file: PackageFile, requirement: Requirement) -> int | None:
    """Return the requirement's line, from 0, or None if it came from another file through -r."""
    path, _, line = requirement.origin.rpartition(":")
    return int(line) - 1 if path == file.path and line.isdigit() else None


def _yaml_scalar(text: str) -> str:
    is_plain = re.fullmatch(r"[A-Za-z][\w.*=<>!~,\[\] -]*", text)
    return text if is_plain else yaml.safe_dump(text, width=1 << 20).split("\n")[0]


def _edit_requirements(file: PackageFile, lines: list[str], edits: Sequence[LineEdit]) -> list[str]:
    changed = {_line_number(file, edit.old): edit for edit in edits if edit.old}
    result, continued = [], False
    for number, line in enumerate(lines):
        comment, edit = "".join(re.findall(r"\s+#.*", line)), changed.get(number)
        if not edit and not continued:
            result.append(line)
        elif edit and (edit.text or comment):
            result.append(edit.text + comment if edit.text else f"# {line}")
        continued = bool(edit or continued) and line.endswith("\\")
    return result + [edit.text for edit in edits if not edit.old and edit.text]


def _edit_environment(matrix: Matrix, file: PackageFile, lines: list[str], edits: Sequence[LineEdit]) -> list[str]:
    slots = [[line] for line in lines]  # each line, and what is put after it
    numbers = {requirement: _line_number(file, requirement) or 0 for requirement in file.entries}
    added: dict[str, list[str]] = {"conda": [], "pip": []}
    for edit in edits:
        indent, comment = "", ""
        if edit.old and (found := _LIST_ITEM.match(lines[numbers[edit.old]])):
            indent, comment = found[1], found[2] or ""
            if edit.text and edit.manager == edit.old.manager:
                slots[numbers[edit.old]] = [f"{indent}- {_yaml_scalar(edit.text)}{comment}"]
                continue
            slots[numbers[edit.old]] = [f"{indent}# {found[0].strip()}"] if comment and not edit.text else []
        if edit.text:
            added[edit.manager].append(f"- {_yaml_scalar(edit.text)}{comment}")
    _add_dependencies(lines, slots, numbers, added)
    _edit_header(matrix, file, lines, slots)
    return [line for slot in slots for line in slot]


def _indent(line: str) -> str:
    return line[: len(line) - len(line.lstrip())]


def _add_dependencies(
    lines: list[str], slots: list[list[str]], numbers: dict[Requirement, int], added: dict[str, list[str]]
) -> None:
    conda = [number for requirement, number in numbers.items() if requirement.manager == "conda"]
    pip = [number for requirement, number in numbers.items() if requirement.manager == "pip"]
    section = next((number for number, line in enumerate(lines) if re.match(r"(?i)\s*-\s*pip\s*:", line)), None)
    indent = _indent(lines[conda[0] if conda else section or 0])
    before_section = [number for number in conda if section is None or number < section]
    if before_section:
        slots[max(before_section)] += [indent + line for line in added["conda"]]
    elif section is not None:
        slots[section][:0] = [indent + line for line in added["conda"]]
    if section is not None:
        inner = _indent(lines[pip[0]]) if pip else f"{indent}    "
        slots[max(pip, default=section)] += [inner + line for line in added["pip"]]
    elif added["pip"]:
        slots[max(conda)] += [f"{indent}- pip:", *(f"{indent}    {line}" for line in added["pip"])]


def _section(lines: list[str], key: str) -> range:
    """Return the numbers of a top-level key's line and of those under it."""
    start = next((number for number, line in enumerate(lines) if re.match(rf"{key}\s*:", line, re.IGNORECASE)), None)
    if start is None:
        return range(0)
    return range(start, next((n for n in range(start + 1, len(lines)) if re.match(r"\w+\s*:", lines[n])), len(lines)))


def _comments(line: str) -> list[str]:
    return [_indent(line) + comment for comment in re.findall(r"(?:^|\s)(#.*)", line)]


def _edit_header(matrix: Matrix, file: PackageFile, lines: list[str], slots: list[list[str]]) -> None:
    """Put conda-forge first, as in the solve. Remove the author's prefix, and variables that point at old CUDA."""
    for number in _section(lines, "prefix"):
        slots[number] = _comments(lines[number])
    stale = [name for name, value in file.variables.items() if finds_cuda(name, value)]
    for number in _section(lines, "variables") if stale else ():
        # conda refuses the key with nothing under it.
        if len(stale) == len(file.variables) or lines[number].strip().partition(":")[0] in stale:
            slots[number] = [f"# {lines[number]}"]
    section = _section(lines, "channels")
    indent = next((_indent(lines[number]) for number in section if _LIST_ITEM.match(lines[number])), "  ")
    for number in section:
        slots[number] = _comments(lines[number])
    channels = [f"{indent}- {_yaml_scalar(name)}" for name in _channels(matrix, file.channels)]
    slots[(section or _section(lines, "dependencies"))[0]][:0] = ["channels:", *channels]


def _channels(matrix: Matrix, channels: Sequence[str]) -> list[str]:
    replaced = (*matrix.names.replaced_channels, *matrix.framework.channels)
    kept = [name for name in channels if not matches(name, replaced)]
    return list(dict.fromkeys([CHANNEL, *kept, "nodefaults"]))


def _from_scratch(matrix: Matrix, file: PackageFile, edits: Sequence[LineEdit], as_yaml: bool) -> str:
    """Write a new file, for a listing that no installer reads or a layout that cannot be edited by line."""
    changed = {edit.old: edit for edit in edits if edit.old}
    final = [changed.get(old) or LineEdit(old, old.manager, _as_written(old), "") for old in file.entries]
    final += [edit for edit in edits if not edit.old]
    conda = [edit.text for edit in final if edit.text and edit.manager == "conda"]
    pip = [*file.pip_options, *(f"-c {name}" for name in _constraint_files(file))]
    pip += [edit.text for edit in final if edit.text and edit.manager == "pip"]
    if not as_yaml:
        return "\n".join(pip)
    document = {
        "name": file.name,
        "channels": _channels(matrix, file.channels),
        "dependencies": [*conda, {"pip": pip}],
        "variables": {name: value for name, value in file.variables.items() if not finds_cuda(name, value)},
    }
    return yaml.safe_dump({key: value for key, value in document.items() if value}, sort_keys=False, width=1 << 20)


def _constraint_files(file: PackageFile) -> list[str]:
    paths = dict.fromkeys(requirement.origin.rpartition(":")[0] for requirement in file.constraints)
    return [relative_path(Path(path), Path(file.path).parent) for path in paths if path != file.path]


def _as_written(requirement: Requirement) -> str:
    if requirement.manager == "pip" and requirement.url:  # a relative path stays one
        lacks_flag = requirement.editable and not requirement.text.startswith("-")
        return f"-e {requirement.url}" if lacks_flag else requirement.text
    text = requirement.spec or requirement.url or requirement.text
    needs_marker = requirement.marker and requirement.manager == "pip" and ";" not in requirement.spec
    return f"{text} ; {requirement.marker}" if needs_marker else text
