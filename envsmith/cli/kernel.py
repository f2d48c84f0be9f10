"""`envsmith kernel`."""

import envsmith.cli.render.change  # noqa: F401  (it may have to add ipykernel)
from envsmith.api.commands import kernel as api
from envsmith.cli import options as o
from envsmith.cli.render.console import print_json
from envsmith.cli.render.reporter import ConsoleReporter


def kernel(name: o.ActiveEnv = None, no_verify: o.NoVerify = False, as_json: o.Json = False) -> None:
    """Let Jupyter and VS Code start an environment, wherever they run. It adds ipykernel if that is not there."""
    registered = api.kernel(name, verify=not no_verify, reporter=ConsoleReporter(as_json))
    if as_json:
        print_json(registered)
