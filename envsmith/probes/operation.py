"""Runs a tied library's operation from matrices/tied.yaml."""

from typing import Any, Dict

from .steps import Skipped


def _skip(why: str) -> None:
    raise Skipped(why)


class Probe:
    def __init__(self, settings: Dict[str, Any]) -> None:
        self.settings = settings

    def run(self) -> str:
        on_gpu = self.settings["on_gpu"]
        exec(self.settings["code"], {"on_gpu": on_gpu, "frameworks": self.settings["frameworks"], "skip": _skip})
        return "one operation ran on the " + ("GPU" if on_gpu else "CPU")
