"""Apple's Metal."""

from collections.abc import Mapping, Sequence

from envsmith.backends.base import BackendSupport
from envsmith.backends.devices import check_allowed


class Metal(BackendSupport):
    vendors = ("apple", "amd")
    packages = r"(tensorflow|jax)-metal==.*"

    @staticmethod
    def select_devices(wanted: Sequence[str], variables: Mapping[str, str]) -> dict[str, str]:
        check_allowed(wanted, ["0"], "A Mac has one GPU, number 0")
        return {}
