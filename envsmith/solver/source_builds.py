"""Decides which packages may be locked as source archives."""

import re

from envsmith.model.errors import EnvsmithError
from envsmith.network.config import NetworkConfig
from envsmith.network.simple_api import default_index_files
from envsmith.solver.errors import Conflict
from envsmith.solver.file_options import FileOptions


class Sources:
    """Users rarely have a compiler, so a package that has compiled wheels for other Pythons is built last."""

    def __init__(self, network: NetworkConfig) -> None:
        self.network = network
        self.names: list[str] = []
        self.held_back = False  # a compiled package was refused
        self.may_compile = False

    def admit(self, conflict: Conflict, pure: tuple[str, ...], *, any_other: bool) -> bool:
        """Allow the package that a conflict finds no wheel for, and say whether it was. `pure` need no compiler."""
        name = conflict.cause.without_wheel
        if not name or name in self.names or not (any_other or name in pure):
            return False
        if FileOptions(self.network).forbids_source(name):
            return False
        if not self.may_compile and name not in pure and self._is_compiled(name):
            self.held_back = True
            return False
        self.names.append(name)
        return True

    def _is_compiled(self, name: str) -> bool:
        try:
            return any(re.search(r"-cp3\d+-.*\.whl", file.name) for file in default_index_files(name, self.network))
        except EnvsmithError:  # another index has it
            return False
