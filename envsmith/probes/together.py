"""Several frameworks in one process. Each brings its own LLVM, protobuf and OpenMP, and the first one loaded wins."""

from typing import Any, Dict

from .framework import probe_of
from .steps import begin


class Probe:
    def __init__(self, settings: Dict[str, Any]) -> None:
        self.frameworks = settings["frameworks"]  # the settings of each framework's probe, in the order of import

    def compute(self) -> str:
        probes = [probe_of(settings["framework"])(settings) for settings in self.frameworks]
        for probe in probes:
            begin(f"importing {probe.TITLE}")
            probe.load()
        for probe in probes:
            begin(f"in {probe.TITLE}")
            getattr(probe, "open_gpus" if probe.settings["on_gpu"] else "open_cpu")()
        for method in ("matmul", "convolution", "fit"):  # a training loads the compilers too
            for probe in probes:
                begin(f"in {probe.TITLE}'s {method}")
                getattr(probe, method)()
        devices = ["GPU" if settings["on_gpu"] else "CPU" for settings in self.frameworks]
        return ", then ".join(f"{probe.TITLE} on the {device}" for probe, device in zip(probes, devices))
