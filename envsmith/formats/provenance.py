"""Works out where a list of packages was made, and whether it is all that was installed there."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import cast

from msgspec.structs import replace

from envsmith.formats.environment_yml import as_exported
from envsmith.formats.pasted import Pasted
from envsmith.model.platforms import PLATFORMS, Platform, system
from envsmith.model.requirement import PackageFile, Requirement, System

# "linux" and "osx" show the system but not the processor.
_PACKAGES = {
    "win-64": "vc|vc14_runtime|vs20.._runtime|ucrt|m2w64-.*|(py)?winpty|pywin32|wincertstore|tensorflow-intel",
    "linux": "_libgcc_mutex|lib(gcc|stdcxx)-ng|nvidia-nccl-cu..|python-apt|systemd-python|command-not-found",
    "linux-64": "ld_impl_linux-64",
    "linux-aarch64": "ld_impl_linux-aarch64|tensorflow-cpu-aws|tensorflow-aarch64",
    "osx": "appnope|libcxx|python.app|pyobjc-core|tensorflow-macos|tensorflow-metal",
    "osx-arm64": "tensorflow-deps",
}
# A build string has a hash of the platform and the compiler, which many packages share. These tell Macs apart.
_BUILDS = {
    "osx-arm64": r"h(3422bc3|93a5062|d037594|4653dfc|f0a4a13|60d57d3|ce30654)_",
    "osx-64": r"h(10d778d|500dc9f|033912b|8857fd0|0dc7051|694c41f|1de35cc)_",
}
_PREFIXES = {"win-64": r"[A-Za-z]:[\\/]", "osx-arm64": "/opt/homebrew/", "osx": "/Users/", "linux": "/(home|root)/"}
_PREFIX = re.compile(r"(?:prefix:|packages in environment(?: at|:))\s*['\"]?(.*)", re.IGNORECASE)
_DECLARED = re.compile(r"#\s*platform:\s*([\w-]+)", re.IGNORECASE)
_SUBDIR = re.compile(r"/((?:linux|osx|win)-\w+)/[^/]+$")
_WINDOWS_PROMPT = re.compile(r"(?:\([^()]*\)\s*)*(?:PS )?[A-Za-z]:\\")
# Only these builders show a platform: others, such as /home/conda, also make the packages that run anywhere.
_BUILDERS = {"win-64": r"file:///[A-Za-z]:/", "osx": r"file:///Users/runner/"}

# People do not ask for these, but they are installed beside nearly anything.
_INCIDENTAL = re.compile(
    "openssl|ca-certificates|(lib)?sqlite|tk|(lib)?zlib|libffi|xz|vc|readline|ncurses"
    "|astor|astunparse|gast|google-pasta|opt-einsum|termcolor|wrapt|certifi|idna|urllib3|markupsafe"
)
_FILTERED = re.compile(r"\|\s*(?:[ef]?grep|find(?:str)?|select-string|sls|head|tail)\b|--outdated|conda list \w", re.I)


def with_provenance(file: PackageFile, pasted: Pasted) -> PackageFile:
    complete = file.snapshot or (file.kind != "pyproject" and _is_complete(file, pasted))
    if complete and file.kind == "environment":
        file = replace(file, entries=tuple(map(as_exported, file.entries)))
    filtered = any(_FILTERED.search(prompt) for prompt in pasted.prompts)
    platform, found_system = _platform(file, pasted)
    return replace(file, snapshot=complete and not filtered, platform=platform, system=found_system)


def _is_complete(file: PackageFile, pasted: Pasted) -> bool:
    """An export or a freeze looks like a wish with every version pinned, but for what it includes."""
    if not all(
        entry.version or entry.url or entry.named_by_pip or as_exported(entry).version for entry in file.entries
    ):
        return False
    command = "export" if file.kind == "environment" else "freeze"
    builds = [entry.build for entry in file.entries if entry.manager == "conda"]
    return (
        any(entry.named_by_pip for entry in file.entries)
        or any(command in prompt.lower() for prompt in pasted.prompts)
        or (len(builds) >= 4 and all(builds))
        or sum(bool(_INCIDENTAL.fullmatch(entry.name)) for entry in file.entries) >= 4
    )


def _platform(file: PackageFile, pasted: Pasted) -> tuple[Platform | None, System | None]:
    if len(file.platforms) > 1:
        return None, None
    declared = [header[1].lower() for text in pasted.texts[:20] if (header := _DECLARED.match(text.strip()))]
    clues = Counter(file.platforms or declared or _clues(file, pasted))
    systems = {clue.partition("-")[0] for clue in clues}
    if len(systems) != 1:
        return None, None
    exact = next((clue for clue, _ in clues.most_common() if "-" in clue), None)
    found = exact or {"linux": "linux-64"}.get(systems.pop())
    if found == "linux-64" and any("directml" in entry.name for entry in file.entries):
        found = "wsl"
    if found not in PLATFORMS:
        return None, "macos" if "osx" in clues else None
    return cast(Platform, found), system(cast(Platform, found))


def _clues(file: PackageFile, pasted: Pasted) -> Iterator[str]:
    for text in pasted.texts[:20] + pasted.texts[-20:]:
        if prefix := _PREFIX.search(text):
            yield from (clue for clue, pattern in _PREFIXES.items() if re.match(pattern, prefix[1]))
    yield from ("win-64" for prompt in pasted.prompts if _WINDOWS_PROMPT.match(prompt))
    for entry in file.entries:
        if not entry.marker:
            yield from _entry_clues(entry)


def _entry_clues(entry: Requirement) -> Iterator[str]:
    if entry.manager == "conda" and entry.url and (subdir := _SUBDIR.search(entry.url)):
        yield subdir[1]
    yield from (clue for clue, pattern in _PACKAGES.items() if re.fullmatch(pattern, entry.name))
    if entry.build:
        yield from (clue for clue, pattern in _BUILDS.items() if re.search(pattern, entry.build))
    if entry.named_by_pip:
        yield from (clue for clue, pattern in _BUILDERS.items() if re.search(pattern, entry.text))
