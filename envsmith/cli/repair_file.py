"""The steps of `repair FILE`."""

from pathlib import Path

from msgspec.structs import replace

from envsmith.api import Options
from envsmith.api.examination import examine
from envsmith.change.repair_file import propose_for_file
from envsmith.change.rewrite_file import rewrite
from envsmith.cli.render.console import confirm, note, say, warn, working
from envsmith.cli.render.findings import show_findings
from envsmith.cli.repairing import Choices, machine_for, read_wish, report, show_changes, summary
from envsmith.formats.detect import read_package_file
from envsmith.model.command import Command
from envsmith.model.errors import UsageError
from envsmith.model.plan import Plan
from envsmith.model.resources import DEFAULT_FRAMEWORK
from envsmith.util.files import write_output
from envsmith.util.shell import command_line


def repair_file(path: Path, flags: Options, choices: Choices) -> int:
    output = choices.output
    if choices.check:
        raise UsageError("--check runs a command in an environment, and this is a file", "Create it first")
    if choices.into is not None or not (output or choices.dry_run):
        raise UsageError(
            "A mended file needs a place", "Give -o NEW, or --dry-run. `envsmith create -f NEW` then builds it"
        )
    if output and output.exists() and (output.is_dir() or output.samefile(path)):
        raise UsageError(f"{output} is {'a folder' if output.is_dir() else 'the original'}", "Give another file to -o")
    if output and output.suffix.lower() == ".toml":
        raise UsageError("A mended file is not written as TOML", "Give -o environment.yml or -o requirements.txt")
    subject, findings = examine(path, flags.only_wanted(), note=note)
    # The same wheel of PyTorch serves the CPU and some cards, so only the machine can say what is meant.
    if (subject.others or subject.matrix.name != DEFAULT_FRAMEWORK) and (machine := flags.machine()).cards:
        subject, findings = examine(path, replace(flags.only_wanted(), hosts=(machine,)))
    show_findings(findings, err=choices.as_json, fixes=lambda finding: False)
    file, host = read_package_file(path), machine_for(subject, flags)
    as_yaml = (
        output.suffix.lower() in (".yml", ".yaml")
        if output
        else file.kind not in ("requirements", "pip-list", "pylock", "pyproject")
    )
    as_yaml = as_yaml or subject.inventory.has_conda_side
    command = Command("repair", (path,), {"output": output, "dry_run": not output} | flags.machine_flags())
    with working("Solving"):
        wish = read_wish(subject, flags, host)
        proposal = propose_for_file(subject, findings, file, wish, host, command, wheels_only=not as_yaml)
    changes = [edit.change() for edit in proposal.edits]
    plan = proposal.plan
    show_changes(f"Mended: {summary(plan.title, plan.python, plan.candidate.backend)}", changes, choices.as_json)
    if output and not choices.dry_run:
        text, in_place = rewrite(subject.matrix, file, proposal.edits, as_yaml)
        if not in_place and file.kind in ("environment", "requirements"):
            warn("This file's layout cannot be edited line by line, so its comments are not carried.")
        if any(entry.hashes for entry in file.entries):
            warn(f"{output} has no hashes, since versions may have moved. `envsmith lock -f FILE` records new ones.")
        if output.exists():
            confirm(f"Overwrite {output}?", choices.yes)
        write_output(output, text)
        create = command_line(
            ["envsmith", "create", "-f", output, "--python", plan.python, *_device_words(plan), *flags.machine_flags()]
        )
        say(f"\nWrote {output} for {host.platform}. `{create}` builds, wires and proves it.", err=choices.as_json)
    report(choices, findings, changes, applied=not choices.dry_run)
    return 0


def _device_words(plan: Plan) -> list[str]:
    """Without --cpu, `create` would try the GPU with what was solved for the CPU."""
    return ["--cpu"] if plan.candidate.backend == "cpu" and plan.host.cards else []
