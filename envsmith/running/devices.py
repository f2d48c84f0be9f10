"""Turns `--device` and `--cpu` into variables, within the cards that a scheduler has allowed."""

import sys
from collections.abc import Callable, Mapping, Sequence

from envsmith.backends import SUPPORT, backend_of_packages
from envsmith.backends.devices import DEVICE, listed_devices, not_allowed
from envsmith.host.sampling import Device, list_devices
from envsmith.model.errors import EnvsmithError, UsageError

CUDA = "CUDA_VISIBLE_DEVICES"


def device_variables(
    text: str | None, installed: Mapping[str, str], variables: Mapping[str, str], warn: Callable[[str], None]
) -> dict[str, str]:
    """Return the variables that leave only the cards that `text` lists, or no card if it is None."""
    if text is None:
        if "tensorflow-metal" in installed:
            warn('No variable hides the GPU from tensorflow-metal. Call tf.config.set_visible_devices([], "GPU") first')
        if "torch" in installed and sys.platform == "darwin":
            warn('No variable hides the GPU from PyTorch on a Mac. Have the script choose the device "cpu", not "mps"')
        return {name: value for support in SUPPORT.values() for name, value in support.hiding_variables.items()}
    wanted = parse_devices(text)
    if (backend := backend_of_packages(installed)) and backend != "cuda":
        return SUPPORT[backend].select_devices(wanted, variables)
    try:
        devices = list_devices()
    except UsageError:
        raise
    except EnvsmithError as error:
        warn(f"--device was not checked. {error.message}")
        devices = ()
    return select_cuda_devices(wanted, variables, devices)


def parse_devices(text: str) -> list[str]:
    cards = [card.strip() for card in text.split(",")]
    if not all(map(DEVICE.fullmatch, cards)):
        raise UsageError(
            f"--device {text!r} is not a list of cards",
            "Give numbers or UUIDs from `nvidia-smi -L`, as in --device 0,1. For no card, give --cpu",
        )
    return list(dict.fromkeys(str(int(card)) if card.isdecimal() else card for card in cards))


def select_cuda_devices(
    wanted: Sequence[str], variables: Mapping[str, str], devices: Sequence[Device]
) -> dict[str, str]:
    """Return the variables that leave only the wanted cards. `devices` is empty if the driver did not answer."""
    chosen = [name for card in wanted for name in _allowed_names(card, variables.get(CUDA), devices)]
    if not all(map(str.isdecimal, chosen)) and devices:  # not every library reads a list that mixes the two forms
        chosen = [_find(card, devices)[0].uuid or card if card.isdecimal() else card for card in chosen]
    # CUDA's own order puts the fastest card first.
    return {CUDA: ",".join(dict.fromkeys(chosen)), "CUDA_DEVICE_ORDER": "PCI_BUS_ID"}


def visible_devices(devices: Sequence[Device], variables: Mapping[str, str]) -> list[Device]:
    """Return the cards and MIG slices that a command with these variables may be using."""
    all_cards = [str(device.number) for device in devices]
    cards = listed_devices(variables[CUDA]) if CUDA in variables else all_cards
    unknown_order = variables.get("CUDA_DEVICE_ORDER") != "PCI_BUS_ID" and len({device.name for device in devices}) > 1
    if unknown_order and any(map(str.isdecimal, cards)):
        cards += all_cards
    named = [device for card in cards for device in _find(card, devices)]
    return [device for device in devices if any(_contains(outer, device) for outer in named) and not device.sliced]


def _allowed_names(card: str, given: str | None, devices: Sequence[Device]) -> list[str]:
    """Return the names for as much of a card as the value `given` of CUDA_VISIBLE_DEVICES allows."""
    found = _find(card, devices)
    if devices and len(found) != 1:
        cards = ", ".join(f"{device.number} ({device.name})" for device in devices if not device.slice)
        raise UsageError(
            f"{card} names several cards" if found else f"There is no card {card}",
            f"The cards here are {cards}. `nvidia-smi -L` gives their UUIDs",
        )
    if given is None or card in listed_devices(given):
        return [card]
    allowed = [(name, device) for name in listed_devices(given) for device in _find(name, devices)]
    if inside := [name for name, device in allowed if _contains(found[0], device)]:
        return inside
    if any(_contains(device, found[0]) for _, device in allowed):
        return [card]
    numbers = dict.fromkeys(str(device.number) for _, device in allowed) or listed_devices(given)
    raise not_allowed(card, list(numbers), f"{CUDA} is {given!r}")


def _find(card: str, devices: Sequence[Device]) -> list[Device]:
    if card.isdecimal():
        return [device for device in devices if device.number == int(card) and not device.slice]
    return [device for device in devices if (device.uuid or "").lower().startswith(card.lower())]


def _contains(outer: Device, inner: Device) -> bool:
    return outer == inner or (outer.number == inner.number and not outer.slice)
