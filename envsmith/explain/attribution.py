"""Tells which framework a line of a log is about. Many logs hold the start-up notes of one and the error of another."""

from collections.abc import Iterable, Mapping, Sequence

from envsmith.explain.log import Log
from envsmith.explain.phrases import Hit
from envsmith.explain.signatures import Common, Signature
from envsmith.model.resources import DEFAULT_FRAMEWORK

_TRACEBACK = "traceback(mostrecentcall"


class Authors:
    def __init__(
        self, common: Common, rows: Iterable[Signature], log: Log, hits: Mapping[str, list[Hit]], assumed: Sequence[str]
    ) -> None:
        def places(phrases: Iterable[tuple[str, Sequence[str]]]) -> list[tuple[int, str]]:
            return sorted((hit.start, name) for name, said in phrases for each in said for hit in hits.get(each, ()))

        # The default's signatures have phrases that others print too, so they prove nothing.
        own = [(row.framework, row.says) for row in rows if row.framework and row.framework != DEFAULT_FRAMEWORK]
        self._log = log
        self._signs = places([*common.frameworks.items(), *own])
        # A list of packages says only what is installed.
        listed = [name for name, phrases in common.versions.items() if hits.keys() & phrases]
        self._shown = list(dict.fromkeys(name for _, name in self._signs)) or listed or list(assumed)

    def admit(self, signature: Signature) -> bool:
        return signature.framework in (None, *self._shown)

    def of(self, hit: Hit) -> str:
        """In a traceback, the framework that the user's code called. Otherwise the one that spoke last."""
        log, message = self._log, self._log.message_at(hit.start)
        above = [(position, name) for position, name in self._signs if position < log.message_end(hit.end)]
        start = log.text.rfind(_TRACEBACK, 0, hit.start) if log.is_exception(message) else -1
        if start >= 0 and (called := [name for position, name in above if position > start]):
            return called[0]
        return above[-1][1] if above else self._shown[0]
