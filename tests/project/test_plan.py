"""What `plan` concludes from a folder, a script or a notebook."""

import os
from datetime import date, datetime

import pytest
from projects import Planned, commit, notebook, project

from envsmith import api
from envsmith.model.errors import NoFitError, UsageError
from envsmith.project import files

TF1 = "import tensorflow as tf\n\ncell = tf.contrib.rnn.LSTMCell(4)\n"


def test_the_code_narrows_an_open_range(tmp_path, cli):
    project(tmp_path, {"requirements.txt": "tensorflow >= 1.11", "model.py": TF1})
    plan = cli("plan", "-f", tmp_path, "--platform", "linux-64", "--json", status=0).json
    assert (plan["frameworks"][0]["version"], plan["python"]) == ("1.15.5", "3.7")
    assert {"fact": "TensorFlow below 2.0", "source": f"{tmp_path / 'model.py'}:3 uses tensorflow.contrib"} in plan[
        "clues"
    ]
    assert "TensorFlow below 2.0: " in cli("plan", "-f", tmp_path, "--platform", "linux-64").out


def test_the_code_wins_over_a_range_and_says_so(tmp_path):
    planned = Planned(project(tmp_path, {"requirements.txt": "tensorflow>=2", "model.py": TF1}))
    assert planned.series == {"tensorflow": "1.15"}
    assert "Not followed, since the code needs another: requirements.txt asks for tensorflow>=2" in planned.clues


@pytest.mark.parametrize(("line", "releases"), [("tensorflow==2.10.1", {}), ("tensorflow", {"tensorflow": "2.10.1"})])
def test_a_pin_or_a_flag_wins_over_the_code(tmp_path, line, releases):
    planned = Planned(project(tmp_path, {"requirements.txt": line, "model.py": TF1}), releases=releases)
    assert planned.series == {"tensorflow": "2.10"}
    lost = (
        "Not followed, since 2.10.1 is asked for: model.py:3 uses tensorflow.contrib, which needs TensorFlow below 2.0"
    )
    assert lost in planned.clues


@pytest.mark.parametrize(
    ("code", "day", "series"),
    [
        ("from torch.cuda.amp import autocast", "2025-02-11", "1.6"),
        ("from torch.cuda.amp import autocast", "2020-03-13", "1.4"),  # nothing shows which of the two is out of date
        ("import torch", "2021-02-11", "1.4"),
    ],
)
def test_a_pin_gives_way_only_to_code_that_is_newer_and_needs_a_later_release(tmp_path, code, day, series):
    project(tmp_path, {"requirements.txt": "torch==1.4.0\ntorchvision==0.5.0"}, day="2020-03-13")
    planned = Planned(project(tmp_path, {"train.py": code}, day=day))
    assert planned.series == {"torch": series}
    assert any("newer than the pin" in clue for clue in planned.clues) == (series != "1.4")
    assert Planned(tmp_path, releases={"torch": "1.4.0"}).series == {"torch": "1.4"}


@pytest.mark.parametrize(
    ("day", "lines", "ranges"),
    [("2024-06-24", "torch", {"setuptools": "<82.0"}), (None, "torch", {}), ("2024-06-24", "setuptools>=83", {})],
)
def test_old_wheels_get_a_setuptools_that_has_pkg_resources(tmp_path, day, lines, ranges):
    planned = Planned(project(tmp_path, {"requirements.txt": lines, "a.py": "import torch"}, day=day))
    assert planned.plan.request.inferred.ranges == ranges


@pytest.mark.parametrize(
    ("days", "is_dated"),
    [
        (["2021-02-11"] * 3, True),
        (["2021-02-11", "2021-02-11", "2026-01-01"], True),  # the user has changed one file
        (["2021-02-11", "2021-02-12", "2021-02-13"], False),
        (["1980-01-01"] * 3, False),
    ],
)
def test_a_download_without_history_has_the_day_of_its_files(tmp_path, days, is_dated):
    project(tmp_path, dict.fromkeys(("a.py", "b.py", "c.py"), "import torch"))
    for file, day in zip(sorted(tmp_path.glob("*.py")), days, strict=True):
        os.utime(file, (datetime.fromisoformat(f"{day}T12:00+00:00").timestamp(),) * 2)
    planned = Planned(tmp_path)
    assert planned.plan.request.inferred.day == (date(2021, 2, 11) if is_dated else None)
    assert (planned.series == {"torch": "1.7"}) == is_dated


