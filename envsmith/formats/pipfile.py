"""Reads Pipenv's Pipfile and Pipfile.lock. Their development packages are the group `dev`."""

import msgspec
from msgspec.structs import replace

from envsmith.formats import specs
from envsmith.formats.bounded_toml import Toml
from envsmith.formats.pasted import Line, Pasted, bounded
from envsmith.formats.requirements_txt import RequirementsParser
from envsmith.formats.specs import repository_url
from envsmith.model.errors import UsageError
from envsmith.model.requirement import PackageFile, Requirement
from envsmith.model.schema import convert

EXPORTER = None

_HINT = "Correct it, or give -f what `pipenv requirements` prints"


class _Package(msgspec.Struct):
    version: str = "*"
    extras: list[str] = []
    markers: str = ""
    sys_platform: str = ""
    index: str = ""
    git: str | None = None
    ref: str | None = None
    subdirectory: str | None = None
    path: str | None = None
    file: str | None = None
    editable: bool = False


class _Source(msgspec.Struct):
    url: str
    name: str = ""


class _Settings(msgspec.Struct):
    requires: dict[str, str] = {}
    sources: list[_Source] = []


class _Pipfile(msgspec.Struct):
    """The keys of both files."""

    packages: dict[str, str | _Package] = {}
    dev_packages: dict[str, str | _Package] = msgspec.field(default={}, name="dev-packages")
    requires: dict[str, str] = {}
    source: list[_Source] = []
    default: dict[str, _Package] = {}
    develop: dict[str, _Package] = {}
    meta: _Settings | None = msgspec.field(default=None, name="_meta")


def recognise(pasted: Pasted) -> bool:
    return pasted.has_line(r"\[packages]") or (pasted.text.lstrip().startswith("{") and '"pipfile-spec"' in pasted.text)


def read(pasted: Pasted) -> PackageFile:
    try:
        data = msgspec.json.decode(pasted.text) if pasted.text.lstrip().startswith("{") else Toml(pasted).data
    except (msgspec.DecodeError, RecursionError) as error:
        raise UsageError(f"{pasted.path}: {error}", _HINT) from error
    file = convert(data, _Pipfile, pasted.name, _HINT)
    settings = file.meta or _Settings(file.requires, file.source)
    origins = {line.text.split()[0].strip('":'): line.origin for line in reversed(pasted.lines)}
    listed = {**file.dev_packages, **file.develop} if "dev" in pasted.groups else {}
    listed |= {**file.packages, **file.default}
    packages = {name: _Package(value) if isinstance(value, str) else value for name, value in listed.items()}
    entries = [_requirement(Line(origins.get(name, pasted.name), name), packages[name], pasted) for name in packages]
    if python := settings.requires.get("python_version"):
        entries.append(specs.python_requirement(Line(origins.get("python_version", pasted.name), f"=={python}.*")))
    # Pipenv takes a package from the first source unless it names another. The one called pypi is the default index.
    pip = RequirementsParser(pasted.path)
    urls = {source.name: source.url for source in settings.sources if source.name != "pypi"}
    if settings.sources and settings.sources[0].name in urls:
        pip.add_option("--index-url", settings.sources[0].url)
    for name, package in packages.items():
        if package.index in urls:
            pip.add_option("--index-for", f"{name}={urls[package.index]}")
    return replace(pip.package_file("pipfile", bounded(entries)), snapshot=bool(file.meta), groups=("dev",))


def _requirement(name: Line, package: _Package, pasted: Pasted) -> Requirement:
    version = f"=={package.version}" if package.version[:1].isdigit() else package.version.removeprefix("*")
    extras = f"[{','.join(package.extras)}]" if package.extras else ""
    marker = package.markers or (package.sys_platform and f"sys_platform {package.sys_platform}")
    requirement = specs.parse_pip(
        name.part(name.text + extras + version + (marker and f" ; {marker}")), pasted.path.parent
    )
    location = package.git and repository_url("git", package.git, package.ref, package.subdirectory)
    if location := location or package.path or package.file:
        requirement = specs.from_source(requirement, name.part(location), pasted.path.parent)
    return specs.made_editable(requirement, bool(package.path) and package.editable)
