"""Plans a plain environment: Python and the user's packages, with no framework."""

from envsmith.matrix.load import Matrix
from envsmith.model.host import Host
from envsmith.model.plan import Plan
from envsmith.model.request import Request, short_range
from envsmith.util.versions import allows, disjoint


def plain_plan(matrix: Matrix, host: Host, request: Request) -> Plan | None:
    """It has the newest Python that is allowed. The solver tries the others if the packages have no build for that."""
    if plain_problem(matrix, host, request):
        return None
    python, *others = _pythons(matrix, host, request)
    return Plan(host, request, candidates=(), cards=(), python=python, other_pythons=tuple(others))


def plain_problem(matrix: Matrix, host: Host, request: Request) -> tuple[str, str] | None:
    """Return why no plain environment fits, and what to do."""
    if request.needs_gpu:
        return (
            "A GPU is required, and nothing here names or imports a framework that would use it",
            "Leave out --gpu and --backend for a plain environment, or add --tensorflow, --torch or --jax",
        )
    if host.musl:
        return "conda-forge's Python needs glibc, and this system has musl", "Use a system with glibc, such as Debian"
    if not _pythons(matrix, host, request):
        python = f"Python {short_range(request.python)}".strip()
        when = f" as of {request.as_of}" if request.as_of else ""
        return f"There is no {python} for {host.platform}{when}", "Give another --python or --as-of"
    return None


def _pythons(matrix: Matrix, host: Host, request: Request) -> list[str]:
    built = matrix.names.pythons_on.get(host.platform, "")
    return [
        python
        for python, released in reversed(matrix.framework.pythons.items())
        if allows(built, python) and not disjoint(f"=={python}.*", request.python)
        if not request.as_of or released <= request.as_of
    ]
