"""Decides which signatures a log shows, and which of them is the root cause."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache

from envsmith.explain.advice import Adviser
from envsmith.explain.facts import Attribution, Facts, runs_on
from envsmith.explain.log import Log
from envsmith.explain.phrases import Hit
from envsmith.explain.signatures import STAGES, Signature, catalogue
from envsmith.matrix.load import Matrix, load_matrix
from envsmith.model.finding import Finding, Severity
from envsmith.model.resources import DEFAULT_FRAMEWORK
from envsmith.model.schema import Value
from envsmith.util.patterns import matches

_MAX_EVIDENCE = 5
_MAX_UNEXPLAINED = 20
_END = 500  # characters, about the last few lines
_NEAR = 120  # characters, about a line
_INSTALLED = re.compile(r"-packages|/lib/|<frozen")
_OUTCOMES: dict[str, Severity] = {"stops": "error", "no-gpu": "error", "goes-on": "warning"}  # the worst first


class Explanation(Value, frozen=True):
    findings: tuple[Finding, ...]
    unexplained: tuple[str, ...]  # lines that look like errors, and that no signature accounts for
    signatures: dict[str, Signature]  # the one behind each finding, by id


class _Match(Value, frozen=True):
    signature: Signature
    hits: list[Hit]


def explain(text: str, matrix: Matrix | None = None) -> tuple[Finding, ...]:
    """Return the root cause first, each consequence after its cause, and harmless lines last."""
    return examine(text, matrix).findings


def examine(
    text: str, matrix: Matrix | None = None, installed: Sequence[str] = (), environment: str = "ENV"
) -> Explanation:
    """Return the findings and the errors that remain unexplained. A healthy log has neither kind of error.

    `installed` names the frameworks that could have written the log, for when it does not show.
    `environment` is the name or path that the fixes' commands get.
    """
    matrix = matrix or load_matrix()
    known, log = catalogue(matrix.folder), Log(text)
    hits = known.searcher.search(log)
    facts = cache(lambda name: Facts(matrix.of(name), known.common, log, hits))
    rows = [row for row in known.signatures if _applies(row, hits, facts(DEFAULT_FRAMEWORK))]
    attribution = Attribution(known.common, rows, log, hits, installed or [matrix.name])
    found = _matches([row for row in rows if attribution.allows(row)], hits, log)
    findings = []
    for match, cause in _ordered(found):
        framework = match.signature.framework or attribution.framework_of(match.hits[-1])
        findings.append(_finding(match, cause, log, Adviser(facts(framework), known.common.advice, environment)))
    wrappers = [hit for phrase in known.common.wrappers for hit in hits.get(phrase, ())]
    signatures = {match.signature.id: match.signature for match in found}
    return Explanation(tuple(findings), _unexplained(log, found, wrappers), signatures)


def _matches(signatures: Sequence[Signature], hits: Mapping[str, list[Hit]], log: Log) -> list[_Match]:
    """Match the signatures. A generic one gets only the text that no specific one has matched."""
    found = []
    taken: dict[int, list[tuple[int, int]]] = defaultdict(list)  # by message
    for signature in sorted(signatures, key=lambda signature: signature.generic):
        own = sorted(_hits_of(signature, hits, log), key=lambda hit: hit.start)
        if signature.generic:
            own = [hit for hit in own if not _overlaps(hit, taken[log.message_at(hit.start)])]
        if own:
            found.append(_Match(signature, own))
        margin = 0 if signature.cause == "harmless" else _NEAR
        for hit in own:
            taken[log.message_at(hit.start)].append((hit.start - margin, hit.end + margin))
    return found


def _overlaps(hit: Hit, spans: Sequence[tuple[int, int]]) -> bool:
    return any(hit.start < end and start < hit.end for start, end in spans)


def _hits_of(signature: Signature, hits: Mapping[str, list[Hit]], log: Log) -> Iterator[Hit]:
    for hit in (hit for phrase in signature.says for hit in hits.get(phrase, ())):
        named = [log.text[slice(*span)] for slot, span in hit.slots.items() if slot in ("library", "name")]
        if signature.about and not all(matches(name, signature.about) for name in named):
            continue
        if signature.when == "at-end" and not _at_end(log, hit):
            continue
        if signature.when in ("own-code", "in-package") and signature.when != _raised_where(log, hit):
            continue
        if signature.cause != "harmless" or not log.is_exception(log.message_at(hit.start)):
            yield hit


def _raised_where(log: Log, hit: Hit) -> str | None:
    file = log.raised_in(hit.start)
    return file and ("in-package" if _INSTALLED.search(file) else "own-code")


def _at_end(log: Log, hit: Hit) -> bool:
    """Return whether nothing failed after the hit, and little was printed."""
    return len(log.text) - hit.end < _END and not (log.errors and log.errors[-1] >= hit.end)


def _applies(signature: Signature, hits: Mapping[str, list[Hit]], facts: Facts) -> bool:
    if not hits.keys() & signature.says:
        return False
    if (signature.needs and not hits.keys() & signature.needs) or hits.keys() & signature.unless:
        return False
    if signature.platforms and facts.platform not in signature.platforms:
        return False
    architecture = facts.card.architecture if facts.card else None
    if signature.cards and not (architecture and signature.cards[0] <= architecture <= signature.cards[1]):
        return False
    if signature.when == "card-misfit":
        return bool(facts.likely) and not any(runs_on(build, facts.card) for build in facts.likely)
    return True


def _ordered(found: Sequence[_Match]) -> Iterator[tuple[_Match, str | None]]:
    """Yield each match with the id of its root cause. What stopped the program comes first."""
    ranked = sorted(found, key=lambda match: (STAGES.index(match.signature.stage), match.hits[0].start))
    groups: list[list[_Match]] = []
    for match in ranked:
        causes = (group for group in groups if any(_follows(match.signature, earlier.signature) for earlier in group))
        if group := min(causes, key=_seriousness, default=None):
            group.append(match)
        else:
            groups.append([match])
    for root, *consequences in sorted(groups, key=_seriousness):
        yield root, None
        yield from ((match, root.signature.id) for match in consequences)


def _seriousness(group: Sequence[_Match]) -> int:
    if group[0].signature.cause == "harmless":
        return len(_OUTCOMES)
    return min(list(_OUTCOMES).index(match.signature.outcome) for match in group)


def _follows(effect: Signature, cause: Signature) -> bool:
    return cause.id in effect.follows or cause.cause in effect.follows or ("any" in effect.follows and _stops(cause))


def _stops(signature: Signature) -> bool:
    return signature.outcome == "stops" and signature.cause != "harmless"


def _finding(match: _Match, caused_by: str | None, log: Log, adviser: Adviser) -> Finding:
    signature = match.signature
    spans: dict[str, dict[str, tuple[int, int]]] = {}
    for hit in match.hits:
        for slot, span in hit.slots.items():
            spans.setdefault(slot, {}).setdefault(log.text[slice(*span)], span)
    slots = {slot: ["".join(log.spelling(*span).split()) for span in texts.values()] for slot, texts in spans.items()}
    by_line = {log.line_at(hit.start): hit for hit in match.hits}
    evidence = tuple(dict.fromkeys(log.quote(hit.start, hit.end) for hit in by_line.values()))[:_MAX_EVIDENCE]
    severity: Severity = "info" if signature.cause == "harmless" else _OUTCOMES[signature.outcome]
    summary, fix = (adviser.fill(template, signature, slots) for template in (signature.summary, signature.fix))
    return Finding(signature.id, signature.cause, severity, summary, evidence, fix, caused_by)


def _unexplained(log: Log, found: Sequence[_Match], wrappers: Sequence[Hit]) -> tuple[str, ...]:
    """Return the last unexplained errors, since a program ends at the error that matters."""
    hits = [hit for match in found for hit in match.hits]
    last = max((match.hits[-1].start for match in found if _stops(match.signature)), default=-1)
    hits += [wrapper for wrapper in wrappers if wrapper.start < last]
    edges = (position for hit in hits for position in (hit.start, hit.end - 1))
    known = {log.lines[log.line_at(log.message_at(position))] for position in edges}
    # IPython names an exception above its traceback as well as below.
    errors = {log.lines[log.line_at(message)]: message for message in log.errors}
    unknown = [start for line, start in errors.items() if line not in known and "Traceback (most recent" not in line]
    return tuple(log.quote(message, message + 1) for message in unknown[-_MAX_UNEXPLAINED:])
