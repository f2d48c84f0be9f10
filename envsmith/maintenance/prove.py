"""Locks, installs, reads and runs the cells of the matrix, one environment at a time."""

import os
import re
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from msgspec.structs import replace

from envsmith import store
from envsmith.backends.hardware import card_range, cards_for
from envsmith.diagnose.disk_inventory import disk_inventory
from envsmith.diagnose.doctor import diagnose
from envsmith.diagnose.system_state import SystemState
from envsmith.host import Card, Driver, Host, detect, find_card
from envsmith.install.create import install
from envsmith.install.disk_space import evict_from_cache
from envsmith.maintenance.audit import audit
from envsmith.matrix.load import Matrix
from envsmith.model.candidate import Candidate
from envsmith.model.errors import EnvsmithError
from envsmith.model.lock import Lock, LockedPackage
from envsmith.model.matrix import LEVELS, Evidence, Level, Pins, PinSet
from envsmith.model.platforms import subdir
from envsmith.model.request import Request
from envsmith.network.config import NetworkConfig
from envsmith.planner.build_plan import build_plan, pins_satisfy
from envsmith.planner.constraints import matrix_bounds
from envsmith.prefix.environment import Environment
from envsmith.prefix.locate import unregister
from envsmith.solver.solve import solve
from envsmith.verify import cpu_run_failures, verify

UNAVAILABLE = "not available"  # no fault of the cell
HUGE_BYTES = 40_000_000


