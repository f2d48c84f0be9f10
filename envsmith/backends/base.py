"""What envsmith needs to know about a back end."""

from collections.abc import Iterable, Mapping, Sequence

from envsmith.matrix.load import Matrix
from envsmith.model.candidate import Candidate
from envsmith.model.host import Card, Host, Vendor
from envsmith.model.schema import Value


class ContainerAccess(Value, frozen=True):
    """What a container needs from its host to reach the GPU."""

    gpus: bool = False  # NVIDIA's container toolkit passes them in
    devices: tuple[str, ...] = ()
    groups: tuple[str, ...] = ()
    security_options: tuple[str, ...] = ()
    volumes: tuple[str, ...] = ()
    variables: dict[str, str] = {}
    apptainer_flag: str | None = None


class BackendSupport:
    """The defaults are those of the CPU."""

    vendors: tuple[Vendor, ...] = ()
    packages = ""  # a pattern for NAME==VERSION of the packages that only this back end has
    hiding_variables: Mapping[str, str] = {}  # they hide every card
    container = ContainerAccess()

    def usable_cards(self, matrix: Matrix, host: Host) -> tuple[Card, ...]:
        """Return the cards that it would use. An integrated card is left out beside a discrete one."""
        cards = tuple(card for card in host.cards if card.vendor in self.vendors)
        return tuple(card for card in cards if not card.integrated) or cards

    def hardware_problems(
        self, matrix: Matrix, candidate: Candidate, host: Host, cards: Sequence[Card]
    ) -> Iterable[str]:
        """Return why the build cannot run on these cards, whatever the driver."""
        return ()

    def driver_problems(self, matrix: Matrix, candidate: Candidate, host: Host, cards: Sequence[Card]) -> Iterable[str]:
        """Return why a driver that works is too old for the build."""
        return ()

    def warnings(self, matrix: Matrix, candidate: Candidate, host: Host, cards: Sequence[Card]) -> Iterable[str]:
        return ()

    def select_devices(self, wanted: Sequence[str], variables: Mapping[str, str]) -> dict[str, str]:
        """Return the variables that leave only the wanted cards, within what `variables` already allow."""
        return {}
