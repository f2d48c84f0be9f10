"""Environments and files of any size, whose packages need each other as real ones do."""

import random

from trees import Tree, write

HOST = "https://packages.example.org"


def crowd(count, generation=0):
    """The name, version and needs of each package. A few are needed by many, and one need in 25 is not there."""
    chance = random.Random(0)
    for number in range(count):
        needs = {f"pkg-{int(number * chance.random() ** 3)}" for _ in range(min(number, 4))}
        absent = [f"absent-{number}"] if number % 6 == 5 else []
        yield f"pkg-{number}", f"1.{number}.{generation if number % 3 else 0}", [*sorted(needs), *absent]


def environment(path, count, generation=0, by_conda=0.0):
    """`by_conda` is the share that conda installed. pip has written over one in ten of those."""
    tree = Tree(path).tensorflow("2.15.1", "pkg-0>=1", name="tensorflow-cpu", cuda=False)
    for number, (name, version, needs) in enumerate(crowd(count, generation)):
        module = name.replace("-", "_")
        if number < count * by_conda:
            depends = ["python >=3.10", *(f"{need} >=1.0,<2.0a0" for need in needs)]
            tree.conda(name, version, distribution=module, depends=depends)
        if number >= count * by_conda or number % 10 == 9:
            requires = [*(f"{need}>=1.0,<2" for need in needs), "pytest; extra == 'test'", "a; python_version < '3'"]
            tree.pip(name, f"{version}.post1", *requires, files={f"{module}/{part}.py": name for part in "abc"})
    return path


def _file(head, *rows):
    """Each row's form is used for all the packages in turn."""

    def build(path, count, generation=0):
        packages = [("tensorflow", "2.15.1", ()), *crowd(count, generation)]
        lines = (
            row.format(name=name, file=name.replace("-", "_"), version=version)
            for row in rows
            for name, version, _ in packages
        )
        return write(path, "\n".join([head, *lines, "]" * head.endswith("[")]))

    return build


_CONDA_URL = HOST + "/c/linux-64/{name}-{version}-h0.conda"
KINDS = {
    "pip environment": environment,
    "conda and pip environment": lambda path, count, generation=0: environment(path, count, generation, 0.7),
    "environment.yml": _file("dependencies:", "- {name}={version}=h0"),
    "requirements.txt": _file("", "{name}=={version} ; python_version > '3'"),
    "conda list, all twice": _file("# Name Version Build", "{name} {version} h0", "{name} {version} pypi_0"),
    "pyproject.toml": _file("[project]\ndependencies = [", '"{name}=={version}",'),
    "conda-lock.yml": _file(
        "version: 1\npackage:",
        "- name: {name}\n  version: {version}\n  manager: conda\n  platform: linux-64\n  url: " + _CONDA_URL,
    ),
    "pylock.toml": _file(
        'lock-version = "1.0"\ncreated-by = "a test"',
        '[[packages]]\nname = "{name}"\n[[packages.wheels]]\nhashes.sha256 = "aa"\n'
        'url = "' + HOST + '/{file}-{version}-py3-none-any.whl"',
    ),
}
