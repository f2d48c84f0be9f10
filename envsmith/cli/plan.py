"""Show what `create` would choose, and why."""

from envsmith import api
from envsmith.cli import options as o
from envsmith.cli.render.console import ConsoleReporter, print_json
from envsmith.cli.render.plan import plan_json, show_plan
from envsmith.model.command import command


@o.with_flags(*o.WANTED, *o.MACHINE, keeps_clone=False)
def plan(flags: api.Options, as_json: o.Json = False) -> None:
    """Show what `create` would choose, and why. It works offline and changes nothing.

    Examples:
      envsmith plan --platform win-64 --card "GTX 1070"
      envsmith plan --tensorflow latest --torch latest
    """
    reporter = ConsoleReporter(as_json)
    chosen = api.plan(flags, command=command("plan", **flags.machine_flags()), reporter=reporter)
    if as_json:
        print_json(plan_json(chosen))
    else:
        show_plan(chosen, reasons=True)
        reporter.warnings(chosen.warnings)
