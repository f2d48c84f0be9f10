"""Decides which packages may be locked as source archives."""

import re

from envsmith.model.errors import EnvsmithError
from envsmith.network import uv
from envsmith.network.config import NetworkConfig
from envsmith.network.download import read_chunks
from envsmith.solver.errors import Conflict
from envsmith.solver.file_options import FileOptions


class Sources:
    """Users rarely have a compiler, so a package that has compiled wheels for other Pythons is built only at need."""

    def __init__(self, addresses: NetworkConfig) -> None:
        self.addresses = addresses
        self.names: list[str] = []
        self.held_back = False  # a compiled package was refused
        self.may_compile = False

    def admit(self, conflict: Conflict, pure: tuple[str, ...], *, any_other: bool) -> bool:
        """Allow the package that a conflict finds no wheel for, and say whether it was. `pure` need no compiler."""
        name = conflict.lacks_wheel
        if not name or name in self.names or not (any_other or name in pure):
            return False
        if FileOptions(self.addresses).forbids_source(name):
            return False
        if not self.may_compile and name not in pure and self._is_compiled(name):
            self.held_back = True
            return False
        self.names.append(name)
        return True

    def _is_compiled(self, name: str) -> bool:
        try:
            page = b"".join(read_chunks(f"{uv.default_index(self.addresses).rstrip('/')}/{name}/", self.addresses))
        except EnvsmithError:  # another index has it
            return False
        return bool(re.search(rb"-cp3\d+-[^\"<>]*\.whl", page))
