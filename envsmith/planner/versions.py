"""Reads the versions and dates that people type, and finds a substitute for a release that cannot be had."""

import re
from collections.abc import Collection, Iterator
from datetime import date, datetime, timezone

from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.version import Version

from envsmith.matrix.candidates import candidates
from envsmith.matrix.load import Matrix
from envsmith.model.errors import UsageError
from envsmith.model.platforms import BACKENDS, Platform
from envsmith.model.request import LATEST, Request, short_range
from envsmith.util.versions import disjoint, series_of, upstream_version, version_numbers

_MAINTAINED_SERIES = 3  # the newest ones may have a patch release that the matrix lacks


def parse_release(matrix: Matrix, text: str | None, origin: str = "", untested: bool = False) -> str:
    """A PEP 440 range for `2.10`, `2.10.1`, `latest` or a range."""
    if text is None or text.strip().lower() == "latest":
        return LATEST if text else ""
    origin, series = origin or f"--{matrix.name}", list(matrix.framework.releases)
    example = f'{series[-3]}, {series[-3]}.0, latest or ">={series[-6]},<{series[-2]}"'
    specifier = _specifier(text.partition("+")[0], origin, example)  # the matrix chooses the build
    wanted = SpecifierSet(specifier, prereleases=True)
    if "*" in specifier or not specifier.startswith("=="):
        if any(not disjoint(f"=={known}.*", specifier) for known in reversed(series)):
            return specifier
    elif any(wanted.contains(version) or wanted.contains(upstream_version(version)) for version in _versions(matrix)):
        return specifier
    typed = version_numbers(re.sub(r"^\D+", "", specifier).split(",")[0])
    usable = {upstream_version(candidate.version) for candidate in candidates(matrix, "linux-64", "cpu")}
    siblings = sorted((version for version in usable if version_numbers(version)[:2] == typed[:2]), key=version_numbers)
    is_newer = specifier.startswith("==") and typed > version_numbers((siblings or series)[-1])
    if is_newer and untested:
        return specifier
    is_finished = bool(siblings) and typed[:2] < version_numbers(series[-_MAINTAINED_SERIES])
    if siblings and specifier.startswith("==") and "," not in specifier and (is_finished or not is_newer):
        return specifier  # the planner finds a substitute in its series
    hints = [f"The nearest are {', '.join(_around(typed, siblings or series))}"]
    if origin != f"--{matrix.name}":
        hints[0] += f". Give one with --{matrix.name}, which takes the place of that line"
    if is_newer:
        hints.append("If it is newer than this envsmith, --untested allows it")
    title, oldest = matrix.framework.title, min(usable, key=version_numbers)
    span = f"{oldest if typed[:2] == version_numbers(oldest)[:2] else series[0]} to {series[-1]}"
    raise UsageError(
        f"{origin}: {title} {short_range(specifier)} is outside the matrix, which has {title} {span}", *hints
    )


def parse_python(matrix: Matrix, text: str | None, origin: str = "--python") -> str:
    if text is None:
        return ""
    specifier = _specifier(text, origin, "3.11")
    known = list(matrix.framework.pythons)
    if all(disjoint(f"=={python}.*", specifier) for python in known):
        typed = version_numbers(re.sub(r"^\D+", "", specifier))
        if typed[:2] < version_numbers(known[0]) and typed != (3, 1):
            converting = " Code for Python 2 may need converting first, for example with 2to3" if typed < (3,) else ""
            raise UsageError(
                f"{origin}: envsmith cannot make an environment with Python {short_range(specifier)}",
                f"The oldest that it can install into is {known[0]}: give --python {known[0]}.{converting}",
            )
        close = ["3.10"] if typed == (3, 1) else _around(typed, known)  # YAML reads an unquoted 3.10 as 3.1
        raise UsageError(
            f"{origin}: the matrix has no Python {short_range(specifier)}", f"The nearest are {', '.join(close)}"
        )
    return specifier


def parse_date(text: str | None) -> date | None:
    try:
        day = None if text is None else date.fromisoformat(text)
    except ValueError as error:
        raise UsageError(f"--as-of: {text!r} is not a date", "Write it as 2024-03-31") from error
    if day and day > datetime.now(timezone.utc).date():
        raise UsageError(f"--as-of: {day} has not come yet", "Give a day in the past, or leave --as-of out")
    return day


def _specifier(text: str, origin: str, example: str) -> str:
    text = text.strip()
    if bare := re.fullmatch(r"(?:==?)?v?(\d+(?:\.\d+)?)(?:\.[*x])?", text):
        return f"=={bare[1]}.*"
    text = f"=={text}" if text[:1].isdigit() else text
    try:
        if text and not text.startswith("===") and not SpecifierSet(text).is_unsatisfiable():
            return text.replace(" ", "")
    except InvalidSpecifier:
        pass
    raise UsageError(f"{origin}: {text.removeprefix('==')!r} is not a version or a range", f"Write it as {example}")


def _versions(matrix: Matrix) -> Iterator[str]:
    """Every patch release. Linux has each of upstream's, and Apple published none of its own."""
    for name, wheels in matrix.wheels("linux-64").items():
        if name in matrix.framework.distributions:
            yield from wheels


def _around(typed: tuple[int, ...], choices: list[str]) -> list[str]:
    position = sum(version_numbers(choice) < typed for choice in choices)
    return choices[max(min(position - 2, len(choices) - 3), 0) :][:3]


def substitute_release(matrix: Matrix, platform: Platform, release: str, missing: Collection[str] = ()) -> str | None:
    """Return the range to use for a pinned release that has no build on the platform, or only `missing` ones."""
    pin, framework = short_range(release), matrix.framework
    if not release.startswith("==") or "," in release or ("*" in release and pin == series_of(pin)):
        return None
    builds = [build for backend in BACKENDS for build in candidates(matrix, platform, backend)]
    builds = [build for build in builds if build.conda_spec not in missing]
    in_series = [build.version for build in builds if build.series == series_of(pin)]
    if any(map(SpecifierSet(release).contains, (*in_series, *map(upstream_version, in_series)))):
        return None
    if not framework.paired:
        return f"=={series_of(pin)}.*" if in_series else None
    # JAX changes its interface from one patch release to the next, and no more than that from one series to the next.
    others = (build.version for build in builds if pin in SpecifierSet(framework.legacy))
    versions = sorted(map(Version, in_series or others))
    return f"=={next((later for later in versions if later >= Version(pin)), versions[-1])}" if versions else None


def substitution_note(matrix: Matrix, release: str, substitute: str) -> str:
    kind = "is a pre-release" if Version(short_range(release)).is_prerelease else "cannot be had for this platform"
    used = f"a {short_range(substitute)} release" if "*" in substitute else f"the nearest, {short_range(substitute)},"
    return f"{matrix.framework.title} {short_range(release)} {kind}, so {used} is used"


def with_substitutes(matrix: Matrix, platform: Platform, request: Request) -> tuple[Request, list[str]]:
    """Return the request with each such release replaced, and a note for each."""
    releases, notes = request.releases, []
    for name, release in request.releases.items() if not request.untested else ():
        if substitute := substitute_release(matrix.of(name), platform, release, request.missing_builds):
            releases[name] = substitute
            notes.append(f"{substitution_note(matrix.of(name), release, substitute)}.")
    return request.with_releases(releases), notes
