"""Writes a report for a forum or a bug tracker, with nothing in it that names the user."""

import getpass
import re
from collections.abc import Sequence
from pathlib import Path

from envsmith.matrix.load import Matrix
from envsmith.model.finding import Finding
from envsmith.model.inventory import Inventory
from envsmith.model.resources import FRAMEWORKS, render
from envsmith.util.credentials import redact
from envsmith.util.patterns import matches

_HOMES = re.compile(r"((?:/home|/Users|[A-Za-z]:[\\/]+Users)[\\/]+)[^\\/\n`'\"]+", re.IGNORECASE)


def markdown_report(
    matrix: Matrix, inventory: Inventory, machine: Sequence[tuple[str, str]], findings: Sequence[Finding]
) -> str:
    matrix = matrix.joined(FRAMEWORKS)
    framework = matrix.framework
    patterns = (*framework.distributions, *framework.critical, *framework.parts, *matrix.names.cuda_packages)
    packages = [f"{found.label} ({found.manager})" for found in inventory.items if matches(found.package, patterns)]
    facts = [("Platform", inventory.platform or "not shown"), ("Python", inventory.python or "not shown"), *machine]
    text = render(
        "report.md.jinja", facts=facts, packages=sorted(packages), findings=findings, fenced=_fenced, plain=_escape
    )
    return _anonymize(text)


def _fenced(lines: Sequence[str]) -> str:
    text = "\n".join(lines)
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}text\n{text}\n{fence}"


def _escape(text: str) -> str:
    """Escape Markdown's special characters, except in the code spans that envsmith wrote."""
    parts = re.split(r"(`[^`]*`)", " ".join(text.split()))
    return "".join(part if index % 2 else re.sub(r"([\\`*_<\[|])", r"\\\1", part) for index, part in enumerate(parts))


def _anonymize(text: str) -> str:
    home = str(Path.home())
    text = re.sub(re.escape(home) + r"(?![\w-])", "~", redact(text)) if len(home) > 1 else text
    text = _HOMES.sub(r"\1USER", text)
    try:
        user = getpass.getuser()
    except (OSError, KeyError):  # an id with no name, as in a container
        return text
    return re.sub(rf"(?<=[\\/]){re.escape(user)}(?![a-z0-9])", "USER", text, flags=re.IGNORECASE)
