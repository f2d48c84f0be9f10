"""Small projects on disk, and what `plan` makes of them."""

import json
import os
import subprocess
from pathlib import Path
from textwrap import dedent

from trees import write

from envsmith import api


def project(folder, files, day=None):
    """Write the files. With a day, they are also a git repository whose one commit has that date."""
    for name, text in files.items():
        write(folder / name, dedent(text) if isinstance(text, str) else text)
    if day:
        commit(folder, day)
    return folder


def commit(folder, day):
    dates = dict.fromkeys(("GIT_AUTHOR_DATE", "GIT_COMMITTER_DATE"), f"{day}T12:00:00Z")
    git = ["git", "-C", folder, "-c", "user.name=A", "-c", "user.email=a@example.org"]
    for arguments in (["init", "-q"], ["add", "."], ["commit", "-qm", "Change"]):
        subprocess.run([*git, *arguments], check=True, env=os.environ | dates, capture_output=True)


def notebook(*cells, python="3.10.4"):
    return json.dumps(
        {
            "cells": [{"cell_type": "code", "source": dedent(cell).splitlines(keepends=True)} for cell in cells],
            "metadata": {"language_info": {"name": "python", "version": python}},
        }
    ).encode()


class Planned:
    """A plan for Linux, with its notes. Paths in the text start at the folder."""

    def __init__(self, path, card=None, **options):
        notes = []
        machine = {"cards": (card,), "driver": "570"} if card else {}
        self.plan = api.plan(api.Options(file=path, platform="linux-64", **machine, **options), note=notes.append)
        prefix = os.path.join(path if Path(path).is_dir() else Path(path).parent, "")
        self.notes = "\n".join(notes).replace(prefix, "")
        self.clues = [str(clue).replace(prefix, "") for clue in self.plan.clues]
        self.packages = {line.spec for line in self.plan.request.packages}
        self.series = {candidate.framework: candidate.series for candidate in self.plan.candidates}
