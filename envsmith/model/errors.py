"""The errors that reach a user as a message and an exit status."""

from collections.abc import Iterable


class EnvsmithError(Exception):
    """An operation failed. The message names the cause, and each hint a next step."""

    exit_code = 1

    def __init__(self, message: str, *hints: str) -> None:
        super().__init__(message)
        self.message = message
        self.hints = hints


class UsageError(EnvsmithError):
    """Bad usage, or input that cannot be read."""

    exit_code = 2


class NoPackagesError(UsageError):
    """The file can be read, and lists nothing to install."""


class NewerFormatError(UsageError):
    """A later release of envsmith wrote the file."""

    def __init__(self, message: str) -> None:
        super().__init__(message, "Upgrade envsmith")


class NoFitError(EnvsmithError):
    """No working combination exists."""

    exit_code = 3


def nearest(word: str, choices: Iterable[str], count: int = 3) -> list[str]:
    """The choices that look most like a mistyped word."""
    import difflib

    by_folded = {choice.casefold(): choice for choice in choices}
    return [by_folded[match] for match in difflib.get_close_matches(word.casefold(), by_folded, count, cutoff=0)]


class BuildError(EnvsmithError):
    """A package's source does not build."""

    def __init__(self, name: str, message: str, *hints: str) -> None:
        super().__init__(message, *hints)
        self.name = name
