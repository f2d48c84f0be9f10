"""Fills a signature's summary and fix from the log's facts and the matrix."""

import re
from collections.abc import Mapping, Sequence
from functools import cached_property

from msgspec.structs import replace
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet

from envsmith.backends.hardware import card_range, driver_floor, driver_reaches, generation
from envsmith.explain.facts import Facts, cuda_builds, opening, runs_on, suspects
from envsmith.explain.signatures import FIELD, Signature, Text, worded
from envsmith.host.driver_advice import driver_advice
from envsmith.matrix.candidates import candidates, newest_per_cell
from envsmith.matrix.load import Matrix
from envsmith.model.candidate import Candidate
from envsmith.model.host import Host
from envsmith.model.resources import DEFAULT_FRAMEWORK
from envsmith.util.shell import command_line
from envsmith.util.versions import version_numbers

_OPTIONAL = re.compile(r"\[\[(.*?)\]\]")
_MOST_NAMES = 8


class Adviser:
    """Each `_tell_NAME` gives the text for `{NAME}`, which is empty where the log says too little."""

    def __init__(self, matrix: Matrix, facts: Facts, shared: Mapping[str, Text], environment: str = "ENV") -> None:
        self._repair = command_line(["envsmith", "repair", environment])
        self._matrix = matrix
        self._facts = facts
        self._shared = shared
        self._title, self._flag = matrix.framework.title, f"--{matrix.name}"
        self._is_default = matrix.name == DEFAULT_FRAMEWORK

    def fill(self, text: Text, signature: Signature, slots: Mapping[str, Sequence[str]]) -> str:
        """A part in double brackets is left out unless all its fields have a value."""

        def value(name: str) -> str:
            if name in self._shared:
                return self.fill(self._shared[name], signature, slots)
            if tell := getattr(self, f"_tell_{name}", None):
                return str(tell(signature, slots))
            return ", ".join(slots.get(name, ())[:_MOST_NAMES])

        template = worded(text, self._matrix.name)
        template = _OPTIONAL.sub(lambda part: part[1] if all(map(value, FIELD.findall(part[1]))) else "", template)
        return " ".join(FIELD.sub(lambda field: value(field[1]), template).split())

    @cached_property
    def _suspects(self) -> list[Candidate]:
        return suspects(self._matrix, self._facts)

    @cached_property
    def _fitting(self) -> list[Candidate]:
        """The builds that run on the log's card, conda-forge's included."""
        found = newest_per_cell(
            candidates(self._matrix, "win-64" if self._facts.platform == "win-64" else "linux-64", "cuda")
        )
        return [build for build in found if runs_on(build, self._facts.card)]

    def _naming(self, series: str | None) -> str:
        """The flag for a release. With none, only the default framework goes without saying."""
        return f" {self._flag} {series or 'latest'}" if series or not self._is_default else ""

    def _tell_framework(self, *_: object) -> str:
        return self._title

    def _tell_repair_to(self, *_: object) -> str:
        return f"`{self._repair} {self._flag} VERSION`"

    def _tell_repair(self, *_: object) -> str:
        return f"`{self._repair}{self._naming(self._facts.series)}`"

    def _tell_repair_newest(self, *_: object) -> str:
        return f"`{self._repair}{self._naming('latest')}`"

    def _tell_repair_gpu(self, signature: Signature, _: object) -> str:
        """Keep the user's release, unless it may be the card or the driver that rules it out."""
        fits = signature.stage not in ("driver", "card") and any(self._facts.series == b.series for b in self._fitting)
        return f"`{self._repair}{self._naming(self._facts.series if fits else None)} --gpu`"

    def _tell_create(self, *_: object) -> str:
        """Keep the user's release where it fits. Otherwise `create` picks, on the machine itself."""
        if self._facts.platform in ("osx-arm64", "osx-64"):
            return f"`envsmith create{self._naming(None)}`"
        fitting = {build.series for build in self._fitting}
        kept = next((build.series for build in self._suspects if build.series in fitting), None)
        return f"`envsmith create --gpu{self._naming(kept)}`"

    def _tell_create_cpu(self, *_: object) -> str:
        series = self._facts.series or next((build.series for build in self._suspects), None)
        return f"`envsmith create --cpu{self._naming(series)}`"

    def _tell_driver(self, *_: object) -> str:
        platform = self._facts.platform
        if platform not in (None, "linux-64"):
            return driver_advice(Host(platform or "linux-64"))
        # A log from WSL often looks like any other Linux log.
        linux, wsl = driver_advice(Host("linux-64")), driver_advice(Host("wsl"))
        return f"{'Under WSL' if platform else 'On Windows or WSL'}: {wsl} On any other Linux: {linux}"

    def _tell_floor(self, *_: object) -> str:
        cards = [self._facts.card] if self._facts.card else []

        def floor(build: Candidate) -> tuple[str, str]:
            return driver_floor(self._matrix.gpus, replace(build, platform=self._facts.platform or "linux-64"), cards)

        # The others have builds for several CUDAs, and a log seldom shows which it was.
        if not (builds := self._suspects or self._fitting[:1]) or not self._is_default:
            return ""
        version, reason = min(map(floor, builds), key=lambda each: version_numbers(each[0]))
        text = f"{self._title} {self._span(builds)} needs driver {version} or later, for {reason}."
        driver = self._facts.driver
        if driver and not driver_reaches(driver, version):
            text += f" The log shows {driver}."
            if older := next((build for build in self._fitting if driver_reaches(driver, floor(build)[0])), None):
                text += f" To keep that driver, run `envsmith create --gpu {self._flag} {older.series}`."
        return text

    def _tell_opened_by(self, _: Signature, slots: Mapping[str, Sequence[str]]) -> str:
        libraries = slots.get("library", ())
        if not (builds := opening(cuda_builds(self._matrix, self._facts.platform), libraries)):
            return ""
        builds = [build for build in builds if build in self._suspects] or builds
        cudas = dict.fromkeys(build.stack.cuda for build in reversed(builds) if build.stack)
        cudnns = dict.fromkeys(build.stack.cudnn.split(".")[0] for build in reversed(builds) if build.stack)
        names = "that name" if len(libraries) == 1 else "those names"
        return (
            f"{self._title} {self._span(builds)} opens {names}, and runs "
            f"with CUDA {' or '.join(cudas)} and cuDNN {' or '.join(cudnns)}."
        )

    def _tell_card(self, *_: object) -> str:
        return self._facts.card.name if self._facts.card else ""

    def _tell_card_fit(self, *_: object) -> str:
        card = self._facts.card
        if not self._is_default:
            return self._refit()
        if not (card and card.architecture):
            return "`envsmith plan --gpu` names the release that has kernels for this machine's card."
        described = f"the {card.name} ({generation(self._matrix.gpus, card.architecture).name})"
        if self._fitting:
            wheels = [build for build in self._fitting if build.build.provider == "wheel"]
            # Old code is likeliest to run on the release nearest to its own.
            too_new = self._suspects and card.architecture > card_range(self._suspects[0])[1]
            best = (wheels[-1] if too_new else wheels[0]) if wheels else self._fitting[0]
            which = self._span(wheels) if wheels else best.label
            return f"{self._title} {which} runs on {described}: `envsmith create --gpu {self._flag} {best.series}`."
        if self._facts.platform == "win-64" and any(
            runs_on(build, card) for build in candidates(self._matrix, "wsl", "cuda")
        ):
            return f"No release for native Windows runs on {described}. Under WSL 2, run `envsmith create --gpu`."
        return f"No release that envsmith builds runs on {described}. Use the CPU: {self._tell_create_cpu()}."

    def _refit(self) -> str:
        card, command = self._facts.card, f"{self._repair}{self._naming('latest')} --gpu"
        if not (card and card.architecture):
            return f"`{command}` installs the newest build that has kernels for this machine's card."
        described = f"the {card.name} ({generation(self._matrix.gpus, card.architecture).name})"
        if not self._fitting:
            return f"No release that envsmith builds runs on {described}. Use the CPU: {self._tell_create_cpu()}."
        usual = [build for build in self._fitting if build.build.provider == "wheel"] or self._fitting
        return f"{self._title} {self._span(usual)} runs on {described}. `{command}` installs the newest that fits."

    def _tell_pin(self, signature: Signature, _: object) -> str:
        """The matrix's bound for the log's release, if it has one, and otherwise the signature's own."""
        name, series = Requirement(signature.pin).name, self._facts.series
        bounds = (
            row.requirement
            for row in self._matrix.framework.bounds
            if series
            and not row.platforms
            and row.range().contains(series)
            and Requirement(row.requirement).name == name
        )
        return self._pip(next(bounds, signature.pin))

    def _tell_companion(self, signature: Signature, _: object) -> str:
        companion, series = self._matrix.framework.companions.get(signature.pin), self._facts.series
        if not (companion and series):
            return ""
        if series in companion.versions:
            return self._pip(signature.pin + companion.versions[series])
        same = companion.same_series and SpecifierSet(companion.same_series).contains(series)
        return self._pip(f"{signature.pin}=={series}.*") if same else ""

    def _tell_pythons(self, *_: object) -> str:
        if not (builds := newest_per_cell(candidates(self._matrix, self._facts.platform or "linux-64", "cpu"))):
            return ""
        build = next((build for build in builds if build.series == self._facts.series), builds[0])
        text = f"{self._title} {build.series} has builds for Python {build.pythons[0]} to {build.pythons[-1]}."
        if (python := self._facts.python) and python not in build.pythons:
            others = [other for other in builds if python in other.pythons]
            text += f" The log shows Python {python}, for which there is {self._span(others) or 'no release'}."
        named = self._naming(build.series if build.series == self._facts.series else None)
        return f"{text} `envsmith create{named}` brings a Python that fits."

    def _tell_rocm_targets(self, *_: object) -> str:
        return ", ".join(self._matrix.gpus.rocm_targets)

    def _pip(self, requirement: str) -> str:
        # Double quotes mean the same in every shell, so the log need not show which one is in use.
        return f"`{command_line(['python', '-m', 'pip', 'install', requirement], windows=True)}`"

    @staticmethod
    def _span(builds: Sequence[Candidate]) -> str:
        ordered = sorted({build.series for build in builds}, key=version_numbers)
        return " to ".join(dict.fromkeys(ordered[:1] + ordered[-1:]))
