"""Turns `--device` and `--cpu` into variables, inside what a scheduler has allowed."""

import re
from collections.abc import Callable, Mapping, Sequence

from envsmith.host.sampling import Device
from envsmith.model.errors import UsageError
from envsmith.model.platforms import Backend

CUDA = "CUDA_VISIBLE_DEVICES"
# DirectML takes an empty list to mean all, and JAX fails where its CUDA plugin finds no card.
NO_GPU = {CUDA: "-1", "HIP_VISIBLE_DEVICES": "-1", "DML_VISIBLE_DEVICES": "-1", "JAX_PLATFORMS": "cpu"}

_ENTRY = re.compile(r"[0-9]{1,4}|(GPU|MIG)-[\w/-]+", re.ASCII)


def parse_devices(text: str) -> list[str]:
    entries = [entry.strip() for entry in text.split(",")]
    if not all(map(_ENTRY.fullmatch, entries)):
        raise UsageError(
            f"--device {text!r} is not a list of cards",
            "Give numbers or UUIDs from `nvidia-smi -L`, as in --device 0,1. For no card, give --cpu",
        )
    return list(dict.fromkeys(str(int(entry)) if entry.isdecimal() else entry for entry in entries))


def backend_of(distributions: Mapping[str, str]) -> Backend:
    """Whose numbers an environment's frameworks go by."""
    names = " ".join(f"{name}=={version}" for name, version in distributions.items())
    signs: dict[Backend, str] = {"directml": "-directml", "rocm": "[-+]rocm", "metal": "(tensorflow|jax)-metal="}
    return next((backend for backend, sign in signs.items() if re.search(sign, names)), "cuda")


def choose(
    wanted: Sequence[str], backend: Backend, variables: Mapping[str, str], present: Callable[[], Sequence[Device]]
) -> dict[str, str]:
    """The variables that leave only the wanted cards. `present` asks NVIDIA's driver, and gives none if it cannot."""
    if backend == "metal":
        _within(wanted, ["0"], "A Mac has one GPU, number 0")
        return {}
    if backend == "directml":
        if given := variables.get("DML_VISIBLE_DEVICES"):
            _within(wanted, _listed(given), f"DML_VISIBLE_DEVICES is {given!r}")
        return {"DML_VISIBLE_DEVICES": ",".join(wanted)}
    if backend == "rocm":
        return _rocm(wanted, variables)
    devices = present()
    chosen = [entry for each in wanted for entry in _cuda(each, variables.get(CUDA), devices)]
    if not all(map(str.isdecimal, chosen)) and devices:  # not every library reads a list that mixes the two forms
        chosen = [_find(entry, devices)[0].uuid or entry if entry.isdecimal() else entry for entry in chosen]
    # CUDA's own order puts the fastest card first.
    return {CUDA: ",".join(dict.fromkeys(chosen)), "CUDA_DEVICE_ORDER": "PCI_BUS_ID"}


def visible(devices: Sequence[Device], variables: Mapping[str, str]) -> list[Device]:
    """The cards and MIG slices that a command with these variables may be using."""
    entries = _listed(variables[CUDA]) if CUDA in variables else [str(device.number) for device in devices]
    if variables.get("CUDA_DEVICE_ORDER") != "PCI_BUS_ID" and len({each.name for each in devices}) > 1:
        entries += [str(each.number) for each in devices if any(map(str.isdecimal, entries))]  # CUDA's order is unknown
    named = [device for entry in entries for device in _find(entry, devices)]
    return [each for each in devices if any(_holds(device, each) for device in named) and not each.sliced]


def _cuda(entry: str, given: str | None, devices: Sequence[Device]) -> list[str]:
    found = _find(entry, devices)
    if devices and len(found) != 1:
        cards = ", ".join(f"{each.number} ({each.name})" for each in devices if not each.slice)
        raise UsageError(
            f"{entry} names several cards" if found else f"There is no card {entry}",
            f"The cards here are {cards}. `nvidia-smi -L` gives their UUIDs",
        )
    if given is None or entry in _listed(given):
        return [entry]
    allowed = [(each, device) for each in _listed(given) for device in _find(each, devices)]
    if inside := [each for each, device in allowed if _holds(found[0], device)]:
        return inside
    if any(_holds(device, found[0]) for _, device in allowed):
        return [entry]
    numbers = dict.fromkeys(str(device.number) for _, device in allowed) or _listed(given)
    raise _outside(entry, list(numbers), f"{CUDA} is {given!r}")


def _rocm(wanted: Sequence[str], variables: Mapping[str, str]) -> dict[str, str]:
    """HIP numbers the cards that ROCr has left, so the choice is made in ROCr."""
    names = ("ROCR_VISIBLE_DEVICES", "HIP_VISIBLE_DEVICES", CUDA, "GPU_DEVICE_ORDINAL")
    given = {name: variables[name] for name in names if name in variables}
    if given:
        allowed, *inner = map(_listed, given.values())
        if names[0] in given and inner and inner[0] != allowed:  # Slurm gives them all one value
            allowed = [entry for index, entry in enumerate(allowed) if str(index) in inner[0]]
        _within(wanted, allowed, " and ".join(f"{name} is {value!r}" for name, value in given.items()))
    return dict.fromkeys(given, ",".join(map(str, range(len(wanted))))) | {names[0]: ",".join(wanted)}


def _listed(value: str) -> list[str]:
    """As CUDA reads it: up to the first entry that is not valid."""
    entries = [entry.strip() for entry in value.split(",")]
    return entries[: next((index for index, entry in enumerate(entries) if not _ENTRY.fullmatch(entry)), None)]


def _find(entry: str, devices: Sequence[Device]) -> list[Device]:
    if entry.isdecimal():
        return [each for each in devices if each.number == int(entry) and not each.slice]
    return [each for each in devices if each.uuid.lower().startswith(entry.lower())]


def _holds(outer: Device, inner: Device) -> bool:
    return outer == inner or (outer.number == inner.number and not outer.slice)


def _within(wanted: Sequence[str], allowed: Sequence[str], reason: str) -> None:
    for entry in wanted:
        if entry not in allowed:
            raise _outside(entry, allowed, reason)


def _outside(entry: str, allowed: Sequence[str], reason: str) -> UsageError:
    hint = f"Choose from {','.join(allowed)}" if allowed else "Ask the scheduler for a GPU, or unset the variable"
    return UsageError(f"Card {entry} is not yours to use here: {reason}", hint)
