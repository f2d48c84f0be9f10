"""Finds the environment's kernelspec for `--kernel`, and makes every later probe run through it."""

from envsmith.model.command import command
from envsmith.prefix.environment import Environment
from envsmith.prefix.kernelspec import kernelspecs, registered, user_folder
from envsmith.prefix.locate import short_name
from envsmith.probes.harness import names
from envsmith.probes.harness.runner import Runner, Step


def use_kernel(runner: Runner, environment: Environment) -> dict[str, str]:
    """Check that the kernel starts this environment. Return the fix for a failure, by the check's name."""
    fix = f"Run {command('kernel', short_name(environment))}"
    if not (folders := registered(environment)):
        detail = f"no kernel in {user_folder()} starts it{_similar_kernel(environment)}"
        runner.record(names.JUPYTER_KERNEL, "fail", detail)
        return {names.JUPYTER_KERNEL: fix}
    runner.kernelspec = str(folders[0].absolute())
    settings = {"prefix": str(environment.path), "starter": f"the kernel {folders[0].name}"}
    runner.run("installation", [Step(names.JUPYTER_KERNEL, "prefix", (names.PYTHON,))], settings)
    return {names.JUPYTER_KERNEL: f"{fix}; if that changes nothing, delete {folders[0]} first"}


def _similar_kernel(environment: Environment) -> str:
    """Describe the kernel that a user would mistake for this environment's, if there is one."""
    name = environment.path.name
    for folder, spec in kernelspecs(user_folder()):
        if spec.argv and (folder.name.lower() == name.lower() or f"({name})" in spec.display_name):
            return f"; the kernel {folder.name} starts {spec.argv[0]}"
    return ""
