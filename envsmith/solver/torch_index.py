"""Finds the folder of PyTorch's index, or of a mirror of it, that holds the planned build."""

import re
from collections.abc import Callable, Iterator
from urllib.parse import urlsplit

from envsmith.model.errors import EnvsmithError
from envsmith.model.matrix import Build
from envsmith.model.plan import Plan
from envsmith.network.index_priority import Index, Vendor, as_url, vendors
from envsmith.network.simple_api import File
from envsmith.util.credentials import redact

_LABEL = re.compile(r"cpu|xpu|(cu|rocm)\d")


def maker_of(build: Build) -> Vendor | None:
    """Return the vendor whose index has a folder for this build."""
    makers = (vendor for vendor in vendors() if vendor.index and vendor.has_builds_of(build.distribution))
    return next(makers, None) if build.local_version and not build.index_url else None


def find_folder(build: Build, maker: Vendor, mirror: str | None, files: Callable[[Index, str], list[File]]) -> Index:
    """Return the index of that build, or raise if it cannot be read. `files` lists a name on an index."""
    if not mirror:
        index = Index(f"{maker.index}/{build.variant}", "explicit")
        try:
            files(index, build.distribution)
        except EnvsmithError as error:
            raise EnvsmithError(error.message, *error.hints, "Or name a mirror with --torch-index URL") from error
        return index
    for index in _layouts(as_url(mirror), build.variant):
        if any(file.version.local == build.variant for file in files(index, build.distribution)):
            return index
    raise EnvsmithError(
        f"{redact(mirror)} has no {build.variant} build of {build.distribution}",
        f"Give --torch-index the folder that holds {build.variant}/, or a page or folder of the wheels themselves",
    )


def _layouts(url: str, variant: str) -> Iterator[Index]:
    """Yield what a mirror may be: a page for each name or one for all, in the build's folder or at the top."""
    parts = urlsplit(url)
    top = parts.path.rstrip("/")
    if top.endswith(".html"):
        yield Index(url, "explicit", flat=True)
        return
    for path in [top] if top.endswith(f"/{variant}") else [f"{top}/{variant}", top]:
        for flat in (False, True):
            yield Index(parts._replace(path=f"{path}/").geturl(), "explicit", flat)


def build_label(plan: Plan, vendor: Vendor) -> str | None:
    """Return what a vendor's index calls the planned build of its framework, such as cu126."""
    for candidate in plan.candidates:
        if vendor.has_builds_of(candidate.build.distribution):
            cuda = f"cu{plan.cuda.replace('.', '')}" if plan.cuda and candidate.backend == "cuda" else None
            return candidate.build.local_version or cuda or candidate.backend
    return None


def is_for_another_build(file: File, label: str | None) -> bool:
    return bool(_LABEL.match(file.version.local or "")) and file.version.local != label
