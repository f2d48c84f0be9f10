"""Carries out a proposal: downloads, sets the old tree aside, builds the new one, and keeps it only if it is good."""

import re
import shutil
from collections.abc import Callable
from pathlib import Path

from msgspec.structs import replace

from envsmith.change.carry_files import carry_files
from envsmith.change.prefetch import prefetch
from envsmith.change.proposal import Proposal, fingerprint
from envsmith.change.relocate import relocate
from envsmith.change.rescue import rescuing
from envsmith.change.snapshots import write_snapshot
from envsmith.install.bytecode import compile_bytecode
from envsmith.install.conda import link_conda
from envsmith.install.create import write_history
from envsmith.install.disk_space import check_disk, note_fetched
from envsmith.install.unshare import unshare
from envsmith.install.venv import make_venv
from envsmith.install.wheels import link_wheels
from envsmith.matrix.load import Matrix
from envsmith.model.errors import EnvsmithError
from envsmith.network.config import NetworkConfig
from envsmith.prefix import journal
from envsmith.prefix.environment import Environment
from envsmith.prefix.locate import register
from envsmith.prefix.locking import reserve
from envsmith.prefix.processes import check_unused
from envsmith.prefix.recorded_lock import store_lock
from envsmith.prefix.unowned import note_install
from envsmith.prefix.wiring import MEMORY_GROWTH, read_wiring, wire

Judge = Callable[[Environment], None]  # raises if the new tree is not good enough to keep


class Transaction:
    def __init__(
        self,
        matrix: Matrix,
        proposal: Proposal,
        addresses: NetworkConfig,
        *,
        native: bool,
        progress: bool,
        command: str = "repair",
    ) -> None:
        self.command = command
        self.matrix, self.proposal, self.addresses = matrix, proposal, addresses
        self.native, self.progress = native, progress
        self.platform = proposal.goal.host.platform
        self.fresh = replace(proposal.lock, packages=proposal.split.fresh)
        wiring = read_wiring(proposal.environment)
        self.variables = wiring.variables if wiring else MEMORY_GROWTH if proposal.goal.backend != "cpu" else {}

    def in_place(self, judge: Judge) -> Path:
        """The caller holds the environment's lock. Returns the snapshot."""
        environment = self.proposal.environment
        path = environment.path
        taken = self._stage(journal.state_folder(path) / "scratch")
        check_unused(path)
        if fingerprint(environment) != self.proposal.fingerprint:
            raise EnvsmithError(f"{path} changed while this was being planned", "Run the command again")
        aside = journal.next_snapshot(path)
        with journal.changing(path, aside):
            path.mkdir()
            shutil.copymode(aside / "tree", path)
            self._build(aside / "tree", environment, taken)
            with rescuing(path):
                judge(environment)
            unshare(aside / "tree", scratch=aside)  # another installer or an older envsmith may have linked its files
            write_snapshot(aside, "repair", path, self.command)
        return aside

    def into(self, path: Path, judge: Judge) -> Environment:
        environment = Environment(path, self.proposal.environment.kind)
        with reserve(path, venv=environment.kind == "venv", copy_of=self.proposal.environment.path):
            self._build(self.proposal.environment.path, environment, self._stage(path / "scratch"))
        register(environment)
        judge(environment)
        return environment

    def _python_record(self, root: Path) -> Path | None:
        kept = (record for record in self.proposal.contents.records if record.name == "python")
        stem = next((record.stem for record in kept if "python" in self.proposal.split.kept_conda), None)
        return root / "conda-meta" / f"{stem}.json" if stem else None

    def _stage(self, scratch: Path) -> set[str]:
        check_disk(self.fresh, self.platform, scratch)
        record = self._python_record(self.proposal.environment.path)
        taken = prefetch(
            self.matrix, self.fresh.packages, self.proposal.goal, record, scratch, self.addresses, self.progress
        )
        note_fetched(self.fresh, self.platform)
        return taken

    def _build(self, old: Path, environment: Environment, taken: set[str]) -> None:
        proposal, path = self.proposal, environment.path
        if proposal.new_skeleton:
            shares = re.search(
                r"(?i)include-system-site-packages *= *true", (old / "pyvenv.cfg").read_text(errors="replace")
            )
            options = ["--system-site-packages"] if shares else []
            make_venv(path, proposal.goal.python, self.platform, self.addresses, self.progress, *options)
        carried = carry_files(proposal.cargo, old, path, taken)
        relocate(path, proposal.environment.path, carried, tree=old)
        if path != proposal.environment.path:
            (path / "conda-meta" / "frozen").unlink(missing_ok=True)
        conda = [package for package in self.fresh.packages if package.manager == "conda"]
        if conda:
            link_conda(
                conda, path, self.addresses, native=self.native, progress=False, python_record=self._python_record(path)
            )
        if environment.kind == "conda":
            removed = [record for record in proposal.contents.records if record.name not in proposal.split.kept_conda]
            staying = {package.name for package in proposal.lock.packages if package.manager == "conda"}
            write_history(
                environment,
                self.command,
                conda,
                proposal.goal.specs,
                [record.stem for record in removed],
                [r.name for r in removed if r.name not in staying],
            )
        wheels = [package for package in self.fresh.packages if package.manager == "pip"]
        link_wheels(wheels, environment, self.addresses, foreign=None if self.native else self.platform, progress=False)
        wire(self.matrix, environment, self.variables | proposal.goal.variables)
        store_lock(self.matrix, environment, proposal.lock)
        note_install(environment, old, carried)
        unshare(path)
        if self.native:
            compile_bytecode(environment)
