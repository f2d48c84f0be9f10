"""`--kernel`: finds the environment's kernelspec, and has every later probe run through it."""

from envsmith.prefix.environment import Environment
from envsmith.prefix.kernelspec import kernelspecs, registered, user_folder
from envsmith.prefix.locate import short_name
from envsmith.util.shell import command_line
from envsmith.verify import names
from envsmith.verify.limits import STEP_LIMIT
from envsmith.verify.runner import Runner, Step


def use_kernel(runner: Runner, environment: Environment) -> bool:
    """Returns whether the kernel starts, and in this environment."""
    command = command_line(["envsmith", "kernel", short_name(environment)])
    runner.fixes[names.JUPYTER_KERNEL] = f"Run `{command}`"
    if not (folders := registered(environment)):
        runner.record(names.JUPYTER_KERNEL, "fail", f"no kernel in {user_folder()} starts it" + _namesake(environment))
        return False
    runner.fixes[names.JUPYTER_KERNEL] += f"; if that changes nothing, delete {folders[0]} first"
    runner.kernelspec = str(folders[0].absolute())
    step = Step(names.JUPYTER_KERNEL, "prefix", STEP_LIMIT, (names.PYTHON,))
    settings = {"prefix": str(environment.path), "starter": f"the kernel {folders[0].name}"}
    runner.run("installation", [step], settings, {})
    return runner.passed(step.name)


def _namesake(environment: Environment) -> str:
    """The kernel that a user would take for this environment's."""
    name = environment.path.name
    for folder, spec in kernelspecs(user_folder()):
        if spec.argv and (folder.name.lower() == name.lower() or f"({name})" in spec.display_name):
            return f"; the kernel {folder.name} starts {spec.argv[0]}"
    return ""