def test_a_package_gets_what_many_of_its_examples_import(tmp_path):
    examples = {f"examples/run_{number}.py": "import pandas, ours, jax, stranger" for number in range(5)}
    examples["examples/video.py"] = "import cv2, numpy\nnumpy.float"
    setup = 'from setuptools import setup\nsetup(name="ours", install_requires=["torch"])'
    planned = Planned(project(tmp_path, {"setup.py": setup, "ours/__init__.py": "import torch", **examples}))
    assert (planned.packages, list(planned.series)) == ({"pandas"}, ["torch"])
    assert not planned.plan.request.inferred.ranges


@pytest.mark.parametrize(("listed", "has_tensorflow"), [({}, True), ({"requirements.txt": "torch"}, False)])
def test_a_second_framework_behind_a_lazy_import_is_added_if_no_file_lists_packages(tmp_path, listed, has_tensorflow):
    code = {f"{name}.py": "import torch" for name in "abcd"} | {"board.py": "import tensorflow"}
    planned = Planned(project(tmp_path, code | listed | {"train.py": "def start():\n    import board"}))
    assert ("tensorflow" in planned.packages, list(planned.series)) == (has_tensorflow, ["torch"])


@pytest.mark.parametrize(("name", "is_read"), [("net300_training", True), ("train", True), ("pretrained_demo", False)])
def test_a_training_notebook_counts_as_code(tmp_path, name, is_read):
    code = {"a.py": "import torch", "b.py": "import torch", f"{name}.ipynb": notebook("import matplotlib")}
    assert ("matplotlib" in Planned(project(tmp_path, code)).packages) == is_read


@pytest.mark.parametrize(("main", "series"), [("import torch", "1.4"), ("import torch, export", "1.7")])
def test_a_later_script_moves_a_pin_only_if_other_code_needs_it(tmp_path, main, series):
    project(tmp_path, {"requirements.txt": "torch==1.4.0", "train.py": main}, day="2020-03-13")
    planned = Planned(project(tmp_path, {"export.py": "import torch\ntorch.nn.SiLU"}, day="2024-06-01"))
    assert planned.series == {"torch": series}


@pytest.mark.parametrize("module", ["transformers", "torchdyn", "torch"])
def test_an_example_brings_no_framework(tmp_path, module):
    setup = 'from setuptools import setup\nsetup(name="ours", install_requires=["six"])'
    planned = Planned(project(tmp_path, {"setup.py": setup, "ours.py": "", "examples/a.py": f"import {module}"}))
    assert (planned.packages, planned.series) == ({"six"}, {})


def test_most_files_win_over_a_dead_script(tmp_path):
    new = "import tensorflow as tf\ntf.data.AUTOTUNE"
    planned = Planned(project(tmp_path, {"a_old.py": TF1, "b.py": new, "c.py": new}))
    assert planned.plan.candidate.version.startswith("2.")
    assert any(
        clue.startswith("Not followed, since b.py:2 uses tensorflow.data.AUTOTUNE: a_old") for clue in planned.clues
    )


def test_a_gpu_never_overrules_the_code(tmp_path):
    project(tmp_path, {"model.py": "import tensorflow as tf\ntf.estimator.Estimator\ntf.data.AUTOTUNE"})
    with pytest.raises(NoFitError, match=r"TensorFlow below 2\.16: .*model\.py:2 uses tensorflow\.estimator"):
        Planned(tmp_path, "RTX 5090", gpu=True)


def test_a_library_range_moves_the_framework(tmp_path):
    planned = Planned(project(tmp_path, {"a.py": "import numpy, tensorflow\nnumpy.float"}))
    assert planned.plan.request.inferred.ranges == {"numpy": "<1.24"}
    assert (planned.series, planned.plan.python) == ({"tensorflow": "2.17"}, "3.11")  # the last to allow NumPy 1.23


