"""The child process that touches NVIDIA's driver: `query_driver.py SECONDS PYNVML_FOLDER ROUTE=LIBRARY...`.

It tries each library until one answers, and prints tab-separated facts as it goes, so that they outlast a crash.
It imports as little as it can, because every `plan` waits for it.
"""

import ctypes
import faulthandler
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def say(*fields: object) -> None:
    line = "\t".join(" ".join(str("" if field is None else field).split()) for field in ("envsmith", *fields))
    os.write(1, f"\n{line}\n".encode(errors="replace"))


def ask_nvml(library: ctypes.CDLL) -> bool:
    # pynvml imports find_library and never calls it. That one import would take a third of this process's time.
    unused = sys.modules["ctypes.util"] = type(sys)("ctypes.util")
    vars(unused)["find_library"] = lambda name: None
    try:
        import pynvml  # type: ignore[import-untyped]
    except ImportError:
        say("absent")
        return False

    pynvml.nvmlLib = library  # its own search misses WSL's folder
    try:
        pynvml.nvmlInit()
        say("version", pynvml.nvmlSystemGetDriverVersion())
        say("cuda", optional(pynvml, "nvmlSystemGetCudaDriverVersion"))
        list_cards(pynvml)
    except pynvml.NVMLError as error:
        no_card = error.value in (pynvml.NVML_ERROR_DRIVER_NOT_LOADED, 28)  # GPU_NOT_FOUND, which 12.535 lacks
        if error.value == pynvml.NVML_ERROR_LIB_RM_VERSION_MISMATCH:
            say("mismatch", "NVML: Driver/library version mismatch")
        else:
            say("idle" if no_card else "error", f"NVML: {error}")
        return False
    return True


def optional(nvml: "Any", function: str, *arguments: object) -> object:
    try:
        return getattr(nvml, function)(*arguments)
    except (nvml.NVMLError, UnicodeError):  # some drivers for WSL give a name that is not text
        return None


def list_cards(nvml: "Any") -> None:
    """NVML starts each card on its own, so one that has failed says nothing about the others."""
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
        say("card", name, capability, memory, uuid, int(integrated))
        listed = True
    if faults and not listed:
        raise faults[0]


def ask_cuda(library: ctypes.CDLL) -> bool:
    def call(function: str, *arguments: object) -> None:
        if status := getattr(library, function)(*arguments):
            raise RuntimeError(function, status)

    def number(function: str, *arguments: object) -> int:
        value = ctypes.c_int()
        call(function, ctypes.byref(value), *arguments)
        return value.value

    try:
        say("cuda", number("cuDriverGetVersion"))
        call("cuInit", 0)
        for index in range(number("cuDeviceGetCount")):
            card, name, memory = number("cuDeviceGet", index), ctypes.create_string_buffer(256), ctypes.c_size_t()
            call("cuDeviceGetName", name, len(name), card)
            call("cuDeviceTotalMem_v2", ctypes.byref(memory), card)
            major, minor, integrated = (number("cuDeviceGetAttribute", attribute, card) for attribute in (75, 76, 18))
            say("card", name.value.decode(errors="replace"), f"{major}.{minor}", memory.value, None, integrated)
    except RuntimeError as error:
        function, status = error.args
        # The toolkit's stub, no device, and the two ways in which the library and the kernel's module disagree.
        kind = {34: "idle", 100: "idle", 803: "mismatch", 804: "mismatch"}.get(status, "error")
        reason = ": Driver/library version mismatch" if kind == "mismatch" else ""
        say(kind, f"{function} failed with CUDA error {status}{reason}")
        return False
    return True


def load(path: str) -> ctypes.CDLL | None:
    try:
        return ctypes.CDLL(path, winmode=0)  # on Windows, the search order that TensorFlow's loader uses
    except OSError:
        return None


def main(seconds: str, pynvml_folder: str, *attempts: str) -> None:
    faulthandler.dump_traceback_later(float(seconds) + 2, exit=True)  # ends a hang even if the parent was killed
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetErrorMode(0x8003)  # a crash must not open a dialog
    if pynvml_folder:
        sys.path.append(pynvml_folder)
    routes = [attempt.split("=", 1) for attempt in attempts]
    for route, path in routes:
        say("try", route, path)
        if (library := load(path)) is None:
            say("absent")
        elif (ask_nvml if route == "nvml" else ask_cuda)(library):
            if route == "nvml" and not any(load(other) for kind, other in routes if kind == "cuda"):
                say("error", "NVML answers, but the driver's CUDA library cannot be loaded")
            else:
                say("ok")
            return


if __name__ == "__main__":
    main(*sys.argv[1:])
    os._exit(0)  # a driver's exit handlers are slow, and can hang
