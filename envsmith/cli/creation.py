"""The steps of `create`, with what it prints between them."""

import contextlib
import os
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from envsmith import api
from envsmith.api import Options
from envsmith.api.locking import variables_of
from envsmith.api.planning import index_options_of, recorded_options
from envsmith.cli.locking import lock_of_this_folder, relock_line, request_of_this_folder, stale_reasons
from envsmith.cli.render.console import note, print_json, say, warn, working
from envsmith.cli.render.plan import show_plan
from envsmith.cli.render.proof import prove
from envsmith.formats.lock_record import stored_target
from envsmith.host import Host, is_native
from envsmith.install import disk_space
from envsmith.matrix.load import load_matrix
from envsmith.model.candidate import Candidate
from envsmith.model.command import Command
from envsmith.model.errors import EnvsmithError, NoFitError, UsageError
from envsmith.model.lock import Lock, LockedPlatform
from envsmith.model.requirement import Requirement
from envsmith.model.resources import DEFAULT_FRAMEWORK
from envsmith.model.schema import Value
from envsmith.network.condarc import conda_root
from envsmith.planner.lock_fit import check_fit, for_cpu
from envsmith.prefix import locate
from envsmith.prefix.environment import Environment
from envsmith.prefix.kernelspec import KERNEL
from envsmith.prefix.locking import check_free
from envsmith.prefix.path_rules import check_path
from envsmith.util.shell import command_line
from envsmith.util.versions import series_of


class Built(Value, frozen=True):
    environment: Environment
    target: LockedPlatform | None
    native: bool


class _Job(NamedTuple):
    host: Host
    lock: Lock
    path: Path
    index_options: tuple[str, ...] = ()
    variables: Mapping[str, str] = {}


def build(
    name: str | None,
    flags: Options,
    file: Path | None,
    *,
    memory_growth: bool,
    kernel: bool,
    offline: bool,
    refresh: bool,
) -> Built:
    if name is not None:
        check_free(locate.new_environment_path(name, flags.venv))
    file = file or lock_of_this_folder(flags)
    if not file:
        flags = request_of_this_folder(flags)
    if name is not None and not file:
        check_path(locate.new_environment_path(name, flags.venv), flags.venv)
    if offline and not file:
        raise UsageError("--offline installs a lock", "Give --lock FILE, after `envsmith fetch --lock FILE`")
    job = _from_lock(name, flags, file) if file else _from_request(name, flags, kernel, refresh)
    native = is_native(job.host)
    has_kernel = any(package.name == KERNEL for package in job.lock.only(job.host.platform).packages)
    if kernel and (not native or (offline and not has_kernel)):
        why = f"the lock has no {KERNEL}" if native else "the environment is for another system"
        raise UsageError(f"--kernel cannot work, since {why}", f"Leave it out, or run `envsmith lock --with {KERNEL}`")
    size = 0 if offline else disk_space.download_bytes(job.lock, job.host.platform)
    say(f"Installing into {job.path}" + (f" (about {size / 1e9:.1f} GB to download)" if size > 1e8 else ""), err=True)
    environment = api.create(
        job.lock,
        job.path,
        host=job.host,
        offline=offline,
        index_options=job.index_options,
        variables=job.variables,
        memory_growth=memory_growth,
        progress=sys.stderr.isatty(),
        note=note,
    )
    if kernel:
        from envsmith.cli.editing import give_kernel

        give_kernel(environment, verify=False, err=True)
    return Built(environment, job.lock.target(job.host.platform), native)


def _place(
    name: str | None, target: LockedPlatform | Candidate | None, venv: bool, from_file: str | None = None
) -> Path:
    stem = "tf"
    if target:
        first = target.frameworks[0] if isinstance(target, LockedPlatform) else target
        short = "tf" if first.framework == DEFAULT_FRAMEWORK else first.framework
        stem = f"{short}-{series_of(first.version)}-{'cpu' if target.backend == 'cpu' else 'gpu'}"
    stem = from_file if from_file and locate.is_name(from_file) else stem
    path = locate.new_environment_path(locate.free_name(stem, venv) if name is None else name, venv)
    check_free(path)
    return path


