"""Several frameworks in one process. Each brings its own LLVM, protobuf and OpenMP, and the first one loaded wins."""

from typing import Any, Dict

from .framework import probe_of
from .steps import within


class Probe:
    def __init__(self, settings: Dict[str, Any]) -> None:
        self.frameworks = settings["frameworks"]  # the settings of each framework's probe, in the order of import

    def compute(self) -> str:
        probes = [probe_of(settings["framework"])(settings) for settings in self.frameworks]
        for probe in probes:
            with within(f"importing {probe.TITLE}"):
                probe.load()
        for probe in probes:
            with within(f"in {probe.TITLE}"):
                getattr(probe, "open_gpus" if probe.settings["on_gpu"] else "open_cpu")()
        for method in ("matmul", "convolution", "fit"):  # a training loads the compilers too
            for probe in probes:
                with within(f"in {probe.TITLE}'s {method}"):
                    getattr(probe, method)()
        return ", then ".join(
            f"{probe.TITLE} on the {'GPU' if probe.settings['on_gpu'] else 'CPU'}" for probe in probes
        )
