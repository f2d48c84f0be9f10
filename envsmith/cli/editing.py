"""The steps of the commands that change a healthy environment, with what they print between them."""

import contextlib
from collections.abc import Callable, Iterator
from pathlib import Path

from msgspec.structs import replace

from envsmith.api import Options
from envsmith.api.examination import examine
from envsmith.change.edit import Editor
from envsmith.change.patches import with_damage, without_patches
from envsmith.change.proposal import Proposal
from envsmith.change.sync import propose_sync
from envsmith.change.target import is_external
from envsmith.cli.applying import apply, check_changeable, show_proposal
from envsmith.cli.creation import lock_to_install
from envsmith.cli.render.console import note, say, working
from envsmith.cli.render.findings import show_findings
from envsmith.cli.repairing import Choices, machine_for, read_wish, report
from envsmith.diagnose.disk_inventory import package_inventory, runs_on
from envsmith.diagnose.doctor import diagnose_all
from envsmith.matrix.load import load_matrix
from envsmith.model.errors import EnvsmithError
from envsmith.prefix import journal, kernelspec
from envsmith.prefix.environment import Environment, open_environment
from envsmith.prefix.locate import find_environment, short_name
from envsmith.prefix.locking import lock_environment
from envsmith.prefix.recorded_lock import store_lock
from envsmith.util.shell import command_line


class Editing:
    """They ask nothing, since `undo` takes each back."""

    def __init__(self, environment: Environment, choices: Choices, quiet: bool) -> None:
        self.environment, self.choices, self.quiet = environment, choices, quiet

    @classmethod
    @contextlib.contextmanager
    def of(cls, name: str, dry_run: bool, verify: bool, err: bool, *, quiet: bool = False) -> Iterator["Editing"]:
        """Holds the environment's lock. With `quiet`, another command prints the JSON."""
        path = find_environment(name, interrupted=not dry_run).path.resolve()
        with contextlib.nullcontext() if dry_run else lock_environment(path):
            if not dry_run and (recovered := journal.recover(path)):
                note(recovered)
            yield cls(open_environment(path), Choices(dry_run, True, None, None, verify, err), quiet)

    def add(self, texts: tuple[str, ...]) -> None:
        flags = Options(extras=texts)
        typed = flags.packages()[1]
        self.change("add", lambda editor: editor.add(read_wish(editor.subject, flags, editor.host), typed))

    def change(self, command: str, work_out: Callable[[Editor], Proposal]) -> None:
        with working("Reading the environment"):
            subject = without_patches(examine(self.environment, Options())[0], self.environment)
            findings = diagnose_all(subject)
        if faults := [each for each in findings if each.severity == "error" and not is_external(each, subject)]:
            show_findings(faults, err=True, fixes=lambda finding: False)
            repair = command_line(["envsmith", "repair", short_name(self.environment)])
            raise EnvsmithError(f"{self.environment.path} is not healthy, and is left alone", f"Run `{repair}` first")
        subject = with_damage(subject, ())  # reinstalling a package that need not change is `repair`'s job
        with working("Solving"):
            proposal = work_out(Editor(subject, self.environment, machine_for(subject, Options())))
        self._finish(command, proposal)

    def sync(self, file: Path, cpu: bool) -> None:
        host, platform = Options().machine(), package_inventory(load_matrix(), self.environment).platform
        host = host if runs_on(platform, host.platform) else Options(platform=platform).machine()
        lock, index_options = lock_to_install(file, host, cpu=cpu)
        proposal = propose_sync(load_matrix(), self.environment, lock.only(host.platform), host)
        self._finish("sync", replace(proposal, address_options=index_options))

    def _finish(self, command: str, proposal: Proposal) -> None:
        choices, changes, done = self.choices, proposal.split.changes, dict[str, object]()
        if changes:
            show_proposal(f"After `{command}`", proposal, choices.as_json)
        else:
            say(f"No package of {self.environment.path} needs to change.", err=choices.as_json)
        if not choices.dry_run and changes:
            check_changeable(self.environment)
            proof = apply(proposal, Options(), choices, command)
            done = {"applied": True, "path": str(self.environment.path), "verdict": proof.verdict if proof else None}
        elif not choices.dry_run and self.environment.lock_path.exists():
            store_lock(load_matrix(), self.environment, proposal.lock)  # what is wanted may still have changed
        if not self.quiet:
            report(choices, [], changes, not_carried=proposal.cargo.not_carried, **done)


def give_kernel(environment: Environment, *, verify: bool, err: bool) -> Path:
    """Returns the kernel's folder."""
    if kernelspec.KERNEL not in environment.distributions():
        with Editing.of(str(environment.path), False, verify, err, quiet=True) as editing:
            editing.add((kernelspec.KERNEL,))
    folder = kernelspec.register(environment)
    spec = dict(kernelspec.kernelspecs(folder.parent))[folder]
    say(f'In Jupyter or VS Code, choose the kernel "{spec.display_name}". It is registered in {folder}.', err=err)
    return folder
