"""One framework of the environment that is being checked."""

from collections.abc import Mapping, Sequence
from typing import Any

from envsmith.model.platforms import Backend
from envsmith.model.schema import Value
from envsmith.probes.framework import Framework, probe_of
from envsmith.verify import names
from envsmith.verify.build import Build


class FrameworkUnderTest(Value, frozen=True):
    framework: str
    first: bool
    build: Build = Build()
    backend: Backend = "cpu"
    has_card: bool = False

    @property
    def probe(self) -> type[Framework]:
        return probe_of(self.framework)

    @property
    def imported(self) -> str:
        return names.imported(self.framework)

    def name(self, check: str) -> str:
        """This framework's name for one of `names`."""
        check = check.replace("-xla", f"-{self.probe.COMPILER}")
        return check if self.first else f"{self.framework}:{check}"

    def settings_after(self, facts: Mapping[str, Any]) -> dict[str, object]:
        seen = facts if self.backend == "cuda" else {}
        return self.settings(seen.get("gpu_architectures", ()), seen.get("gpu_ordinals", ()))

    def settings(self, architectures: Sequence[int], ordinals: Sequence[int]) -> dict[str, object]:
        """For its probe. The arguments are what the driver's probe saw, which is nothing for other back ends."""
        return {
            "framework": self.framework,
            "build": self.build,
            "backend": self.backend,
            "has_card": self.has_card or bool(ordinals),
            "gpu_architectures": architectures,
            "gpu_ordinals": ordinals,
        }
