"""`host` and `plan`: describe a machine, and choose what to install on it."""

from envsmith.api.options import NO_OPTIONS, Options
from envsmith.api.reporter import SILENT, Note, Reporter
from envsmith.host.driver_advice import driver_advice as driver_advice
from envsmith.matrix.load import load_matrix
from envsmith.model.command import Command
from envsmith.model.host import Host
from envsmith.model.plan import Plan
from envsmith.planner.choose import CREATE, choose_plan
from envsmith.planner.choose import group_rejections as group_rejections
from envsmith.planner.merge_requirements import merge_for_host


def detect(options: Options = NO_OPTIONS, *, reporter: Reporter = SILENT) -> Host:
    """Return the system, cards and driver of this machine, or of the one that the options describe."""
    host = options.machine()
    for assumption in host.assumptions:
        reporter.note(assumption)
    return host


def plan(
    options: Options = NO_OPTIONS,
    *,
    command: Command = CREATE,
    assume_gpu: bool = False,
    note: Note | None = None,
    reporter: Reporter | None = None,
) -> Plan:
    """Choose the best combination, without the network. Each assumption and substitution is reported as a note.

    If nothing fits, the error's hints are variants of `command`. With `assume_gpu`, a machine that has no GPU
    is given a typical one if the request needs it.
    """
    matrix, reporter = load_matrix(), reporter or Reporter(note)
    from_flags = options.request(matrix)
    host = options.machine(from_flags, assume_gpu)
    request, substitutions = merge_for_host(matrix, from_flags, host, *options.packages())
    if request.backend != from_flags.backend:  # the file names a plugin
        host = options.machine(request, assume_gpu)
    for text in (*host.assumptions, *substitutions):
        reporter.note(text)
    chosen = choose_plan(matrix, host, request, command)
    for text in chosen.assumptions[len(host.assumptions) :]:
        reporter.note(text)
    return chosen
