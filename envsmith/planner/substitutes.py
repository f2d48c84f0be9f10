"""Finds a release to use in place of one that cannot be had, such as a release candidate or a deleted patch."""

from collections.abc import Collection

from packaging.specifiers import SpecifierSet
from packaging.version import Version

from envsmith.matrix.candidates import candidates
from envsmith.matrix.load import Matrix
from envsmith.model.platforms import BACKENDS, Platform
from envsmith.model.request import Request, short_range
from envsmith.util.versions import series_of, upstream_version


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
