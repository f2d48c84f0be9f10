"""Tells which framework a line of a log is about. Many logs hold the start-up notes of one and the error of another."""

from collections.abc import Iterable, Mapping, Sequence

from envsmith.explain.log import Log
from envsmith.explain.phrases import Hit
from envsmith.explain.signatures import Common, Signature
from envsmith.model.resources import DEFAULT_FRAMEWORK

_TRACEBACK = "traceback(mostrecentcall"


class Attribution:
    def __init__(
        self, common: Common, rows: Iterable[Signature], log: Log, hits: Mapping[str, list[Hit]], assumed: Sequence[str]
    ) -> None:
        # The default framework's signatures have phrases that others print too, so they prove nothing.
        own = [(row.framework, row.says) for row in rows if row.framework and row.framework != DEFAULT_FRAMEWORK]
        signs = [(name, phrase) for name, phrases in (*common.frameworks.items(), *own) for phrase in phrases]
        self._log = log
        self._signs = sorted((hit.start, name) for name, phrase in signs for hit in hits.get(phrase, ()))
        # A list of packages shows only what is installed, so it counts for less.
        listed = [name for name, phrases in common.versions.items() if hits.keys() & phrases]
        self._shown = list(dict.fromkeys(name for _, name in self._signs)) or listed or list(assumed)

    def allows(self, signature: Signature) -> bool:
        return signature.framework in (None, *self._shown)

    def framework_of(self, hit: Hit) -> str:
        """Return the framework that the user's code called or, outside a traceback, the one that printed last."""
        log, message = self._log, self._log.message_at(hit.start)
        above = [(position, name) for position, name in self._signs if position < log.message_end(hit.end)]
        start = log.text.rfind(_TRACEBACK, 0, hit.start) if log.is_exception(message) else -1
        if start >= 0 and (called := [name for position, name in above if position > start]):
            return called[0]
        return above[-1][1] if above else self._shown[0]