def _from_request(name: str | None, flags: Options, kernel: bool, refresh: bool) -> _Job:
    command = Command("create", (name,) if name else (), {"venv": flags.venv, "kernel": kernel})
    plan = api.plan(flags, note=note, command=command.with_flags(**flags.machine_flags()))
    if flags.venv and not is_native(plan.host):
        raise UsageError(f"A venv for {plan.host.platform} cannot be made here", "Leave --venv or --platform out")
    show_plan(plan, reasons=False, err=True)
    path = _place(name, plan.candidate, flags.venv, plan.request.name)
    disk_space.check_path_length(load_matrix(), plan.host, plan.candidate.cell, path)
    plan = replace(plan, wheels=(*plan.wheels, *["pip"] * flags.venv))
    if kernel and not any(entry.name == KERNEL for entry in plan.request.packages):
        entry = Requirement("pip", KERNEL, KERNEL, "--kernel", spec=KERNEL)
        plan = replace(plan, request=replace(plan.request, packages=(*plan.request.packages, entry)))
    with working("Solving"):
        lock = api.lock(plan, refresh=refresh, note=note)
    target = lock.target(plan.host.platform)
    if target and target.frameworks[0].framework != plan.candidate.framework:  # the packages need another
        path = _place(name, target, flags.venv, plan.request.name)
    return _Job(plan.host, lock, path)


def _from_lock(name: str | None, flags: Options, file: Path) -> _Job:
    if not replace(flags, gpu=False, cpu=False).wants_nothing:
        raise UsageError(
            "--lock installs exactly that lock, so it cannot be combined with package options",
            "Give those to `envsmith lock`",
        )
    flags.request(load_matrix())
    host = flags.machine()
    lock, index_options = lock_to_install(file, host, cpu=flags.cpu)
    target = lock.target(host.platform)
    if flags.gpu and target and target.backend == "cpu":
        raise NoFitError(
            f"A GPU is required, and {file} is for the CPU", f"`{relock_line(file, '--gpu')}` makes it one for a GPU"
        )
    if flags.gpu and not host.cards and not flags.machine_flags():
        raise NoFitError("A GPU is required, and none was found", "Without --gpu, the lock installs on any machine")
    path = _place(name, target, False)
    if target:
        disk_space.check_path_length(load_matrix(), host, target.frameworks[0].cell, path)
    return _Job(host, lock, path, index_options, variables_of(load_matrix(), lock, file.parent))


def lock_to_install(file: Path, host: Host, *, cpu: bool) -> tuple[Lock, tuple[str, ...]]:
    """A lock that runs on that machine, and the index options of the file that it was made from."""
    lock = api.read_lock(file)
    lock.require(host.platform)
    with contextlib.suppress(EnvsmithError):  # a lock stands by itself, whatever has become of its file
        options = recorded_options(load_matrix(), lock, file.parent) if lock.record and lock.record.targets else None
        if options and options.file and options.file.exists():
            for reason in stale_reasons(lock, file, options)[:1]:
                warn(f"{file} is stale: {reason}. `{relock_line(file)}` brings it up to date.")
    if cpu:
        lock = for_cpu(load_matrix(), lock)
        if any(package.name.startswith("nvidia-") for package in lock.only(host.platform).packages):
            note("NVIDIA's wheels stay, since this build cannot be imported without them.")
    for warning in check_fit(load_matrix(), lock, host):
        warn(warning)
    return lock, index_options_of(load_matrix(), lock, file.parent)


def finish(built: Built, *, verify: bool, as_json: bool) -> int:
    """Verify, give the verdict and say how to start. Returns the exit status."""
    environment, handle = built.environment, locate.short_name(built.environment)
    proof = prove(environment, err=as_json) if verify and built.native else None
    if not built.native:
        say(f"{environment.path} holds another platform's files. They cannot run here.", err=as_json)
    elif proof and proof.verdict == "failed":
        again = command_line(["envsmith", "verify", handle])
        say(f"\nThe environment failed its checks, and is kept at {environment.path}.", err=as_json)
        say(f"When the cause is mended, run `{again}`.", err=as_json)
    else:
        unchecked = "" if proof else f" It was not checked; `{command_line(['envsmith', 'verify', handle])}` does that."
        say(f"\n{environment.path} is ready.{unchecked} Start with any of:", err=as_json)
        for line in _ways_to_start(environment, handle):
            say("  ", (line, "bold"), err=as_json)
    if as_json:
        checked = {key: getattr(proof, key) for key in proof.__struct_fields__} if proof else {"verdict": None}
        print_json(
            {
                "path": str(environment.path),
                "python": str(environment.python),
                "target": built.target and stored_target(built.target),
            }
            | checked
        )
    return int(bool(proof and proof.verdict == "failed"))


def _ways_to_start(environment: Environment, handle: str) -> list[str]:
    ways = [[str(environment.python), "train.py"], ["envsmith", "run", handle, "--", "python", "train.py"]]
    if environment.kind == "venv":
        script = str(environment.python.parent / "activate")
        ways.append([script] if os.name == "nt" else ["source", script])
    elif conda_root():
        known = environment.path.parent in locate.conda_folders()
        program = "conda" if os.environ.get("CONDA_EXE") else "micromamba"
        ways.append([program, "activate", environment.path.name if known else str(environment.path)])
    return list(map(command_line, ways))