@pytest.mark.parametrize("guard", ["np.float = float", "hasattr(np, 'float')"])
def test_a_name_that_the_code_patches_or_tests_is_no_demand(tmp_path, guard):
    planned = Planned(project(tmp_path, {"a.py": f"import numpy as np\n{guard}", "b.py": "import numpy\nnumpy.float"}))
    assert planned.plan.request.inferred.ranges == {}


def test_the_standard_library_gives_the_python(tmp_path):
    assert Planned(project(tmp_path, {"a.py": "import torch\nfrom collections import Iterable"})).plan.python == "3.9"


def test_the_date_is_a_preference(tmp_path):
    project(tmp_path, {"train.py": "import torch"}, day="2021-04-01")
    commit(project(tmp_path, {"README.md": "A late edit"}), "2024-01-01")
    planned = Planned(tmp_path)
    assert (planned.series, planned.plan.python) == ({"torch": "1.8"}, "3.8")
    assert "PyTorch 1.8 is the nearest that fits: the code was last changed on 2021-04-01" in planned.clues
    assert planned.plan.request.inferred.day == date(2021, 4, 24)  # a month after 1.8.1
    assert planned.plan.request.releases == {"torch": ""}
    newer_card = Planned(tmp_path, "RTX 5090")
    assert (newer_card.series, newer_card.plan.candidate.backend) == ({"torch": "2.7"}, "cuda")
    assert Planned(tmp_path, releases={"torch": "2.5"}).series == {"torch": "2.5"}


@pytest.mark.parametrize(
    ("name", "text", "series"),
    [
        ("Dockerfile", "ARG V=2.1.0\nFROM pytorch/pytorch:${V}-cuda12.1-cudnn8-runtime", "2.1"),
        ("README.md", "```\nconda install pytorch=1.12 cudatoolkit=11.3 -c pytorch\n```", "1.12"),
        ("README.md", "Tested with Python 3.8 and PyTorch 1.10.", "1.10"),
        ("README.md", "- PyTorch 1.10 or later", None),
        ("README.md", "It is faster since PyTorch 2.0 came out.", None),
    ],
)
def test_a_stated_release_is_preferred(tmp_path, name, text, series):
    newest = Planned(project(tmp_path, {"a.py": "import torch"})).series["torch"]
    assert Planned(project(tmp_path, {name: text})).series == {"torch": series or newest}


def test_imports_fill_the_gaps(tmp_path):
    code = """
        import os, torch, yaml, cv2, sklearn.metrics, datasets, helpers, mystery
        from . import sibling
        try:
            import wandb
        except ImportError:
            pass
        def plot():
            import seaborn
    """
    sources = {"train.py": code, "datasets/__init__.py": "", "lib/helpers.py": "", "tests/test_a.py": "import pytest"}
    planned = Planned(project(tmp_path, {"requirements.txt": "opencv-contrib-python", **sources}))
    assert planned.packages == {"opencv-contrib-python", "pyyaml", "scikit-learn"}
    assert list(planned.series) == ["torch"]
    assert "pyyaml: train.py:2 imports yaml" in planned.clues
    assert "does not know their packages: mystery (train.py:2)." in planned.notes


def test_a_module_in_a_package_does_not_hide_a_library(tmp_path):
    sources = {"losses/__init__.py": "", "losses/lpips.py": "", "losses/all.py": "import torch, lpips"}
    assert Planned(project(tmp_path, sources)).packages == {"lpips"}


@pytest.mark.parametrize(("use", "name"), [("imread", "opencv-python-headless"), ("imshow", "opencv-python")])
def test_opencv_has_windows_only_if_the_code_opens_one(tmp_path, use, name):
    assert Planned(project(tmp_path, {"a.py": f"import cv2\ncv2.{use}()"})).packages == {name}


