"""Finds a release to use in place of one that cannot be had, such as a release candidate or a deleted patch."""

from packaging.specifiers import SpecifierSet
from packaging.version import Version

from envsmith.matrix.candidates import candidates
from envsmith.matrix.load import Matrix
from envsmith.model.platforms import BACKENDS, Platform
from envsmith.model.request import Request, short_range
from envsmith.util.versions import series_of, upstream_version


def substitute_release(matrix: Matrix, platform: Platform, release: str) -> str | None:
    """Return the range to use for a pinned release that has no build on the platform, if its series has one."""
    pin = short_range(release)
    if not release.startswith("==") or "*" in release or "," in release:
        return None
    versions = set()
    for backend in BACKENDS:
        in_series = (build for build in candidates(matrix, platform, backend) if build.series == series_of(pin))
        for build in in_series:
            if any(map(SpecifierSet(release).contains, (build.version, upstream_version(build.version)))):
                return None
            versions.add(Version(upstream_version(build.version)))
    if not versions:
        return None
    if not matrix.framework.paired:
        return f"=={series_of(pin)}.*"
    # JAX changes its interface from one patch release to the next.
    return f"=={min((version for version in versions if version >= Version(pin)), default=max(versions))}"


def substitution_note(matrix: Matrix, release: str, substitute: str) -> str:
    kind = "is a pre-release" if Version(short_range(release)).is_prerelease else "cannot be had for this platform"
    used = f"a {short_range(substitute)} release" if "*" in substitute else f"the nearest, {short_range(substitute)},"
    return f"{matrix.framework.title} {short_range(release)} {kind}, so {used} is used"


def with_substitutes(matrix: Matrix, platform: Platform, request: Request) -> tuple[Request, list[str]]:
    """Return the request with each such release replaced, and a note for each."""
    releases, notes = request.releases, []
    for name, release in request.releases.items() if not request.untested else ():
        if substitute := substitute_release(matrix.of(name), platform, release):
            releases[name] = substitute
            notes.append(f"{substitution_note(matrix.of(name), release, substitute)}.")
    return request.with_releases(releases), notes
