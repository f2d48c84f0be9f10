"""Kept until cli/repairing.py is replaced."""

from envsmith.api.options import Options
from envsmith.matrix.load import Matrix
from envsmith.model.host import Host
from envsmith.model.request import Request
from envsmith.planner.merge_requirements import merge_for_host


def with_packages(matrix: Matrix, request: Request, host: Host, options: Options) -> tuple[Request, list[str]]:
    return merge_for_host(matrix, request, host, *options.packages())