def test_a_readme_is_trusted_only_for_known_packages(tmp_path):
    readme = "Run `pip install einops==0.6.1 stranger git+https://a.example/x` first"
    planned = Planned(
        project(tmp_path, {"README.md": readme, "Dockerfile": "FROM a\nRUN pip install pyspng", "a.py": ""})
    )
    assert planned.packages == {"einops==0.6.1", "pyspng"}
    assert not planned.plan.request.index_options
    assert "stranger (README.md:1), git+https://a.example/x (README.md:1)" in planned.notes


def test_a_side_script_brings_no_second_framework(tmp_path):
    project(tmp_path, {f"m{number}.py": "import torch" for number in range(5)} | {"convert.py": "import tensorflow"})
    planned = Planned(tmp_path)
    assert (list(planned.series), planned.packages) == (["torch"], set())
    assert "Few files use TensorFlow, such as convert.py:1. So it is left out" in planned.notes
    needed = Planned(project(tmp_path, {"main.py": "import convert"}))
    assert (list(needed.series), needed.packages) == (["torch"], {"tensorflow"})


def test_a_program_comes_from_conda(tmp_path):
    project(tmp_path, {"a.py": "import torch, subprocess\nsubprocess.run(['ffprobe', 'a.mp4'])"})
    assert [(line.manager, line.name) for line in Planned(tmp_path).plan.request.packages] == [("conda", "ffmpeg")]
    in_venv = Planned(tmp_path, venv=True)
    assert not in_venv.packages and "a.py:2 needs the program ffmpeg" in in_venv.notes


@pytest.mark.parametrize(("card", "chosen"), [(None, "requirements.txt"), ("RTX 3090", "requirements-gpu.txt")])
def test_the_dependency_file_fits_the_machine(tmp_path, card, chosen):
    names = (
        "requirements.txt",
        "requirements-gpu.txt",
        "requirements-dev.txt",
        "requirements_win.txt",
        "docs/requirements.txt",
    )
    project(tmp_path, dict.fromkeys(names, "torch") | {"conda-cpu.yml": "dependencies: [pytorch]"})
    assert Planned(tmp_path, card).clues[0].startswith(f"Packages: {chosen}, and not ")


def test_a_file_that_names_the_framework_comes_first(tmp_path):
    project(tmp_path, {"requirements.txt": "tqdm", "environment.yml": "dependencies: [pytorch=1.12]"})
    assert Planned(tmp_path).series == {"torch": "1.12"}


def test_a_requirements_file_is_mended(tmp_path):
    lines = (
        "python==3.8\npytorch==1.12.1\nsklearn==0.0\nenum34\nnumpy=1.21\npywin32\npkg-resources==0.0.0\nsee the wiki"
    )
    planned = Planned(project(tmp_path, {"requirements.txt": lines}))
    assert (planned.series, planned.plan.python) == ({"torch": "1.12"}, "3.8")
    assert planned.packages == {"scikit-learn", "numpy==1.21.*", 'pywin32 ; sys_platform == "win32"'}
    assert all(f"requirements.txt:{number}: " in planned.notes for number in range(1, 9))


def test_a_script_brings_its_own_modules_and_metadata(tmp_path):
    script = (
        '# /// script\n# requires-python = "==3.11.*"\n# dependencies = [\n#   "rich<14",\n# ]\n# ///\nimport net.a'
    )
    sources = {"run.py": script, "net/a.py": "from .b import c", "net/b.py": "import jax", "other.py": "import torch"}
    planned = Planned(project(tmp_path, sources) / "run.py")
    assert (list(planned.series), planned.plan.python, planned.packages) == (["jax"], "3.11", {"rich<14"})
    assert planned.plan.request.packages[0].origin.endswith("run.py:4")


def test_a_notebook(tmp_path):
    cells = [
        "!pip install -q \\\n einops==0.6.1\n%matplotlib inline",
        "%%bash\nif x; then y; fi",
        "if 1:\n  !ls\n" + TF1,
    ]
    planned = Planned(project(tmp_path, {"a.ipynb": notebook(*cells, python="3.6.9")}) / "a.ipynb")
    assert (planned.series, planned.plan.python, planned.packages) == ({"tensorflow": "1.15"}, "3.6", {"einops==0.6.1"})
    assert "TensorFlow below 2.0: a.ipynb, cell 3 uses tensorflow.contrib" in planned.clues
    assert "parse" not in planned.notes


