"""Reads the `build` section of Replicate's cog.yaml."""

from msgspec.structs import replace

from envsmith.formats import specs
from envsmith.formats.bounded_yaml import Located
from envsmith.formats.install_commands import installed_safely
from envsmith.formats.pasted import Line, Pasted, yaml_key
from envsmith.formats.requirements_txt import RequirementsParser
from envsmith.matrix.imports import import_table
from envsmith.model.errors import UsageError
from envsmith.model.requirement import PackageFile

EXPORTER = None


def recognise(pasted: Pasted) -> bool:
    return pasted.has_line(yaml_key("build")) and pasted.has_line(yaml_key("python_(?:version|packages|requirements)"))


def read(pasted: Pasted) -> PackageFile:
    build = pasted.yaml.get("build")
    if not isinstance(build, dict):
        raise UsageError(f"{pasted.path}: `build` holds no settings", "Indent them below it")

    def lines(key: str) -> list[Line]:
        texts = values if isinstance(values := build.get(key), list) else [values]
        return [pasted.line(text.line, str(text)) for text in texts if text and isinstance(text, Located)]

    notes: list[str] = []
    pip = RequirementsParser(pasted.path)
    pip.add(line.part(f'-r "{line.text}"') for line in lines("python_requirements"))
    pip.add(lines("python_packages"))
    entries = [specs.python_requirement(line.part(f"=={line.text}.*")) for line in lines("python_version")]
    entries += pip.requirements
    entries += [requirement for line in lines("run") for requirement in installed_safely(line, notes)]
    programs, system = import_table().programs, lines("system_packages")
    entries += [specs.parse_conda(line.part(programs[line.text])) for line in system if line.text in programs]
    notes += [
        f"{line.origin}: {line.text} is a system package, and is left out"
        for line in system
        if line.text not in programs
    ]
    return replace(pip.package_file("cog", entries), notes=tuple(notes))
