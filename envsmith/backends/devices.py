"""Reads lists of cards, as in CUDA_VISIBLE_DEVICES."""

import re
from collections.abc import Sequence
from itertools import takewhile

from envsmith.model.errors import UsageError

DEVICE = re.compile(r"[0-9]{1,4}|(GPU|MIG)-[\w/-]+", re.ASCII)


def listed_devices(value: str) -> list[str]:
    """Read a list as CUDA does: up to the first item that is not valid."""
    return list(takewhile(DEVICE.fullmatch, (device.strip() for device in value.split(","))))


def check_allowed(wanted: Sequence[str], allowed: Sequence[str], reason: str) -> None:
    for device in wanted:
        if device not in allowed:
            raise not_allowed(device, allowed, reason)


def not_allowed(device: str, allowed: Sequence[str], reason: str) -> UsageError:
    hint = f"Choose from {','.join(allowed)}" if allowed else "Ask the scheduler for a GPU, or unset the variable"
    return UsageError(f"Card {device} is not yours to use here: {reason}", hint)
