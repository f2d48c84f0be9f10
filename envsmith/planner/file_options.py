"""The options of a dependency file that make a lock out of date when they change."""

import re
from collections.abc import Iterable

from envsmith.model.request import Request
from envsmith.model.requirement import uv_requirement
from envsmith.util.credentials import redact

LASTING_OPTIONS = ("--only-binary", "--no-binary", "--pre", "--uv-setting", "--override")


def override_lines(request: Request) -> list[str]:
    return [
        uv_requirement(requirement).removeprefix("-e ")
        + (f" ; {requirement.marker}" if requirement.url and requirement.marker else "")
        for requirement in request.overrides
    ]


def deciding_options(request: Request) -> list[str]:
    """The options, overrides and hashes that make a lock out of date when they change."""
    flags = (*LASTING_OPTIONS, "--require-hashes", "--index-for", "--first-index")
    options = [redact(option) for option in request.index_options if option.partition(" ")[0] in flags]
    hashes = [f"{requirement.name} {text}" for requirement in request.hashed for text in requirement.hashes]
    # Where a folder is does not count.
    options = [re.sub(r"[= ]\"?(/|[A-Za-z]:[/\\]|file:).*", "", option) for option in options]
    return [*options, *sorted(requirement.text for requirement in request.overrides), *sorted(hashes)]


def named_servers(options: Iterable[str]) -> set[str]:
    pattern = r"--(index-url|extra-index-url|find-links) .?https?://"
    return {redact(option) for option in options if re.match(pattern, option)}
