"""Register an environment as a Jupyter kernel."""

from envsmith import api
from envsmith.cli import options as o
from envsmith.cli.render.console import ConsoleReporter


def kernel(name: o.ActiveEnv = None, no_verify: o.NoVerify = False, as_json: o.Json = False) -> None:
    """Let Jupyter and VS Code start an environment, wherever they run. It adds ipykernel if that is not there.

    Examples:
      envsmith kernel thesis
    """
    reporter = ConsoleReporter(as_json)
    reporter.print_json(api.kernel(name, verify=not no_verify, reporter=reporter))
