"""The workflow of `repair FILE`."""

from pathlib import Path

from msgspec.structs import replace

from envsmith.api.changing import heading, host_for, request_for
from envsmith.api.examination import examine
from envsmith.api.options import Options
from envsmith.api.reporter import Reporter
from envsmith.change.multi_framework import choose_target
from envsmith.change.repair_file import FileRepair
from envsmith.change.rewrite_file import rewrite
from envsmith.formats.detect import read_package_file
from envsmith.model.change import ChangeList, ChangeResult, Faults
from envsmith.model.command import command
from envsmith.model.errors import UsageError
from envsmith.model.resources import DEFAULT_FRAMEWORK
from envsmith.util.files import write_output

_PIP_KINDS = ("requirements", "pip-list", "pylock", "pyproject")


def repair_file(path: Path, options: Options, output: Path | None, dry_run: bool, reporter: Reporter) -> ChangeResult:
    if output and output.exists() and (output.is_dir() or output.samefile(path)):
        raise UsageError(f"{output} is {'a folder' if output.is_dir() else 'the original'}", "Give another file to -o")
    if output and output.suffix.lower() == ".toml":
        raise UsageError("A repaired file cannot be written as TOML", "Give -o environment.yml or -o requirements.txt")
    install, findings = examine(path, options.only_wanted(), note=reporter.note)
    # The same wheel of PyTorch serves the CPU and some cards, so only the machine can say what is meant.
    if (install.others or install.matrix.name != DEFAULT_FRAMEWORK) and (machine := options.machine()).cards:
        install, findings = examine(path, replace(options.only_wanted(), hosts=(machine,)))
    reporter.show(Faults(tuple(findings)))
    file, host = read_package_file(path), host_for(install, options, reporter)
    as_yaml = output.suffix.lower() in (".yml", ".yaml") if output else file.kind not in _PIP_KINDS
    as_yaml = as_yaml or install.inventory.has_conda_side
    replaced_channels = {name for member in install.group for name in member.matrix.framework.channels}
    with reporter.step("Solving"):
        request = replace(
            request_for(install, options, host, reporter),
            wheels_only=not as_yaml,
            channels=tuple(name for name in file.channels if name not in replaced_channels),
            constraints=file.constraints,
            overrides=file.overrides,
            index_options=file.index_options,
        )
        retry = command("repair", path, output=output, dry_run=not output, **options.machine_flags())
        target = choose_target(install, findings, request, host, retry)
        edits = FileRepair(target.view(install).matrix, target.plan, file).edits(request.packages)
    plan, changes = target.plan, tuple(edit.change() for edit in edits)
    reporter.show(ChangeList(heading("Repaired", plan.title, plan.python, plan.candidate.backend), changes))
    if output and not dry_run:
        text, keeps_comments = rewrite(install.matrix, file, edits, as_yaml)
        if not keeps_comments and file.kind in ("environment", "requirements"):
            reporter.warn("This file's layout cannot be edited line by line, so its comments are not carried.")
        if any(requirement.hashes for requirement in file.entries):
            lock = command("lock", file=output)
            reporter.warn(f"{output} has no hashes, since versions may have moved. {lock} records new ones.")
        if output.exists():
            reporter.confirm(f"Overwrite {output}?")
        write_output(output, text)
        # Without --cpu, `create` would try the GPU with what was solved for the CPU.
        cpu = plan.candidate.backend == "cpu" and bool(plan.host.cards)
        create = command("create", file=output, python=plan.python, cpu=cpu, **options.machine_flags())
        reporter.show(f"\nWrote {output} for {host.platform}. {create} installs and verifies it.")
    return ChangeResult(tuple(findings), changes, applied=not dry_run)
