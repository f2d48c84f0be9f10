"""The child process that samples NVML: `sample_driver.py SECONDS PYNVML_FOLDER LIBRARY...`.

It prints one line of JSON for each sample, until its input ends.
"""

import contextlib
import ctypes
import json
import os
import sys
import threading
import time
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

_RECENT = 2_000_000  # microseconds; the driver samples each process about once a second


def optional(nvml: Any, function: str, *arguments: object) -> Any:
    """What is supported differs by card, driver and system. Some drivers for WSL give a name that is not text."""
    try:
        return getattr(nvml, function)(*arguments)
    except (nvml.NVMLError, AttributeError, UnicodeError):
        return None


def devices(nvml: Any) -> Iterator[tuple[object, dict[str, object]]]:
    def described(handle: object, number: int, **more: bool) -> dict[str, object]:
        name, uuid = optional(nvml, "nvmlDeviceGetName", handle), optional(nvml, "nvmlDeviceGetUUID", handle)
        return {"number": number, "name": name or "NVIDIA GPU", "uuid": uuid or "", **more}

    number = -1
    for index in range(nvml.nvmlDeviceGetCount()):
        try:
            card = nvml.nvmlDeviceGetHandleByIndex(index)
        except nvml.NVMLError as error:
            number += error.value != nvml.NVML_ERROR_NO_PERMISSION  # another job's card has no number here
            continue
        number += 1
        count = optional(nvml, "nvmlDeviceGetMaxMigDeviceCount", card) or 0
        slices = [
            each for at in range(count) if (each := optional(nvml, "nvmlDeviceGetMigDeviceHandleByIndex", card, at))
        ]
        yield card, described(card, number, sliced=bool(slices))
        yield from ((each, described(each, number, slice=True)) for each in slices)


def processes(nvml: Any, handle: object) -> dict[int, int | None] | None:
    """Each one's memory, which Windows does not give. DirectML counts as graphics."""
    found = None
    for kind in ("Graphics", "Compute"):
        for version in ("_v3", "_v2"):  # old drivers lack the first; the plain name then raises no NVMLError
            if (listed := optional(nvml, f"nvmlDeviceGet{kind}RunningProcesses{version}", handle)) is not None:
                found = (found or {}) | {each.pid: each.usedGpuMemory for each in listed}
                break
    return found


def reading(nvml: Any, handle: object) -> dict[str, object]:
    rates = optional(nvml, "nvmlDeviceGetUtilizationRates", handle)
    memory = optional(nvml, "nvmlDeviceGetMemoryInfo", handle)
    shares = defaultdict(list)
    for each in optional(nvml, "nvmlDeviceGetProcessUtilization", handle, time.time_ns() // 1000 - _RECENT) or ():
        if each.pid and each.smUtil <= 100:
            shares[each.pid].append(each.smUtil)
    return {
        "busy": rates and min(rates.gpu, 100),
        "used": memory and memory.used,
        "total": memory and memory.total,
        "memory": processes(nvml, handle),
        "work": {pid: sum(values) // len(values) for pid, values in shares.items()},
    }


def main(seconds: str, pynvml_folder: str, *libraries: str) -> None:
    sys.path.append(pynvml_folder)
    import pynvml  # type: ignore[import-untyped]

    for path in libraries:
        with contextlib.suppress(OSError):
            pynvml.nvmlLib = pynvml.nvmlLib or ctypes.CDLL(path, winmode=0)
    try:
        pynvml.nvmlInit()
        found = list(devices(pynvml))
    except pynvml.NVMLError as error:
        print(json.dumps({"error": str(error)}), flush=True)
        return
    while True:
        readings = [reading(pynvml, handle) for handle, _ in found]
        print(json.dumps({"devices": [device for _, device in found], "readings": readings}), flush=True)
        time.sleep(float(seconds))


def end_with_parent() -> None:
    os.read(0, 1)
    os._exit(0)


if __name__ == "__main__":
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetErrorMode(0x8003)  # a crash must not open a dialog
    threading.Thread(target=end_with_parent, daemon=True).start()
    main(*sys.argv[1:])
    os._exit(0)  # a driver's exit handlers are slow, and can hang
