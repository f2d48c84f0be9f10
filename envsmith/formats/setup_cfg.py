"""Reads the requirements in a setup.cfg."""

import configparser

from msgspec.structs import replace
from packaging.utils import canonicalize_name

from envsmith.formats import specs
from envsmith.formats.pasted import Line, Pasted
from envsmith.formats.requirements_txt import RequirementsParser
from envsmith.model.errors import UsageError
from envsmith.model.requirement import PackageFile

EXPORTER = None

_EXTRAS = "options.extras_require"


def recognise(pasted: Pasted) -> bool:
    return pasted.has_line(r"\[options]") and pasted.has_line(r"(?:install|python)_requires\s*[=:]")


def read(pasted: Pasted) -> PackageFile:
    settings = configparser.ConfigParser(interpolation=None, strict=False)
    try:
        settings.read_string(pasted.text, pasted.name)
    except configparser.Error as error:
        line = getattr(error, "lineno", None) or getattr(error, "errors", [(1, "")])[0][0]
        raise UsageError(f"{pasted.path}:{line}: this is not a line of a setup.cfg", "Correct or remove it") from error
    origins = {line.text.rpartition(" = ")[2]: line.origin for line in reversed(pasted.lines)}

    def lines(section: str, key: str) -> list[Line]:
        texts = filter(None, settings.get(section, key, fallback="").splitlines())
        return [Line(origins.get(text, pasted.name), text) for text in texts]

    extras = tuple(settings.options(_EXTRAS)) if settings.has_section(_EXTRAS) else ()
    pip = RequirementsParser(pasted.path)
    for section, key in [
        ("options", "install_requires"),
        *((_EXTRAS, extra) for extra in extras if canonicalize_name(extra) in pasted.extras),
    ]:
        pip.add(line.part(line.text.replace("file: ", "-r ", 1)) for line in lines(section, key))
    pythons = map(specs.python_requirement, lines("options", "python_requires"))
    file = pip.package_file("setup.cfg", (*pythons, *pip.requirements))
    return replace(file, name=settings.get("metadata", "name", fallback=None), extras=extras)
