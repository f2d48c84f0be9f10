"""Microsoft's DirectML, on Windows and under WSL 2."""

from collections.abc import Iterator, Mapping, Sequence

from envsmith.backends.base import BackendSupport, ContainerAccess
from envsmith.backends.devices import check_allowed, listed_devices
from envsmith.model.candidate import Candidate
from envsmith.util.versions import version_numbers

_VISIBLE = "DML_VISIBLE_DEVICES"


class DirectML(BackendSupport):
    vendors = ("nvidia", "amd", "intel")
    packages = r".*-directml.*"
    hiding_variables = {_VISIBLE: "-1"}  # an empty list means all
    container = ContainerAccess(
        devices=("/dev/dxg",),
        volumes=("/usr/lib/wsl:/usr/lib/wsl:ro",),
        variables={"LD_LIBRARY_PATH": "/usr/lib/wsl/lib"},
    )

    def hardware_problems(self, candidate: Candidate) -> Iterator[str]:
        yield from super().hardware_problems(candidate)
        host, gpus = self.host, self.matrix.gpus
        oldest = gpus.windows_builds["directml"]
        if host.platform == "win-64" and host.os_version and version_numbers(host.os_version) < version_numbers(oldest):
            yield f"DirectML needs Windows {oldest} or later, and this is {host.os_version}"
        if all(card.architecture and card.architecture < gpus.directml_oldest_card for card in self.cards):
            yield f"DirectML does not support the {self.cards[0].name}"

    @staticmethod
    def select_devices(wanted: Sequence[str], variables: Mapping[str, str]) -> dict[str, str]:
        if given := variables.get(_VISIBLE):
            check_allowed(wanted, listed_devices(given), f"{_VISIBLE} is {given!r}")
        return {_VISIBLE: ",".join(wanted)}
