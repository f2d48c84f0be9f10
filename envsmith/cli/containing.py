"""The steps of `dockerfile`, with what it prints between them."""

from pathlib import Path
from typing import NamedTuple

from msgspec.structs import asdict, astuple, replace

from envsmith import api
from envsmith.api import Options
from envsmith.api.planning import index_options_of, plans_for
from envsmith.cli.locking import lock_of_this_folder
from envsmith.cli.render.console import note, print_json, say, warn, working
from envsmith.cli.render.plan import show_plan
from envsmith.container.context import Context, check_free, write_context
from envsmith.container.image import Image, ImageOptions, container_host, describe_image
from envsmith.formats.specs import parse_requirement
from envsmith.host import Host, parse_platform
from envsmith.matrix.load import load_matrix
from envsmith.model.command import Command
from envsmith.model.errors import NoFitError, UsageError
from envsmith.model.lock import Lock
from envsmith.model.plan import Plan
from envsmith.model.platforms import Platform, subdir
from envsmith.model.request import Request
from envsmith.model.text import check_one_line
from envsmith.network.config import read_network_config
from envsmith.planner.lock_fit import check_fit, for_cpu
from envsmith.util.credentials import redact
from envsmith.util.shell import command_line

_NO_METAL = "Metal cannot run in a container, so a Mac's GPU is out of an image's reach"
_NO_KFD = "WSL has no /dev/kfd, through which a container reaches ROCm"
_LINUX: tuple[Platform, ...] = ("linux-64", "linux-aarch64")


class _Source(NamedTuple):
    lock: Lock
    platform: Platform
    index_options: tuple[str, ...] = ()


class _InContainer(Options, frozen=True):
    """The same flags, for the Linux that containers run in on the machine that they describe."""

    def machine(self, request: Request | None = None, assume_gpu: bool = False) -> Host:
        host = Options.machine(self, request, assume_gpu)
        mac = host.platform.startswith("osx")
        if request and (request.backend == "metal" or (mac and request.needs_gpu)):
            raise _no_metal()
        inside = container_host(host)
        why = (
            f"{_NO_METAL}. The image is for the CPU" if mac else "Containers run under WSL 2, and the image is for that"
        )
        said = (f"{why} ({inside.platform}).",) * (inside.platform != host.platform)
        return replace(inside, assumptions=(*host.assumptions, *said))


def _no_metal() -> NoFitError:
    return NoFitError(
        _NO_METAL,
        "`envsmith dockerfile --cpu` writes an image for the CPU",
        "`envsmith dockerfile --gpu --platform linux-64` writes one for a Linux machine with an NVIDIA card",
    )


def write(
    flags: Options,
    name: str | None,
    file: Path | None,
    options: ImageOptions,
    folder: Path,
    *,
    force: bool,
    refresh: bool,
    as_json: bool,
) -> None:
    _refuse_line_breaks((name, file, folder, *astuple(flags), *astuple(options)))
    options.check()
    if name is not None and file:
        raise UsageError("Both an environment and --lock are given", "An image is made from one of them")
    check_free(folder, options, force)
    if name is None:
        file = file or lock_of_this_folder(flags)
    if file:
        source = _from_lock(flags, file)
    elif name is not None:
        source = _from_environment(flags, name, options)
    else:
        plan = _plan(flags, options)
        with working("Solving"):
            source = _Source(api.lock(plan, refresh=refresh, note=note), plan.host.platform, plan.address_options)
    image = describe_image(load_matrix(), source.lock, source.platform, options)
    if flags.gpu and image.backend == "cpu":
        raise NoFitError("A GPU is required, and the lock is for the CPU", "`envsmith lock --gpu` makes one for a GPU")
    with working("Writing"):
        addresses = read_network_config(source.index_options)
        context = write_context(load_matrix(), image, addresses, folder, options.project or Path.cwd())
    _show(image, context, folder, as_json)


def _refuse_line_breaks(values: tuple[object, ...]) -> None:
    for value in values:
        if isinstance(value, tuple):
            _refuse_line_breaks(value)
        elif isinstance(value, (str, Path)):
            check_one_line(redact(str(value)))


def _plan(flags: Options, options: ImageOptions) -> Plan:
    inside = _InContainer(**asdict(replace(flags, extras=(*flags.extras, *["jupyterlab"] * options.jupyter))))
    plan, *others = plans_for(load_matrix(), inside, [], Command("dockerfile"), note)
    if others:
        raise UsageError("The hosts are of different platforms, and an image has one", "Write an image for each")
    if (plan.host.platform, plan.candidate.backend) == ("wsl", "rocm") and not flags.backend:
        note(f"{_NO_KFD}, so the image is for DirectML.")
        return _plan(replace(flags, backend="directml"), options)
    show_plan(plan, reasons=False, err=True)
    if names := ", ".join(plan.request.variables):
        warn(f"An image holds no variables, since they may be secret. Give these to `docker run -e`: {names}.")
    return plan


