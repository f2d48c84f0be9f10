"""Finds and reads the files that ship with envsmith: matrices/ and templates/."""

from pathlib import Path
from typing import TypeVar

import yaml

from envsmith.model.schema import convert

T = TypeVar("T")

_PACKAGE = Path(__file__).parent.parent
# A wheel holds both folders inside the package; a checkout holds them beside it.
_ROOT = _PACKAGE if (_PACKAGE / "matrices").is_dir() else _PACKAGE.parent
MATRICES = _ROOT / "matrices"
TEMPLATES = _ROOT / "templates"

DEFAULT_FRAMEWORK = "tensorflow"
# By the names that they are imported under, the default first.
FRAMEWORKS = tuple(
    dict.fromkeys(
        [DEFAULT_FRAMEWORK, *sorted((path.stem for path in MATRICES.glob("frameworks/*.yaml")), reverse=True)]
    )
)

YamlLoader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def read_table(name: str, schema: type[T], folder: Path = MATRICES) -> T:
    """Read one schema-checked file of the matrix."""
    path = folder / name
    return convert(yaml.load(path.read_bytes(), YamlLoader), schema, str(path))


def render(template: str, **values: object) -> str:
    """Fill a template. Callers quote each value for the language of the file."""
    import jinja2

    source = (TEMPLATES / template).read_text(encoding="utf-8")
    compiled: jinja2.Template = jinja2.Template(
        source, undefined=jinja2.StrictUndefined, keep_trailing_newline=True, trim_blocks=True, lstrip_blocks=True
    )
    return compiled.render(**values)
