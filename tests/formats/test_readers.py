"""What platform format means."""

import os
import textwrap
from pathlib import Path

import pytest
from packaging.markers import Marker
from packaging.requirements import Requirement

from envsmith.formats.detect import read_package_file
from envsmith.formats.specs import parse_requirement
from envsmith.model.errors import UsageError
from envsmith.model.platforms import PLATFORMS, markers

HOST = "https://packages.example.org"
ALL = set(PLATFORMS) - {"wsl"}


@pytest.fixture
def read(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def read(text, **others):
        for name, content in {"f": text, **others}.items():
            Path(name).write_text(textwrap.dedent(content).lstrip("\n"), encoding="utf-8")
        return read_package_file(Path("f"))

    return read


def specs(file):
    return [f"{entry.manager} {entry.spec}" for entry in file.entries]


def platforms_of(entry):
    return {
        platform for platform in ALL if not entry.marker or Marker(entry.marker).evaluate(markers(platform, "3.10"))
    }


def test_environment(read):
    file = read(f"""
        Name: 3.10
        channels: [conda-forge, nodefaults]
        dependencies:
          - python=3.10
          - nvidia/label/cuda-11.7.1::CUDA-nvcc >=11.3  # a comment
          -
          - pip:
              - --extra-index-url {HOST}/simple
              - TensorFlow[and_cuda]==2.19
              - "--editable=.[dev]"
        variables:
          LEVEL: 3.10
          FAST: yes
        allow-pypi-requests: false
    """)
    assert (file.kind, file.name, file.snapshot, file.platform) == ("environment", "3.10", False, None)
    assert file.channels == ("conda-forge",)
    assert file.variables == {"LEVEL": "3.10", "FAST": "yes"}
    assert file.pip_options == (f"--extra-index-url {HOST}/simple",)
    python, nvcc, tensorflow, project = file.entries
    assert (python.specifier, python.version, python.origin) == ("==3.10.*", None, "f:4")
    assert (nvcc.name, nvcc.channel, nvcc.spec) == ("cuda-nvcc", "nvidia/label/cuda-11.7.1", "cuda-nvcc >=11.3")
    assert (tensorflow.spec, tensorflow.version, tensorflow.origin) == ("tensorflow[and-cuda]==2.19", "2.19", "f:9")
    assert (project.name, project.url, project.extras, project.editable) == ("", os.getcwd(), ("dev",), True)


@pytest.mark.parametrize(
    ("item", "expected"),
    [
        ("cudnn  # [linux]", {"linux-64", "linux-aarch64"}),
        ("cudnn  # for the GPU [win64]", {"win-64"}),
        ("cudnn  # [arm64]", {"osx-arm64"}),
        ("cudnn  # [not osx and x86_64]", {"linux-64", "win-64"}),
        ("cudnn  # [optional]", ALL),
        ("sel(unix): cudnn", ALL - {"win-64"}),
        ("sel(osx): [cudnn]  # [x86_64]", {"osx-64"}),
        ("pip:  # [osx]\n  - six; platform_machine == 'arm64'", {"osx-arm64"}),
        ("pip:\n  - six  # [win]", {"win-64"}),
    ],
)
def test_selectors(read, item, expected):
    (entry,) = read(f"dependencies:\n- {item}").entries
    assert platforms_of(entry) == expected
    if entry.manager == "pip":
        assert Requirement(entry.spec).marker == Marker(entry.marker)


@pytest.mark.parametrize(
    ("text", "specifier", "version", "build"),
    [
        ("a", "", None, None),
        ("a=2.10", "==2.10.*", None, None),
        ("a==2.10", "==2.10", "2.10", None),
        ("a 2.10 gpu_0", "==2.10", "2.10", "gpu_0"),
        ("a=2.10.0=cuda*", "==2.10.0", "2.10.0", "cuda*"),
        ("a=*=cuda*", "", None, "cuda*"),
        ("a >=1.19, <1.23", "<1.23,>=1.19", None, None),
        ("a 1.2|1.4", "", None, None),
        ("a=1.1.1k=h0", "", "1.1.1k", "h0"),
    ],
)
def test_conda_versions(text, specifier, version, build):
    entry = parse_requirement(f"conda::{text}")
    assert (entry.manager, entry.channel) == ("conda", None)
    assert (entry.specifier, entry.version, entry.build) == (specifier, version, build)


@pytest.mark.parametrize(
    ("text", "manager", "name", "spec"),
    [
        ("Scikit_Learn >= 1.3", "pip", "scikit-learn", "scikit-learn>=1.3"),
        ("conda-forge::ffmpeg", "conda", "ffmpeg", "ffmpeg"),
        (f"{HOST}/mine::ffmpeg>=6", "conda", "ffmpeg", "ffmpeg >=6"),
        (f"git+{HOST}/a.git@v1#egg=Tool", "pip", "tool", f"tool @ git+{HOST}/a.git@v1#egg=Tool"),
        (f"git+{HOST}/a.git", "pip", "", f"git+{HOST}/a.git"),
        (f"{HOST}/my_tool-1.0-py3-none-any.whl", "pip", "my-tool", f"my-tool @ {HOST}/my_tool-1.0-py3-none-any.whl"),
        (f"tool@{HOST}/a.zip", "pip", "tool", f"tool @ {HOST}/a.zip"),
        ("tool @ git+ssh://git@example.org/a", "pip", "tool", "tool @ git+ssh://git@example.org/a"),
        ("tool @ http://[2001:db8::1]/a.zip", "pip", "tool", "tool @ http://[2001:db8::1]/a.zip"),
        (r"C:\my work\tool", "pip", "", r"C:\my work\tool"),
    ],
)
def test_one_requirement(text, manager, name, spec):
    entry = parse_requirement(text)
    assert (entry.manager, entry.name, entry.spec, entry.origin) == (manager, name, spec, "--with")


@pytest.mark.parametrize("text", ["", "conda::", "numpy=1.26", "numpy pandas", "conda::a[gpu]", "a; " + "(" * 900])
def test_a_bad_requirement(text):
    with pytest.raises(UsageError, match="--with"):
        parse_requirement(text)


def test_requirements(read):
    file = read(
        f"""
        -i {HOST}/simple --pre
        -f "my wheels"
        -r base
        --constraint=limits
        numpy==1.26.4 ; python_version < "3.13" \\
            --hash=sha256:aa \\
            --hash sha256:bb
            # via tensorflow
        -e git+{HOST}/a.git#egg=tool  # ours
        """,
        base="six\n-rmore",
        more="rich",
        limits="protobuf<4\n-r more",
    )
    assert (file.kind, file.snapshot) == ("requirements", False)
    assert [(entry.name, entry.origin) for entry in file.entries] == [
        ("six", "base:1"),
        ("rich", "more:1"),
        ("numpy", "f:5"),
        ("tool", "f:9"),
    ]
    assert (file.entries[2].hashes, file.entries[2].marker) == (("sha256:aa", "sha256:bb"), 'python_version < "3.13"')
    assert file.entries[3].editable
    assert [entry.spec for entry in file.constraints] == ["protobuf<4", "rich"]
    wheels = os.path.abspath("my wheels")
    assert file.pip_options == (f"--index-url {HOST}/simple", "--pre", f'--find-links "{wheels}"')


def test_an_include_starts_from_the_file_that_names_it(read, tmp_path):
    (tmp_path / "sub").mkdir()
    file = read("dependencies:\n- pip:\n  - -r file:sub/a", **{"sub/a": "-r b", "sub/b": "six"})
    assert specs(file) == ["pip six"]


def test_freeze_in_a_conda_environment(read):
    file = read("""
        Brotli @ file:///D:/bld/brotli-split_1695989908365/work
        numpy @ file:///croot/numpy_1708638617955/work/dist/numpy-1.26.4-cp310-cp310-win_amd64.whl#sha256=aa
        mine @ file:///C:/work/mine
        keras==3.3.3
    """)
    assert specs(file) == ["conda brotli", "conda numpy", "pip mine @ file:///C:/work/mine", "pip keras==3.3.3"]
    assert [(entry.named_by_pip, entry.version, entry.url) for entry in file.entries[:2]] == [
        (True, None, None),
        (True, "1.26.4", None),
    ]
    assert (file.snapshot, file.platform) == (True, "win-64")


def test_an_export_has_exact_versions_and_a_written_file_has_not(read):
    written = read("dependencies: [python=3.10.8, cudnn=8.1.0]")
    export = read("dependencies: [python=3.10.8, openssl=3.0.7, tk=8.6.12, xz=5.2.6, libffi=3.4.2]")
    assert (written.snapshot, written.entries[0].version, written.entries[0].specifier) == (False, None, "==3.10.8.*")
    assert (export.snapshot, export.entries[0].version, export.entries[0].specifier) == (True, "3.10.8", "==3.10.8")


CONDA_ROWS = "cudnn   7.6.5   cuda10.1_0\njpeg  9b  h0  conda-forge\nKeras_Tuner  1.0  pypi_0  pypi\n"


@pytest.mark.parametrize(
    "header",
    [
        "",
        "# packages in environment at /envs/tf:\n#\n# Name   Version   Build  Channel\n",
        'List of packages in environment: "/envs/tf"\n\n  Name  Version  Build  Channel\n' + "\u2500" * 30 + "\n",
    ],
)
def test_conda_list(read, header):
    file = read(header + CONDA_ROWS)
    assert (file.kind, file.snapshot) == ("conda-list", True)
    assert specs(file) == ["conda cudnn ==7.6.5 cuda10.1_0", "conda jpeg ==9b h0", "pip keras-tuner==1.0"]
    assert [entry.channel for entry in file.entries] == [None, "conda-forge", None]


@pytest.mark.parametrize(
    "text",
    [
        "My packages:\nPackage Version Editable project location\n--- --- ---\nKeras 2.4.3\nmine 1.0 /my work\n",
        "-ensorflow 2.3.0\nKeras 2.4.3\n...\nmine 1.0 /my work\n[notice] A new release of pip is available\n",
        "Keras (2.4.3)\nmine (1.0, /my work)\nYou are using pip version 9.0.1, however version 21 is available.\n",
    ],
)
def test_pip_list(read, text):
    file = read(text)
    assert (file.kind, file.snapshot, specs(file)) == ("pip-list", True, ["pip keras==2.4.3", "pip mine==1.0"])
    assert [(entry.editable, entry.url) for entry in file.entries] == [(False, None), (True, "/my work")]


@pytest.mark.parametrize("command", ["pip list | grep -i keras", "pip list | findstr keras", "conda list keras"])
def test_a_filtered_list_is_no_snapshot(read, command):
    assert not read(f"$ {command}\nkeras 2.4.3").snapshot


def test_conda_list_export(read):
    file = read("# platform: linux-aarch64\npython=3.10.8=h0_cpython\nblessings=1.7=pypi_0")
    assert (file.kind, file.platform) == ("conda-export", "linux-aarch64")
    assert specs(file) == ["conda python ==3.10.8 h0_cpython", "pip blessings==1.7"]


def test_micromamba_exports(read):
    rows = ["bzip2=1.0.8=h0", "libgcc=15.2.0=h0", "libgomp=15.2.0=h0", "liblzma=5.8.1=h0"]
    listed = read('List of packages in environment: "/home/a/tf"\n\n' + "\n".join(rows))
    exported = read("name:\ndependencies:\n- " + "\n- ".join(rows))
    assert (listed.kind, listed.platform, exported.snapshot) == ("conda-export", "linux-64", True)
    assert specs(listed) == specs(exported)


def test_explicit(read):
    file = read(f"@EXPLICIT\n{HOST}/c/noarch/a-b-1.0-py_0.tar.bz2#00ff\n{HOST}/c/osx-arm64/x264-1%21164-h0.conda")
    assert (file.kind, file.platform) == ("explicit", "osx-arm64")
    assert specs(file) == ["conda a-b ==1.0 py_0", "conda x264 ==1!164 h0"]
    assert (file.entries[0].channel, file.entries[0].url) == (f"{HOST}/c", f"{HOST}/c/noarch/a-b-1.0-py_0.tar.bz2")


def conda_lock(*platforms):
    return "version: 1\nmetadata:\n  channels:\n  - url: conda-forge\npackage:\n" + "".join(
        f"- name: python\n  version: 3.10\n  manager: conda\n  platform: {platform}\n"
        f"  url: {HOST}/conda-forge/{platform}/python-3.10-h0.conda\n"
        f"- name: TF_Keras\n  version: 2.20\n  manager: pip\n  platform: {platform}\n  url: {HOST}/a.whl\n"
        for platform in platforms
    )


def test_conda_lock(read):
    file = read(conda_lock("win-64"))
    assert (file.kind, file.snapshot, file.platform, file.channels) == ("conda-lock", True, "win-64", ("conda-forge",))
    assert specs(file) == ["conda python ==3.10 h0", "pip tf-keras==2.20"]
    assert [(entry.marker, entry.origin) for entry in file.entries] == [(None, "f:6"), (None, "f:11")]


def test_a_lock_of_several_platforms(read):
    file = read(conda_lock(*sorted(ALL)))
    assert (file.platform, file.platforms) == (None, tuple(sorted(ALL)))
    assert [platforms_of(entry) for entry in file.entries] == [{platform} for platform in sorted(ALL) for _ in range(2)]


def test_pylock(read):
    file = read(f"""
        lock-version = "1.0"
        created-by = "a test"
        requires-python = "==3.10.*"
        [[packages]]
        name = "numpy"
        version = "1.26.4"
        marker = "os_name == 'nt'"
        wheels = [{{url = "{HOST}/numpy-1.26.4-cp310-cp310-win_amd64.whl", hashes = {{sha256 = "aa"}}}}]
        [[packages]]
        name = "tool"
        vcs = {{type = "git", url = "{HOST}/a.git", commit-id = "abc"}}
    """)
    assert (file.kind, file.snapshot, file.platform) == ("pylock", True, "win-64")
    assert specs(file) == [
        'pip numpy==1.26.4 ; os_name == "nt"',
        f"pip tool @ git+{HOST}/a.git@abc",
        "conda python ==3.10.*",
    ]
    assert [entry.origin for entry in file.entries] == ["f:4", "f:9", "f:3"]


@pytest.mark.parametrize(
    ("text", "platform", "system"),
    [
        ("dependencies: [six]\nprefix: C:\\Users\\a\\envs\\tf", "win-64", "windows"),
        ("dependencies: [six]\nprefix: /Users/a/envs/tf", None, "macos"),
        ("dependencies: [bzip2=1.0.8=h3422bc3_4, libcxx=14]", "osx-arm64", "macos"),
        ("dependencies: [six]\nplatforms: [osx-64]", "osx-64", "macos"),
        ("# packages in environment at /home/a/envs/tf:\nsix 1.0 py_0", "linux-64", "linux"),
        ("libgcc-ng 12 h0\nld_impl_linux-aarch64 2.40 h0", "linux-aarch64", "linux"),
        ("(tf) C:\\Users\\a>pip list\nsix 1.0", "win-64", "windows"),
        ("python-apt 2.4\ntensorflow-directml-plugin 0.4.0", "wsl", "linux"),
        ("pywin32; os_name == 'nt'", None, None),
        ("pywin32\nappnope", None, None),
        ("six @ file:///home/conda/feedstock_root/build_artifacts/six_1620240208055/work", None, None),
        ("# platform: linux-ppc64le\nlibgcc-ng=12=h0", None, None),
    ],
)
def test_platform(read, text, platform, system):
    file = read(text)
    assert (file.platform, file.system) == (platform, system)
