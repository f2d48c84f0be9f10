"""The errors that the solvers raise when requirements cannot all hold."""

import re
from collections.abc import Iterator

from packaging.specifiers import SpecifierSet

from envsmith.model.errors import NoFitError, UsageError


class Conflict(NoFitError):
    """The message is the solver's account of which requirements clash."""

    @property
    def brief(self) -> str:
        return " ".join(self.message.split()).partition(", we can conclude")[0][:300]

    @property
    def lacks_wheel(self) -> str | None:
        """The package that uv found only an sdist of."""
        found = re.search(r"([\w.-]+)[^ ]* (?:has|have) no usable wheels", self.message)
        return found[1] if found else None

    def unmet(self, supplied: dict[str, str]) -> Iterator[tuple[str, str]]:
        """The ranges in uv's account that these versions are outside of."""
        for name, specifier in re.findall(r"depends? on ([\w.-]+)((?:[<>=!]=?[\w.*]*[\w*],?)+)", self.message):
            if name in supplied and not SpecifierSet(specifier).contains(supplied[name], prereleases=True):
                yield name, specifier.rstrip(",")


class UnknownPackage(UsageError):
    """No index has a package of that name."""
