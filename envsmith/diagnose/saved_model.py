"""Says why an environment does not load a saved model, from their versions alone."""

from collections.abc import Iterator

from envsmith.diagnose.framework_install import FrameworkInstall
from envsmith.matrix.imports import import_table
from envsmith.matrix.load import Matrix
from envsmith.model.command import Command
from envsmith.model.finding import Cause, Finding, Severity
from envsmith.model.inventory import Inventory
from envsmith.model.resources import FRAMEWORKS
from envsmith.project.saved_models import ModelNeed, SavedModel
from envsmith.project.sources import is_standard
from envsmith.project.spans import span_of
from envsmith.util.versions import disjoint, series_of


def diagnose_model(
    matrix: Matrix, model: SavedModel, inventory: Inventory | None, create: Command
) -> Iterator[Finding]:
    """Without an environment's inventory, say what the model needs. `create` makes an environment that has it."""
    needs, fix = [*model.needs, *_class_needs(model)], f"{create} makes an environment for it"
    yield from _python(model, inventory, fix)
    if inventory:
        yield from _unmet(matrix, model, needs, inventory, fix)
    else:
        evidence = [f"{need.requirement}: {need.why}" for need in needs]
        evidence += [f"Python {' or '.join(model.pythons)}: it has a Lambda layer"] if model.pythons else []
        summary = f"{model.writer} wrote it. No environment is active, so this is what it needs"
        yield Finding("model-needs", "version-mismatch", "info", summary, tuple(dict.fromkeys(evidence)), fix)
    if own := [name for name in model.classes if not _distribution(name) and not is_standard(name.partition(".")[0])]:
        summary = "It holds classes from no package that envsmith knows, and loads only where they can be imported"
        fix = "Load it from the folder of the code that saved it, or install that code"
        yield Finding("model-classes", "user-code", "warning", summary, tuple(own[:10]), fix)


def _python(model: SavedModel, inventory: Inventory | None, fix: str) -> Iterator[Finding]:
    present = series_of(inventory.python) if inventory and inventory.python else None
    if model.pythons is None or present in model.pythons or (model.pythons and not present):
        return
    if model.pythons:
        summary = f"Its Lambda layer is bytecode of Python {' or '.join(model.pythons)}, and this is Python {present}"
    else:
        summary = "Its Lambda layer is bytecode of a Python that envsmith cannot install, such as 2.7 or 3.5"
        fix = "Build the model in code, and call load_weights"
    evidence = ('another Python fails with "bad marshal data" or "unknown opcode", or crashes',)
    yield Finding("model-python", "python-unsupported", "error", summary, evidence, fix)


def _unmet(
    matrix: Matrix, model: SavedModel, needs: list[ModelNeed], inventory: Inventory, fix: str
) -> Iterator[Finding]:
    """Yield the worst fault of each distribution."""
    found: dict[str, Finding] = {}
    for need in sorted(needs, key=lambda need: need.severity != "error"):
        version = _installed(matrix, inventory, need.name)
        cause: Cause = "version-mismatch"
        severity: Severity = need.severity
        if not version:
            cause, state = "missing-library", "which is not installed"
            severity = "error" if need.name in FRAMEWORKS else severity
        elif not disjoint(f"=={version}", need.specifier):
            continue
        elif need.unless and inventory.current(need.unless):
            summary = f"Load it with {need.unless}, and not with Keras 3"
            fix_here = "Import tf_keras, or set TF_USE_LEGACY_KERAS=1"
            found.setdefault(need.unless, Finding("model-loader", cause, "info", summary, (need.why,), fix_here))
            continue
        else:
            state = f"but you have {version}"
        summary = f"It {'needs' if severity == 'error' else 'may need'} {need.requirement}, {state}"
        evidence = (f"{model.writer} wrote it", f"{need.requirement}: {need.why}")
        found.setdefault(need.name, Finding(f"model-needs-{need.name}", cause, severity, summary, evidence, fix))
    yield from found.values()


def _installed(matrix: Matrix, inventory: Inventory, name: str) -> str | None:
    """Return the version of a distribution, or of another build of it, such as onnxruntime-gpu."""
    if name in FRAMEWORKS:
        return FrameworkInstall(matrix.of(name), inventory, None).release
    builds = next((names for names in import_table().other_name.values() if names[0] == name), (name,))
    return next((package.version for build in builds if (package := inventory.current(build))), None)


def _class_needs(model: SavedModel) -> Iterator[ModelNeed]:
    listed = {need.name for need in model.needs}
    for name in model.classes:
        if not (distribution := _distribution(name)):
            continue
        span = span_of(name)
        if span or distribution not in listed:
            yield ModelNeed(span.distribution + span.specifier if span else distribution, f"it holds a {name}")
        listed.add(distribution)


def _distribution(name: str) -> str | None:
    return next(iter(import_table().distributions(name)), None)