class Prover:
    def __init__(
        self,
        matrix: Matrix,
        addresses: NetworkConfig,
        *,
        launcher: Sequence[str] = (),
        tidy: bool = True,
        run: bool = True,
    ) -> None:
        """`launcher` runs another platform's programs, as Wine does. `tidy` drops large wheels from the cache."""
        self.matrix, self.addresses, self.launcher, self.tidy = matrix, addresses, launcher, tidy
        self.host, self.run = detect(), run
        self._cached: list[LockedPackage] = []

    def prove(self, candidate: Candidate, python: str = "") -> tuple[Evidence, Pins | None]:
        """Prove a cell for each group of cards that needs packages of its own."""
        if candidate.build.provider == "index":
            return Evidence("documented", candidate.version, UNAVAILABLE, "it is on no default index"), None
        evidence, pins = None, None
        for cards in self._card_groups(candidate):
            if pins and any(pins_satisfy(each, matrix_bounds(self.matrix, candidate, cards)) for each in pins.sets):
                continue
            found, more = self._prove_group(candidate, cards, python)
            evidence = min(filter(None, [evidence, found]), key=lambda each: LEVELS.index(each.level))
            pins = replace(pins, sets=pins.sets + more.sets) if pins and more else pins or more
            if not more:
                break
        assert evidence
        return evidence, pins

    def _architectures(self, candidate: Candidate) -> list[int]:
        if not candidate.kernels:
            return []
        oldest, newest = card_range(candidate)
        known = {row.first for row in self.matrix.gpus.generations} | {*candidate.kernels.cubins, oldest, 61}
        known -= set() if candidate.platform == "linux-aarch64" else set(self.matrix.gpus.arm_only)
        return sorted(each for each in known if oldest <= each <= newest)

    def _card_groups(self, candidate: Candidate) -> Iterator[tuple[Card, ...]]:
        """The newest card first: its packages may well suit the older ones."""
        for architecture in reversed(self._architectures(candidate)):
            yield (Card(f"sm_{architecture}", compute_capability=f"{architecture / 10:.1f}"),)
        if not candidate.kernels:
            yield () if candidate.backend == "cpu" else (find_card("Radeon RX 6800"),)

    def _lock(self, candidate: Candidate, cards: tuple[Card, ...], python: str) -> Lock:
        """With the newest Python that solves."""
        host = Host(candidate.platform, cards=cards, driver=Driver("ok"))
        plan = build_plan(
            self.matrix,
            host,
            Request(backend=candidate.backend, python=python).only(candidate.framework),
            candidate,
            cards,
        )
        errors = []
        for each in reversed([each for each in candidate.pythons if each in (plan.python, *plan.other_pythons)]):
            try:
                fresh = replace(
                    plan, python=each, pins=None, proved=False, declared=plan.declared if plan.conda else ()
                )
                return solve(self.matrix, [fresh], self.addresses)
            except EnvsmithError as error:
                if error.exit_code == 1:  # the network, which says nothing about the cell
                    raise
                errors.append(error)
        raise errors[0]

    def _prove_group(self, candidate: Candidate, cards: tuple[Card, ...], python: str) -> tuple[Evidence, Pins | None]:
        try:
            lock = self._lock(candidate, cards, python)
        except EnvsmithError as error:
            if error.exit_code == 1:
                raise
            why = " ".join(error.message.split("\n", 1)[-1].split())[:200]
            if missing := re.search(r"No candidates were found for (.*?)\.?$", why):
                return Evidence(
                    "documented",
                    candidate.version,
                    UNAVAILABLE,
                    f"the channel used had no {missing[1].removesuffix(' *')}",
                ), None
            return Evidence("documented", candidate.version, "not solved", why), None
        self._drop_unused(lock)
        platform = subdir(candidate.platform)
        versions = {manager: {p.name: p.version for p in lock.of(platform, manager)} for manager in ("conda", "pip")}
        pins = PinSet(
            ".".join(versions["conda"]["python"].split(".")[:2]), "locked", versions["conda"], versions["pip"]
        )
        native = platform == subdir(self.host.platform)
        with tempfile.TemporaryDirectory(prefix="prove ", dir=store.cache("")) as folder:
            environment = install(
                self.matrix,
                lock,
                candidate.platform,
                Path(folder, "env"),
                self.addresses,
                native=native,
                bytecode=False,
            )
            unregister(environment)
            served = [
                card.architecture
                for (card,) in (self._card_groups(candidate) if candidate.kernels else ())
                if card.architecture and pins_satisfy(pins, matrix_bounds(self.matrix, candidate, [card]))
            ]
            problems = audit(self.matrix, candidate, environment, served)
            problems = problems or self._false_alarms(candidate, cards, environment)
            level, how, problems = self._run(candidate, environment, problems)
            longest_path = _longest_path(environment)
        evidence = Evidence(level, candidate.version, how, "; ".join(problems[:4]))
        return evidence, Pins(candidate.version, longest_path, (replace(pins, level=level),))

    def _false_alarms(self, candidate: Candidate, cards: tuple[Card, ...], environment: Environment) -> list[str]:
        host = Host(candidate.platform, cards=cards, driver=Driver("ok"))
        findings = diagnose(self.matrix, disk_inventory(self.matrix, environment, host, SystemState()), host)
        return [f"doctor says: {finding.summary} ({'; '.join(finding.evidence[:2])})" for finding in findings]

    def _run(self, candidate: Candidate, environment: Environment, problems: list[str]) -> tuple[Level, str, list[str]]:
        """Run the probes where this machine can: on its own platform, with a card of the back end's kind."""
        if problems:
            return "locked", "binaries read", problems
        host = replace(self.host, platform=candidate.platform) if self.launcher else self.host
        cards = cards_for(self.matrix, host, candidate.backend)
        here = host.platform == candidate.platform or subdir(host.platform) == candidate.platform
        if not self.run or not here or (candidate.backend != "cpu" and not cards):
            return "linked", "binaries read", []
        proof = verify(environment, host, backend=candidate.backend, launcher=self.launcher)
        where = f"under {self.launcher[0].capitalize()}" if self.launcher else f"on {host.platform}"
        if proof.verdict == "gpu-proven":
            return "gpu-run", f"ran {where}, on {cards[0].name}", []
        if failures := cpu_run_failures(proof):
            return "linked", f"failed {where}", [f"{check.name}: {check.detail[:200]}" for check in failures]
        return "cpu-run", f"trained {where}" + ("; listed a GPU, which ran no kernel" if cards else ""), []

    def _drop_unused(self, lock: Lock) -> None:
        """The whole matrix is some 200 GB. Neighbouring cells share NVIDIA's wheels, so only the others go."""
        wanted = {package.sha256 for package in lock.packages}
        if self.tidy and (unused := [package for package in self._cached if package.sha256 not in wanted]):
            evict_from_cache(unused, self.addresses)
        self._cached = [each for each in lock.packages if each.manager == "pip" and (each.size or 0) > HUGE_BYTES]


def _longest_path(environment: Environment) -> int:
    """C++ headers are left out: no program that trains a model opens them."""
    longest = 0
    for folder, children, names in os.walk(environment.path):
        children[:] = [child for child in children if child not in ("include", "__pycache__")]
        longest = max([longest, *(len(folder) + len(name) - len(str(environment.path)) for name in names)])
    return longest
