"""Translates conda's platforms and selectors into PEP 508 markers."""

import ast
import re
from collections.abc import Collection
from typing import cast

from envsmith.formats.pasted import Line, unreadable
from envsmith.model.lock import Lock
from envsmith.model.platforms import Platform, markers
from envsmith.network.settings import INSTALLERS

_WORDS = INSTALLERS.selectors
_SUBDIRS = set.union(*_WORDS.values())
_COMMENT = re.compile(r"\s#[^][]{0,200}\[([^][]{1,200})\]\s*$")


def comment_selector(text: str) -> str | None:
    """Return the selector in a line's trailing `# [linux]`. Brackets that name no platform are only a comment."""
    found = _COMMENT.search(text[-500:])
    return found[1] if found and _WORDS.keys() & set(re.findall(r"\w+", found[1].lower())) else None


def selector_marker(selector: Line) -> str | None:
    """Return the marker for a selector, or None if it selects every platform."""
    try:
        chosen = _select(ast.parse(selector.text[:200].strip().lower(), mode="eval").body)
    except (SyntaxError, ValueError, KeyError) as error:
        hint = f"A selector joins these with and, or, not: {', '.join(_WORDS)}"
        raise unreadable(selector, "a platform selector", hint) from error
    if not chosen:
        raise unreadable(selector, "true on any platform")
    if chosen == _SUBDIRS:
        return None
    return " or ".join(dict.fromkeys(_marker_among(subdir, chosen) for subdir in sorted(chosen)))


def subdir_marker(subdir: str) -> str:
    system, _, processor = subdir.partition("-")
    machines = {"64": "AMD64", "32": "x86", "arm64": "ARM64"} if system == "win" else {"64": "x86_64", "32": "i686"}
    return f'{_system_marker(system)} and platform_machine == "{machines.get(processor, processor)}"'


def lock_marker(lock: Lock, platform: str) -> str:
    """Return the marker for one of a lock's platforms and the Python that was locked for it."""
    target = lock.target(cast(Platform, platform))
    assert target
    values = markers(target.platform, target.python)
    return " and ".join(f"{key} == '{values[key]}'" for key in ("sys_platform", "platform_machine", "python_version"))


def _system_marker(system: str) -> str:
    return 'sys_platform == "{}"'.format({"osx": "darwin", "win": "win32"}.get(system, system))


def _marker_among(subdir: str, chosen: Collection[str]) -> str:
    system = subdir.partition("-")[0]
    return _system_marker(system) if _WORDS[system].issubset(chosen) else subdir_marker(subdir)


def _select(node: ast.expr) -> set[str]:
    match node:
        case ast.Name(word):
            return _WORDS[word]
        case ast.UnaryOp(ast.Not(), operand):
            return _SUBDIRS - _select(operand)
        case ast.BoolOp(ast.And(), operands):
            return set.intersection(*map(_select, operands))
        case ast.BoolOp(ast.Or(), operands):
            return set.union(*map(_select, operands))
    raise ValueError("not a selector")