def test_reading_runs_nothing(tmp_path):
    trap = f"open({str(tmp_path / 'ran')!r}, 'w')\n"
    setup = f"{trap}from setuptools import setup\nsetup(install_requires=['torch'])"
    assert list(Planned(project(tmp_path, {"setup.py": setup, "a.py": trap})).series) == ["torch"]
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("", b"", "has no Python code and no dependency file"),
        ("a.ipynb", b"{", "is not a notebook"),
        ("a.ipynb", b'{"metadata": {"language_info": {"name": "R"}}}', "is a notebook for R"),
        ("a.py", b"# /// script\n# dependencies = []", "a.py:1: this block has no end"),
        ("a.py", b"#" * (2**20 + 1), "is larger than 1 MB"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else None,
)
def test_what_is_no_project_is_refused(tmp_path, name, content, message):
    with pytest.raises(UsageError, match=message):
        Planned(project(tmp_path, {name or "data.csv": content}) / name)


def test_what_cannot_be_read_is_skipped_with_a_note(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "DATA_ENTRIES", 20)
    folder = project(
        tmp_path / "paper",
        {
            "train.py": "import torch",
            "old.py": "import yaml\nprint 'x'",
            "broken.py": "import tqdm\ndef (",
            "binary.py": bytes(range(256)),
            "environment.yml": "dependencies: [",
            "env/pyvenv.cfg": "",
            "env/lib/a.py": "import jax",
            **{f"data/{number}.png": "" for number in range(20)},
        },
    )
    project(tmp_path, {"outside/secret.py": "import pandas"})
    if os.name != "nt":
        os.mkfifo(folder / "pipe.py")
        for name, target in {
            "loop": ".",
            "self.py": "self.py",
            "out": "../outside",
            "out.py": "../outside/secret.py",
        }.items():
            (folder / name).symlink_to(target)
    planned = Planned(folder)
    assert (list(planned.series), planned.packages) == (["torch"], {"pyyaml", "tqdm"})
    for note in ("old.py:2: this is Python 2", "(and 1 more): this does not parse", "data is skipped as data"):
        assert note in planned.notes
    assert "So environment.yml is not used" in planned.notes


def test_the_number_of_files_is_limited(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "MAX_SOURCES", 2)
    planned = Planned(project(tmp_path, {"a.py": "import torch", "b.py": "", "deep/c.py": "import tqdm"}))
    assert not planned.packages and "Only the first 2 files of code" in planned.notes


