"""`host`: describes a machine."""

from envsmith.api.options import NO_OPTIONS, Options
from envsmith.api.reporter import SILENT, Reporter
from envsmith.host.cards import driver_advice as driver_advice
from envsmith.model.host import Host


def detect(options: Options = NO_OPTIONS, *, reporter: Reporter = SILENT) -> Host:
    """Return the system, cards and driver of this machine, or of the one that the options describe."""
    host = options.machine()
    reporter.notes(host.assumptions)
    return host
