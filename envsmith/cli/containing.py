"""The steps of `dockerfile`, with what it prints between them."""

from pathlib import Path
from typing import NamedTuple

from msgspec.structs import asdict, astuple, replace

from envsmith.cli.console import note, print_json, say, warn, working
from envsmith.cli.flags import Flags, plans_for
from envsmith.cli.show_plan import show_plan
from envsmith.container.context import Context, check_free, write_context
from envsmith.container.image import Image, Options, container_host, describe_image, linux_under
from envsmith.credentials import redact
from envsmith.errors import NoFitError, UsageError
from envsmith.host import Host, parse_platform
from envsmith.inputs import parse_requirement
from envsmith.lock.addresses import Addresses, read_addresses
from envsmith.lock.conda_lock import read_lock
from envsmith.lock.keep import Keep
from envsmith.lock.model import Lock
from envsmith.matrix.load import Matrix, shipped
from envsmith.platforms import Platform, subdir
from envsmith.request import Request
from envsmith.shell import command_line

_NO_METAL = "Metal cannot run in a container, so a Mac's GPU is out of an image's reach"
_LINUX: tuple[Platform, ...] = ("linux-64", "linux-aarch64")


class _Source(NamedTuple):
    lock: Lock
    platform: Platform
    addresses: Addresses


class _InContainer(Flags, frozen=True):
    """The same flags, for the Linux that containers run in on the machine that they describe."""

    def machine(self, request: Request | None = None, assume_gpu: bool = False) -> Host:
        host = Flags.machine(self, request, assume_gpu)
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
    flags: Flags,
    name: str | None,
    lock_file: Path | None,
    options: Options,
    folder: Path,
    *,
    force: bool,
    as_json: bool,
) -> None:
    _refuse_line_breaks((name, lock_file, folder, *astuple(flags), *astuple(options)))
    options.check()
    if name is not None and lock_file:
        raise UsageError("Both an environment and --lock are given", "An image is made from one of them")
    check_free(folder, options, force)
    matrix = shipped()
    if lock_file:
        source = _from_lock(flags, read_lock(lock_file), str(lock_file))
    elif name is not None:
        source = _from_environment(matrix, flags, name, options)
    else:
        source = _from_request(matrix, flags, options)
    image = describe_image(matrix, source.lock, source.platform, options)
    if (flags.gpu and image.backend == "cpu") or (flags.cpu and image.backend != "cpu"):
        wish = "--gpu" if flags.gpu else "--cpu"
        raise NoFitError(f"{wish} is given, and the lock holds {image.title}", f"`envsmith lock {wish}` makes another")
    with working("Writing"):
        context = write_context(matrix, image, source.addresses, folder, options.project or Path.cwd())
    _show(image, context, folder, as_json)


def _refuse_line_breaks(values: tuple[object, ...]) -> None:
    for value in values:
        if isinstance(value, tuple):
            _refuse_line_breaks(value)
        elif isinstance(value, (str, Path)) and "".join(str(value).splitlines()) != str(value):
            raise UsageError(f"{redact(str(value))!r} has a line break", "Write it on one line")


def _from_request(matrix: Matrix, flags: Flags, options: Options, keep: Keep | None = None) -> _Source:
    from envsmith.lock.solve import solve

    if options.jupyter:
        flags = replace(flags, extras=(*flags.extras, "jupyterlab"))
    inside = _InContainer(**asdict(replace(flags, platform=None)))
    (plan,) = plans_for(matrix, inside, [flags.platform] if flags.platform else [], ["dockerfile"])
    show_plan(plan, reasons=False, err=True)
    if names := ", ".join(plan.request.variables):
        warn(f"An image holds no variables, since they may be secret. Give these to `docker run -e`: {names}.")
    addresses = read_addresses(plan.request.address_options)
    with working("Solving"):
        return _Source(solve(matrix, [plan], addresses, note, keep=keep), plan.host.platform, addresses)


def _from_lock(flags: Flags, lock: Lock, origin: str) -> _Source:
    if _has_wishes(flags):
        raise UsageError(
            f"The image holds exactly the packages of {origin}, so no other wish applies",
            "Give those to `envsmith lock`",
        )
    wanted = linux_under(parse_platform(flags.platform) if flags.platform else flags.machine().platform)
    held = [each for each in _LINUX if each in lock.platforms]
    if subdir(wanted) in held:
        return _Source(lock, wanted, read_addresses())
    if held and not flags.platform and not flags.host:
        note(f"The lock has no {wanted}, so the image is for {held[0]}. Here it would run under an emulator.")
        return _Source(lock, held[0], read_addresses())
    metal = lock.record and any(target.backend == "metal" for target in lock.record.targets)
    raise UsageError(
        f"An image is for Linux ({wanted}), and {origin} is for {' and '.join(lock.platforms)}",
        *[f"{_NO_METAL}. `envsmith dockerfile --cpu` writes an image for the CPU"] * bool(metal),
        f"`envsmith lock --platform {wanted}` makes a lock for it",
    )


def _has_wishes(flags: Flags) -> bool:
    return replace(flags, gpu=False, cpu=False, hosts=(), platform=None, cards=(), driver=None) != Flags()


def _from_environment(matrix: Matrix, flags: Flags, name: str, options: Options) -> _Source:
    from envsmith.container.origin import drift, likeness
    from envsmith.prefix import locate
    from envsmith.prefix.record import recorded_lock

    environment = locate.find(name)
    lock = recorded_lock(environment)
    target = lock.record.targets[0] if lock and lock.record else None
    on_cpu = bool(target and target.backend == "cpu")
    other = flags.machine_words() or _has_wishes(flags) or (flags.gpu if on_cpu else flags.cpu)
    if lock and set(lock.platforms) <= set(_LINUX) and not other:
        if differences := drift(matrix, environment, lock):
            listed = ", ".join(differences[:5]) + f" and {len(differences) - 5} more" * (len(differences) > 5)
            repair = command_line(["envsmith", "repair", name])
            warn(
                f"The image holds the lock, and the environment has moved from it: {listed}. `{repair}` locks it anew."
            )
        return _Source(lock, parse_platform(lock.platforms[0]), read_addresses())
    like = likeness(matrix, environment)
    note(f"{name} has no lock for this image, so its packages are solved again, keeping their versions where they can.")
    if like.unpublished:
        warn(f"Left out, since they came from no index: {', '.join(like.unpublished)}. Add each with --with.")
    given = {entry.name for entry in map(parse_requirement, flags.extras)}
    asked = replace(
        flags,
        releases=like.releases | flags.releases,
        python=flags.python or (None if flags.releases else like.python),
        extras=(*(text for text in like.requirements if parse_requirement(text).name not in given), *flags.extras),
    )
    return _from_request(matrix, asked, options, like.keep)


def _show(image: Image, context: Context, folder: Path, as_json: bool) -> None:
    if "netrc" in context.secrets:
        note("Some downloads need a login, which no file here holds. The build reads it from your .netrc.")
    if image.backend == "rocm":
        note(f"The base is {image.base}. If /dev/kfd belongs to the group render, add --group-add with its number.")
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