def _from_lock(flags: Options, file: Path) -> _Source:
    if not replace(flags, gpu=False, cpu=False).wants_nothing:
        raise UsageError("The image holds exactly the lock, so no other wish applies", "Give those to `envsmith lock`")
    flags.request(load_matrix())
    lock, host = api.read_lock(file), container_host(flags.machine())
    platform, held = host.platform, [each for each in _LINUX if each in lock.platforms]
    if subdir(platform) not in held and held and not flags.machine_flags():
        note(f"The lock has no {platform}, so the image is for {held[0]}. Here it would run under an emulator.")
        platform = held[0]
    if subdir(platform) not in held:
        metal = lock.record and any(target.backend == "metal" for target in lock.record.targets)
        raise UsageError(
            f"An image is for Linux ({platform}), and {file} is for {' and '.join(lock.platforms)}",
            *[f"{_NO_METAL}. `envsmith dockerfile --cpu` writes an image for the CPU"] * bool(metal),
            f"`envsmith lock --platform {platform}` makes a lock for it",
        )
    lock = for_cpu(load_matrix(), lock) if flags.cpu else lock
    for warning in check_fit(load_matrix(), lock, host) if flags.machine_flags() else ():  # else it may run anywhere
        warn(warning)
    return _Source(lock, platform, index_options_of(load_matrix(), lock, file.parent))


def _from_environment(flags: Options, name: str, options: ImageOptions) -> _Source:
    from envsmith.container.from_environment import drift, equivalent_request
    from envsmith.prefix import locate
    from envsmith.prefix.recorded_lock import recorded_lock
    from envsmith.solver.solve import solve

    matrix, environment = load_matrix(), locate.find_environment(name)
    lock = recorded_lock(environment)
    on_cpu = bool(lock and lock.record and all(target.backend == "cpu" for target in lock.record.targets))
    if lock and set(lock.platforms) <= set(_LINUX) and flags in (Options(), Options(cpu=on_cpu, gpu=not on_cpu)):
        if differences := drift(matrix, environment, lock):
            listed = ", ".join(differences[:5]) + f" and {len(differences) - 5} more" * (len(differences) > 5)
            repair = command_line(["envsmith", "repair", name])
            warn(f"The image holds the lock, and the environment has moved from it: {listed}. `{repair}` locks anew.")
        return _Source(lock, parse_platform(lock.platforms[0]))
    like = equivalent_request(matrix, environment)
    note(f"{name} has no lock for this image, so its packages are solved again, keeping their versions where they can.")
    if like.unpublished:
        warn(f"Left out, since they came from no index: {', '.join(like.unpublished)}. Add each with --with.")
    given = {entry.name for entry in replace(flags, file=None).packages()[1]}
    asked = replace(
        flags,
        gpu=flags.gpu or (like.cuda and not flags.cpu and not flags.backend),
        releases=like.releases | flags.releases,
        python=flags.python or (None if flags.releases else like.python),
        extras=(*(text for text in like.requirements if parse_requirement(text).name not in given), *flags.extras),
    )
    plan = replace(_plan(asked, options), insists=False)  # the environment's versions go before the tested ones
    with working("Solving"):
        lock = solve(matrix, [plan], read_network_config(plan.address_options), note, keep=like.keep)
    return _Source(lock, plan.host.platform, plan.address_options)


def _show(image: Image, context: Context, folder: Path, as_json: bool) -> None:
    if "netrc" in context.secrets:
        note("Some downloads need a login, which no file here holds. The build reads your .netrc's `machine` lines.")
    if variables := [source for source in context.secrets.values() if isinstance(source, str)]:
        note(f"Some addresses need a token, which no file here holds. Set for the build: {', '.join(variables)}.")
    if context.cleaned:
        names = ", ".join(map(str, context.cleaned))
        warn(f"These files hold credentials or variables, so the image gets copies without them: {names}.")
    if image.backend == "rocm":
        note("The host needs only AMD's kernel driver. If /dev/kfd is the group render's, --group-add its number.")
    if (image.platform, image.backend) == ("wsl", "rocm"):
        warn(f"{_NO_KFD}. The lines below are for Linux itself; for WSL see AMD's guide, or use --backend directml.")
    say(f"Wrote {', '.join(context.files)} to {folder}: {image.title}.", err=as_json)
    for key, title in (("build", "Build it"), ("verify", "Check it"), ("run", "Run it")):
        say(f"\n{title}:\n  ", (command_line(context.commands[key]), "bold"), err=as_json)
    if image.options.apptainer:
        flag = {"cuda": "--nv ", "rocm": "--rocm "}.get(image.backend, "")
        say("\nWith Apptainer, in that folder:", err=as_json)
        for line in (f"apptainer build {image.name}.sif apptainer.def", f"apptainer run {flag}{image.name}.sif"):
            say("  ", (line, "bold"), err=as_json)
    if as_json:
        about = {"tag": image.tag, "base": image.base, "platform": image.platform, "backend": image.backend}
        print_json({"path": str(folder.absolute()), "files": context.files, **about, "commands": context.commands})
