"""Show the machine: its system, cards and driver."""

from envsmith import api
from envsmith.cli import options as o
from envsmith.cli.render.console import ConsoleReporter, print_json, table
from envsmith.cli.render.host import host_rows


@o.with_flags(*o.MACHINE)
def host(flags: api.Options, as_json: o.Json = False) -> None:
    """Show the machine: its system, cards and driver. With --json, this is the file that --host takes.

    Examples:
      envsmith host
      envsmith host --json
    """
    machine = api.detect(flags, reporter=ConsoleReporter(as_json))
    if as_json:
        print_json(machine)
    else:
        table(host_rows(machine))
