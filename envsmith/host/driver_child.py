"""The child process that calls NVIDIA's driver: `driver_child.py query|sample SECONDS PYNVML_FOLDER LIBRARY...`.

It imports as little as it can, because every `plan` waits for it.
"""

import ctypes
import faulthandler
import os
import sys
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

_RECENT_MICROSECONDS = 2_000_000  # the driver samples each process about once a second


def report(*fields: object) -> None:
    """Print one tab-separated fact at once, so that it survives a crash."""
    line = "\t".join(" ".join(str("" if field is None else field).split()) for field in ("envsmith", *fields))
    os.write(1, f"\n{line}\n".encode(errors="replace"))


def query_nvml(library: ctypes.CDLL) -> bool:
    """Report what NVML knows, and return whether it worked."""
    try:
        nvml = open_nvml(library)
    except ImportError:
        report("absent")
        return False

    try:
        nvml.nvmlInit()
        report("version", nvml.nvmlSystemGetDriverVersion())
        report("cuda", optional(nvml, "nvmlSystemGetCudaDriverVersion"))
        list_cards(nvml)
    except nvml.NVMLError as error:
        no_card = error.value in (nvml.NVML_ERROR_DRIVER_NOT_LOADED, 28)  # GPU_NOT_FOUND, which 12.535 lacks
        if error.value == nvml.NVML_ERROR_LIB_RM_VERSION_MISMATCH:
            report("mismatch", "NVML: Driver/library version mismatch")
        else:
            report("idle" if no_card else "error", f"NVML: {error}")
        return False
    return True


def optional(nvml: "Any", function: str, *arguments: object) -> "Any":
    """Call NVML, and return None if this card, driver or system does not support the call."""
    try:
        return getattr(nvml, function)(*arguments)
    except (nvml.NVMLError, AttributeError, UnicodeError):  # some drivers for WSL give a name that is not text
        return None


def open_nvml(library: ctypes.CDLL | None) -> "Any":
    """Import nvidia-ml-py, and make it use this library: its own search misses WSL's folder."""
    # pynvml imports find_library and never calls it. That one import would take a third of this process's time.
    unused = sys.modules["ctypes.util"] = type(sys)("ctypes.util")
    vars(unused)["find_library"] = lambda name: None
    import pynvml  # type: ignore[import-untyped]  # only now is its folder on the path

    pynvml.nvmlLib = library
    return pynvml


def list_cards(nvml: "Any") -> None:
    """Report each card. NVML starts them separately, so one that fails says nothing about the others."""
    faults, listed = [], False
    for index in range(nvml.nvmlDeviceGetCount()):
        try:
            card = nvml.nvmlDeviceGetHandleByIndex(index)
            capability = "{}.{}".format(*nvml.nvmlDeviceGetCudaComputeCapability(card))
        except nvml.NVMLError as error:
            if error.value != nvml.NVML_ERROR_NO_PERMISSION:  # a scheduler gave it to another job
                faults.append(error)
            continue
        try:
            memory, integrated = nvml.nvmlDeviceGetMemoryInfo(card).total, False
        except nvml.NVMLError as error:  # a chip that shares the CPU's memory has none to report
            memory, integrated = None, error.value == nvml.NVML_ERROR_NOT_SUPPORTED
        name, uuid = optional(nvml, "nvmlDeviceGetName", card), optional(nvml, "nvmlDeviceGetUUID", card)
        report("card", name, capability, memory, uuid, int(integrated))
        listed = True
    if faults and not listed:
        raise faults[0]


def query_cuda(library: ctypes.CDLL) -> bool:
    """Report what the CUDA driver API knows, and return whether it worked."""

    def call(function: str, *arguments: object) -> None:
        if status := getattr(library, function)(*arguments):
            raise RuntimeError(function, status)

    def number(function: str, *arguments: object) -> int:
        value = ctypes.c_int()
        call(function, ctypes.byref(value), *arguments)
        return value.value

    try:
        report("cuda", number("cuDriverGetVersion"))
        call("cuInit", 0)
        for index in range(number("cuDeviceGetCount")):
            card, name, memory = number("cuDeviceGet", index), ctypes.create_string_buffer(256), ctypes.c_size_t()
            call("cuDeviceGetName", name, len(name), card)
            call("cuDeviceTotalMem_v2", ctypes.byref(memory), card)
            major, minor, integrated = (number("cuDeviceGetAttribute", attribute, card) for attribute in (75, 76, 18))
            report("card", name.value.decode(errors="replace"), f"{major}.{minor}", memory.value, None, integrated)
    except RuntimeError as error:
        function, status = error.args
        # The toolkit's stub, no device, and the two ways in which the library and the kernel's module disagree.
        kind = {34: "idle", 100: "idle", 803: "mismatch", 804: "mismatch"}.get(status, "error")
        reason = ": Driver/library version mismatch" if kind == "mismatch" else ""
        report(kind, f"{function} failed with CUDA error {status}{reason}")
        return False
    return True