def test_a_bare_plan_points_to_the_folder(tmp_path, cli, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "-f ." not in cli("plan").err
    project(tmp_path, {"train.py": "import torch"})
    assert "`envsmith plan -f .` chooses what its code needs" in cli("plan").err
    assert "-f ." not in cli("plan", "--jax", "latest").err


@pytest.mark.lengthy
def test_a_git_url_is_cloned_and_overwrites_nothing(tmp_path, cli, monkeypatch):
    origin = project(tmp_path / "origin" / "paper", {"a.py": "import jax"}, day="2025-01-01")
    commit(project(origin, {"a.py": "import torch"}), "2025-02-01")
    monkeypatch.chdir(tmp_path)
    assert cli("plan", "-f", origin.as_uri(), "--json").json["frameworks"][0]["name"] == "torch"
    assert not (tmp_path / "paper").exists()
    for _ in range(2):
        assert "The repository is in paper" in cli("lock", "--check", "-f", origin.as_uri(), status=1).err
    assert "paper exists already" in cli("lock", "-f", (tmp_path / "other" / "paper").as_uri(), status=2).err
    assert (tmp_path / "paper" / "a.py").read_text() == "import torch"
    cli("lock", "-f", (tmp_path / "other" / "absent").as_uri(), status=1)
    assert not (tmp_path / "absent").exists()
    older = api.clone_project(f"git+{origin.as_uri()}@HEAD~1", tmp_path / "older")
    assert (older / "a.py").read_text() == "import jax"


@pytest.mark.parametrize(
    ("lines", "series", "python"),
    [
        ("torch==0.4.1", {"torch": "1.0"}, "3.7"),
        ("tensorflow-gpu==1.2.0", {"tensorflow": "1.4"}, "3.6"),
        ("jax==0.2.12\njaxlib==0.1.65", {"jax": "0.3"}, "3.7"),
        ("python==3.5\ntensorflow==1.10.0", {"tensorflow": "1.10"}, "3.6"),
    ],
)
def test_a_pin_from_before_the_matrix_moves_to_its_oldest_release(tmp_path, lines, series, python):
    planned = Planned(project(tmp_path, {"requirements.txt": lines, "a.py": ""}))
    assert (planned.series, planned.plan.python) == (series, python)
    assert "is older than envsmith can install" in planned.notes


def test_python_2_code_is_not_moved_to_python_3(tmp_path):
    with pytest.raises(UsageError, match=r"cannot make an environment with Python 2\.7"):
        Planned(project(tmp_path, {"requirements.txt": "python==2.7\ntorch", "a.py": "print 'a'"}))


def test_only_the_pins_that_the_framework_rules_out_are_freed(tmp_path):
    lines = "six==1.15.0\nnumpy==1.15.4\nscipy==1.1.0\ntensorflow==1.15.4\nkeras==2.4.3"
    planned = Planned(project(tmp_path, {"requirements.txt": lines, "a.py": ""}))
    assert [line.spec for line in planned.plan.request.packages] == ["six==1.15.0", "numpy", "scipy==1.1.0", "keras"]
    assert "Not followed, since TensorFlow 1.15.4 needs another: requirements.txt:2 has numpy==1.15.4" in planned.clues


@pytest.mark.parametrize(
    ("day", "release", "wheels"), [("2023-10-10", "0.4.18", "2023"), ("2024-05-21", "0.4.28", "2024")]
)
def test_jax_is_of_the_projects_day(tmp_path, day, release, wheels):
    plan = Planned(project(tmp_path, {"a.py": "import jax"}, day=day)).plan
    assert (plan.candidate.version, str(plan.request.inferred.day.year)) == (release, wheels)


def test_a_library_for_keras_2_rules_out_keras_3(tmp_path):
    planned = Planned(project(tmp_path, {"a.py": "import tensorflow, keras_applications"}))
    assert planned.series == {"tensorflow": "2.15"}


def test_a_module_that_only_touches_jax_gets_it_with_its_binaries_on_the_cpu(tmp_path):
    scripts = {f"train{number}.py": "import torch, loader" for number in range(5)}
    plan = Planned(project(tmp_path, scripts | {"loader.py": "import jax"}), card="RTX 3090").plan
    assert plan.backends == {"torch": "cuda", "jax": "cpu"}


def test_what_a_readme_installs_and_the_code_imports_is_installed(tmp_path):
    readme = "pip install git+https://a.example/lab/CLIP.git meshes==1.0\npip install -i https://a.example private"
    files = {"README.md": readme, "requirements.txt": "torch", "a.py": "import clip, meshes, private"}
    planned = Planned(project(tmp_path, files))
    assert {line.text for line in planned.plan.request.packages} == {
        "git+https://a.example/lab/CLIP.git",
        "meshes==1.0",
    }
    assert "private (a.py:1)" in planned.notes


def test_gpu_moves_a_pin_to_the_nearest_release_for_the_card(tmp_path):
    project(tmp_path, {"requirements.txt": "torch==1.7.1\ntorchvision==0.8.2", "a.py": "import torch"})
    assert Planned(tmp_path, "RTX 5090").plan.backends == {"torch": "cpu"}
    planned = Planned(tmp_path, "RTX 5090", gpu=True)
    assert (planned.series, planned.plan.backends) == ({"torch": "2.7"}, {"torch": "cuda"})
    assert any("is the nearest for the GPU: requirements.txt asks for torch==1.7.1" in clue for clue in planned.clues)
    with pytest.raises(NoFitError):
        Planned(tmp_path, "RTX 5090", gpu=True, releases={"torch": "1.7.1"})


@pytest.mark.parametrize("code", [{}, {"a.py": "import torch._six"}])
def test_gpu_moves_no_pin_unless_code_is_known_to_fit(tmp_path, code):
    with pytest.raises(NoFitError):
        Planned(project(tmp_path, {"requirements.txt": "torch==1.7.1", **code}), "RTX 5090", gpu=True)


def test_a_pin_with_no_build_for_the_platform_moves(tmp_path):
    project(tmp_path, {"requirements.txt": "tensorflow==2.3.0", "a.py": "import tensorflow"})
    assert api.plan(api.Options(file=tmp_path, platform="osx-arm64")).candidate.series == "2.5"
    with pytest.raises(NoFitError):
        api.plan(api.Options(file=project(tmp_path, {"a.py": TF1}), platform="osx-arm64"))


def test_keras_on_another_backend_gets_no_tensorflow(tmp_path):
    planned = Planned(project(tmp_path, {"a.py": "import os\nos.environ['KERAS_BACKEND'] = 'jax'\nimport keras"}))
    assert (list(planned.series), planned.plan.request.variables) == (["jax"], {"KERAS_BACKEND": "jax"})


def test_gpu_moves_a_pin_back_on_windows(tmp_path):
    project(tmp_path, {"requirements.txt": "tensorflow==2.12.0", "a.py": "import tensorflow"})
    plan = api.plan(api.Options(file=tmp_path, platform="win-64", cards=("RTX 3060",), gpu=True))
    assert (plan.candidate.series, plan.candidate.backend) == ("2.10", "cuda")


def test_the_date_keeps_an_old_keras_on_tensorflow_1(tmp_path):
    project(tmp_path, {"requirements.txt": "keras==2.2.4\ntensorflow", "a.py": "import keras"}, day="2020-06-01")
    assert Planned(tmp_path).series == {"tensorflow": "1.15"}


def test_python_2_that_parses_is_told_by_its_imports(tmp_path):
    guarded = "try:\n  import Queue\nexcept ImportError:\n  pass"
    planned = Planned(project(tmp_path, {"a.py": guarded, "b.py": "import cPickle"}))
    assert "b.py:1: only Python 2 has cPickle" in planned.notes


def test_a_folder_of_one_script_has_its_inline_metadata(tmp_path):
    script = '# /// script\n# dependencies = ["jax==0.4.30"]\n# ///\nimport jax'
    assert Planned(project(tmp_path, {"run.py": script})).plan.candidate.version == "0.4.30"


def test_a_name_that_keras_lacks_for_some_releases_rules_out_their_tensorflow(tmp_path):
    files = {"a.py": "import keras\nkeras.optimizers.RMSprop"}
    assert Planned(project(tmp_path, files, day="2021-06-06")).series == {"tensorflow": "2.4"}


def test_keras_is_of_the_codes_day_where_tensorflow_is_later(tmp_path):
    inferred = Planned(project(tmp_path, {"a.py": "import keras"}, day="2017-11-20")).plan.request.inferred
    assert (inferred.day.year, inferred.days) == (2021, {"keras": date(2017, 11, 20)})


def test_a_notebook_that_trains_counts_as_code(tmp_path):
    code = {f"net/part{number}.py": "import torch" for number in range(3)}
    notebooks = {"train.ipynb": notebook("import yaml"), "plots.ipynb": notebook("import seaborn")}
    assert Planned(project(tmp_path, code | notebooks)).packages == {"pyyaml"}


def test_of_an_import_and_its_fallback_one_must_exist(tmp_path):
    code = "import tensorflow\ntry: from keras.src.saving import a\nexcept: from tensorflow.keras.saving import a"
    planned = Planned(project(tmp_path, {"a.py": code, "README.md": "Tested with TensorFlow 2.9"}))
    assert planned.series == {"tensorflow": "2.12"}
