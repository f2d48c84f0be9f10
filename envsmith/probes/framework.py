"""What the frameworks' probes share. Importing one of them imports no framework, so envsmith can read its facts."""

import contextlib
import glob
import importlib
import importlib.util
import os
import re
from typing import Any, Callable, ClassVar, Dict, List, Optional, Sequence, Tuple, Type

from .steps import Failed, Skipped


class Framework:
    """Besides these, a probe has the steps list_gpus, open_gpus, open_cpu and those of `KERNELS`.

    The last three public methods serve `workouts.py`.
    """

    KERNELS = ("matmul", "dense", "convolution", "lstm", "compiled", "mixed_precision", "fit")

    TITLE: ClassVar[str]
    OLDEST: ClassVar[str]  # the first release that it can check
    COMPILER: ClassVar[str]  # ends the names of the checks of `compiled`
    NAMED_FOR: ClassVar[Dict[str, str]] = {}  # distributions whose name says which back end is meant
    VARIABLES: ClassVar[Dict[str, str]] = {}

    backend: str
    devices: List[Any]

    def __init__(self, settings: Dict[str, Any]) -> None:
        self.settings = settings
        self.version: Tuple[int, ...] = ()

    @staticmethod
    def read_build(folder: str) -> Dict[str, Any]:
        """What the files of the package in `folder` say, as the fields of `envsmith.verify.build.Build`."""
        raise NotImplementedError

    def load(self) -> str:
        raise NotImplementedError

    def label(self, device: Any) -> str:
        return str(device)

    def timed(self, device: Any, operation: str, arrays: List[Any]) -> Callable[[], Any]:
        """A call that returns once the device has done one of `cases.to_time`; all but matmul with their gradients."""
        raise NotImplementedError

    def trainer(self, device: Any, weights: List[Any]) -> Callable[..., float]:
        """A call that makes a step of Adam on a batch of `cases.soak_epoch`, and returns the loss."""
        raise NotImplementedError

    def memory_in_use(self, device: Any) -> Optional[int]:
        """The bytes that the framework holds on a GPU, if it tells."""
        raise NotImplementedError

    def _import(self, name: str) -> Any:
        os.environ.update(self.VARIABLES)
        module = importlib.import_module(name)
        self.version = numbers(module.__version__)
        if self.version < numbers(self.OLDEST):
            raise Failed(
                f"{self.TITLE} {module.__version__} is older than {self.OLDEST}, the first that can be checked"
            )
        if not importlib.util.find_spec("numpy"):
            raise Failed("the reference answers need NumPy, which is not installed")
        self.cases: Any = importlib.import_module(".cases", __package__)  # after the framework, whose error says more
        return module

    def _none_listed(self, why: str = "") -> Exception:
        return (Failed if self.settings["has_card"] else Skipped)(f"{self.TITLE} lists no GPU" + (why and f": {why}"))

    def _wanted(self, gpus: Sequence[Any]) -> List[Any]:
        """Of all the GPUs, in the driver's order, those that the driver's probe did not leave out."""
        ordinals = self.settings["gpu_ordinals"] or range(max(len(gpus), 1))
        if max(ordinals) >= len(gpus):
            raise Failed(f"{self.TITLE} opens {len(gpus)} of the {max(ordinals) + 1} GPUs")
        return [gpus[ordinal] for ordinal in ordinals]

    def _compare(self, case: Any, results: List[Any], tolerance: float = 0) -> float:
        usual = self.cases.CPU_TOLERANCE if self.backend == "cpu" else self.cases.GPU_TOLERANCE
        return float(self.cases.compare(case.expected, results, tolerance or usual))


def probe_of(framework: str) -> Type[Framework]:
    found: Type[Framework] = importlib.import_module("." + framework, __package__).Probe
    return found


def numbers(version: str) -> Tuple[int, ...]:
    return tuple(int(part) for part in re.findall(r"\d+", version)[:3])


def read_files(patterns: Sequence[str]) -> str:
    text = ""
    for pattern in patterns:
        for path in glob.glob(pattern):
            with contextlib.suppress(OSError), open(path, encoding="utf-8", errors="replace") as file:
                text += file.read()
    return text


def cuda_suffixes(major: str) -> Dict[str, str]:
    """The versions in the libraries' file names that follow from CUDA's own."""
    return {"cuda": major, "cudart": "11.0" if major == "11" else major, "cublas": major}