def load(path: str) -> ctypes.CDLL | None:
    try:
        return ctypes.CDLL(path, winmode=0)  # on Windows, the search order that TensorFlow's loader uses
    except OSError:
        return None


def query(seconds: float, attempts: list[str]) -> None:
    """Try each ROUTE=LIBRARY until one answers."""
    faulthandler.dump_traceback_later(seconds + 2, exit=True)  # ends a hang even if the parent was killed
    routes = [attempt.split("=", 1) for attempt in attempts]
    for route, path in routes:
        report("try", route, path)
        if (library := load(path)) is None:
            report("absent")
        elif (query_nvml if route == "nvml" else query_cuda)(library):
            if route == "nvml" and not any(load(other) for kind, other in routes if kind == "cuda"):
                report("error", "NVML answers, but the driver's CUDA library cannot be loaded")
            else:
                report("ok")
            return


def sampled_devices(nvml: "Any") -> "Iterator[tuple[object, dict[str, object]]]":
    """Yield the handle and description of each card and MIG slice."""

    def describe(handle: object, number: int, **more: bool) -> dict[str, object]:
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
        handles = (optional(nvml, "nvmlDeviceGetMigDeviceHandleByIndex", card, slot) for slot in range(count))
        slices = list(filter(None, handles))
        yield card, describe(card, number, sliced=bool(slices))
        yield from ((handle, describe(handle, number, slice=True)) for handle in slices)


def process_memory(nvml: "Any", handle: object) -> dict[int, int | None] | None:
    """Return each process's GPU memory, which Windows does not give. DirectML counts as graphics."""
    found = None
    for kind in ("Graphics", "Compute"):
        for version in ("_v3", "_v2"):  # old drivers lack the first; the plain name then raises no NVMLError
            if (listed := optional(nvml, f"nvmlDeviceGet{kind}RunningProcesses{version}", handle)) is not None:
                found = (found or {}) | {process.pid: process.usedGpuMemory for process in listed}
                break
    return found


def read_device(nvml: "Any", handle: object) -> dict[str, object]:
    rates = optional(nvml, "nvmlDeviceGetUtilizationRates", handle)
    memory = optional(nvml, "nvmlDeviceGetMemoryInfo", handle)
    shares: dict[int, list[int]] = {}
    since = time.time_ns() // 1000 - _RECENT_MICROSECONDS
    for usage in optional(nvml, "nvmlDeviceGetProcessUtilization", handle, since) or ():
        if usage.pid and usage.smUtil <= 100:
            shares.setdefault(usage.pid, []).append(usage.smUtil)
    return {
        "busy": rates and min(rates.gpu, 100),
        "used": memory and memory.used,
        "total": memory and memory.total,
        "memory": process_memory(nvml, handle),
        "work": {pid: sum(values) // len(values) for pid, values in shares.items()},
    }


def sample(seconds: float, libraries: list[str]) -> None:
    """Print one line of JSON for each sample, until standard input ends."""
    import json  # `query` starts sooner without these
    import threading

    threading.Thread(target=exit_with_parent, daemon=True).start()
    nvml = open_nvml(next(filter(None, map(load, libraries)), None))
    try:
        nvml.nvmlInit()
        found = list(sampled_devices(nvml))
    except nvml.NVMLError as error:
        print(json.dumps({"error": str(error)}), flush=True)
        return
    while True:
        readings = [read_device(nvml, handle) for handle, _ in found]
        print(json.dumps({"devices": [device for _, device in found], "readings": readings}), flush=True)
        time.sleep(seconds)


def exit_with_parent() -> None:
    os.read(0, 1)
    os._exit(0)


if __name__ == "__main__":
    task, seconds, pynvml_folder, *libraries = sys.argv[1:]
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetErrorMode(0x8003)  # a crash must not open a dialog
    if pynvml_folder:
        sys.path.append(pynvml_folder)
    {"query": query, "sample": sample}[task](float(seconds), libraries)
    os._exit(0)  # a driver's exit handlers are slow, and can hang
