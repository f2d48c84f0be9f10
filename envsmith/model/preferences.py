"""What a solve should keep from an environment or a file that exists."""

from envsmith.model.schema import Value


class StubWheel(Value, frozen=True):
    """A distribution that the solver may use without an index, since it is on disk."""

    version: str
    requires: tuple[str, ...] = ()


class SolverPreferences(Value, frozen=True):
    records: tuple[str, ...] = ()  # paths in conda-meta. Each is preferred, even if no channel has it
    conda: dict[str, str] = {}  # preferred versions
    files: frozenset[str] = frozenset()  # the preferred builds of those, by file name
    wheels: dict[str, str] = {}
    commits: dict[str, str] = {}  # the locked URL for each git requirement
    offered: dict[str, StubWheel] = {}  # used where the index has no wheel of that version
    fixed: dict[str, StubWheel] = {}  # from git or a folder: no other version will do
    distributions: dict[str, str] = {}  # what each installed conda package really supplies
