"""Tokens and logins reach their own server, and no file, message or other server."""

import base64
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from mirror import BASIC, SECRET, WISHES, Mirror, point_at, private_ca, secrets_in
from support import envsmith, run
from trees import write

from envsmith.model.errors import EnvsmithError
from envsmith.network.config import read_network_config
from envsmith.network.download import read_chunks
from envsmith.network.failures import NETWORK_HINT, hint_for_failure

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the tiny packages stand for Linux ones")
lengthy = pytest.mark.lengthy

# A build back end that needs nothing from an index.
BACKEND = """
import zipfile
def build_wheel(folder, *_, **__):
    with zipfile.ZipFile(f"{folder}/tool-1.0-py3-none-any.whl", "w") as wheel:
        wheel.writestr("tool.py", "")
        wheel.writestr("tool-1.0.dist-info/METADATA", "Metadata-Version: 2.1\\nName: tool\\nVersion: 1.0\\n")
        wheel.writestr("tool-1.0.dist-info/WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\nTag: py3-none-any\\n")
        wheel.writestr("tool-1.0.dist-info/RECORD", "")
    return "tool-1.0-py3-none-any.whl"
"""
PYPROJECT = '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n'


@pytest.fixture
def work(tmp_path, monkeypatch):
    """The folder that holds all that envsmith writes."""
    (work := tmp_path / "work").mkdir()
    monkeypatch.chdir(work)
    monkeypatch.setenv("ENVSMITH_HOME", str(work / "home"))
    monkeypatch.setenv("TOKEN", SECRET)
    return work


@pytest.fixture
def public(tmp_path, monkeypatch, work):
    with Mirror(tmp_path / "public") as mirror:
        point_at(monkeypatch, mirror.url)
        mirror.stock().add_conda("micromamba", "2.3.0", {})
        mirror.add_conda("uv", "0.12.0", {})
        yield mirror


@pytest.fixture
def lab(tmp_path, public):
    """Its packages are under /TOKEN/."""
    with Mirror(tmp_path / "lab" / SECRET) as mirror:
        mirror.add("labtools", "1.0")
        mirror.add("labextra", "1.0")
        mirror.add_conda("labconda", "1", {"share/lab.txt": ""})
        mirror.folder = tmp_path / "lab"
        mirror.secret_url = mirror.url + "/${TOKEN}"
        yield mirror


def commit(folder, date):
    write(folder / "backend.py", BACKEND)
    write(folder / "pyproject.toml", PYPROJECT)
    write(folder / "date.txt", date)
    dates = dict.fromkeys(["GIT_AUTHOR_DATE", "GIT_COMMITTER_DATE"], f"{date}T12:00:00Z")
    for words in (["init", "-b", "main"], ["add", "."], ["commit", "-m", date]):
        author = ["-c", "user.name=a", "-c", "user.email=a@example.org"]
        subprocess.run(["git", *author, *words], cwd=folder, env=os.environ | dates, check=True, capture_output=True)
    return run("git", "rev-parse", "HEAD", cwd=folder).strip()


def publish(folder, place):
    """As a repository that a plain web server can serve."""
    run("git", "clone", "-q", "--bare", folder, place)
    run("git", "update-server-info", cwd=place)


def test_a_token_in_an_indexs_path_is_locked_as_its_placeholder(cli, lab, work):
    write(work / "requirements.txt", f"--extra-index-url {lab.secret_url}\nlabtools")
    output = cli("lock", *WISHES, "-f", "requirements.txt", status=0).text
    assert not secrets_in(work) and SECRET not in output
    assert f"url: {lab.secret_url}/labtools/labtools-1.0" in (work / "conda-lock.yml").read_text()
    lab.fail("labtools", 403)
    output = cli("fetch", status=1).text
    assert "403" in output and "${TOKEN}" in output and SECRET not in output


@lengthy
@pytest.mark.parametrize("place", ["index", "setting", "find-links", "url", "git", "condarc", "channels"])
def test_a_token_serves_every_command_and_reaches_no_file(cli, lab, work, tmp_path, monkeypatch, own_home, place):
    url, file = lab.secret_url, "requirements.txt"
    if place == "git":
        commit(tmp_path / "tool", "2020-01-01")
        publish(tmp_path / "tool", lab.folder / SECRET / "tool.git")
    elif place == "setting":
        monkeypatch.setenv("PIP_EXTRA_INDEX_URL", url)
    elif place == "condarc":
        write(own_home / ".condarc", f"custom_channels: {{lab: '{lab.url}/$TOKEN'}}")
    if place in ("condarc", "channels"):
        file = "environment.yml"
        shutil.copytree(lab.folder / SECRET / "conda-forge", lab.folder / SECRET / "lab")
    texts = {
        "index": f"--extra-index-url {url}\nlabtools",
        "setting": "labtools",
        "find-links": f"--find-links {url}/labtools/\nlabtools",
        "url": f"labtools @ {url}/labtools/labtools-1.0-py3-none-any.whl",
        "git": f"tool @ git+{url}/tool.git",
        "condarc": "channels: [lab]\ndependencies: [labconda]",
        "channels": f"channels: ['{url}/lab']\ndependencies: [labconda]",
    }
    write(work / file, texts[place])
    output = envsmith("lock", *WISHES, "-f", file, status=0).text
    assert not secrets_in(work)
    assert f"url: {'git+' if place == 'git' else ''}{url}/" in (work / "conda-lock.yml").read_text()
    monkeypatch.setenv("ENVSMITH_HOME", str(work / "a colleague's home"))
    for words in (
        ["create", work / "env", "--lock", "conda-lock.yml", "--no-verify"],
        ["add", work / "env", "labextra" if place in ("index", "setting") else "numpy<3", "--no-verify"],
        ["sync", work / "env", "--yes", "--no-verify"],
        ["fetch"],
        ["dockerfile", "--compose", "--devcontainer", "--project", "."],
    ):
        output += envsmith(*words, status=0).text
    assert "--secret id=TOKEN,env=TOKEN" in output
    monkeypatch.delenv("TOKEN")
    monkeypatch.delenv("PIP_EXTRA_INDEX_URL", raising=False)
    output += envsmith(
        "create", work / "offline", "--lock", "conda-lock.yml", "--offline", "--no-verify", status=0
    ).text
    assert not secrets_in(work) and SECRET not in output
    for name in ("env", "offline"):
        assert [path for path in (work / name).rglob("*") if path.name in ("labtools", "tool.py", "lab.txt")]


@lengthy
@pytest.mark.parametrize("command", [["lock", *WISHES, "-f", "requirements.txt", "-o", "-"], ["create", "env"]])
def test_a_refusal_shows_the_placeholder_and_an_unset_variable_is_named(cli, lab, work, monkeypatch, command):
    write(work / "requirements.txt", f"--extra-index-url {lab.secret_url}\nlabtools")
    if command[0] == "create":
        cli("lock", *WISHES, "-f", "requirements.txt", status=0)
    lab.fail("labtools", 403)
    output = cli(*command, status=1).text
    assert "403" in output and SECRET not in output
    monkeypatch.delenv("TOKEN")
    result = cli(*command)
    assert result.status and "TOKEN is not set" in result.err


@lengthy
@pytest.mark.parametrize("line", ["--find-links {}/?token=${{TOKEN}}\nprivate", "private @ {}/{}?token=${{TOKEN}}"])
def test_a_token_in_a_query_is_sent_and_not_stored(cli, public, work, tmp_path, line):
    with Mirror(tmp_path / "files") as files:
        wheel = files.add("private", "1.0")
        write(wheel.parent / "index.html", f'<a href="{wheel.name}?token={SECRET}">{wheel.name}</a>')
        write(work / "requirements.txt", line.format(f"{files.url}/private", wheel.name))
        cli("create", work / "env", *WISHES, "-f", "requirements.txt", "--no-verify", status=0)
        assert all(seen.path.endswith(f"?token={SECRET}") for seen in files.seen)
    assert list(work.glob("env/lib/*/site-packages/private")) and not secrets_in(work)


@lengthy
def test_a_login_in_a_direct_url_comes_from_its_variable(cli, lab, work, tmp_path):
    with Mirror(tmp_path / "files") as files:
        name, files.needs = files.add("private", "1.0").name, "login"
        write(work / "requirements.txt", f"private @ {files.url.replace('//', '//me:${TOKEN}@')}/private/{name}")
        cli("create", work / "env", *WISHES, "-f", "requirements.txt", "--no-verify", status=0)
    assert not secrets_in(work)


@lengthy
@pytest.mark.parametrize("spelling", ["${TOKEN}", "$%7BTOKEN%7D"])
@pytest.mark.parametrize("package", ["numpy", "conda-forge/linux-64/pip"])
def test_a_lock_alone_cannot_ask_for_a_variable(public, lab, work, monkeypatch, package, spelling):
    envsmith("lock", *WISHES, status=0)
    shutil.copytree(public.folder, lab.folder / SECRET, dirs_exist_ok=True)
    lock = work / "conda-lock.yml"
    lock.write_text(lock.read_text().replace(f"{public.url}/{package}", f"{lab.url}/{spelling}/{package}"))
    for command in (["create", work / "env", "--no-verify"], ["fetch"], ["dockerfile"]):
        result = envsmith(*command)
        assert result.status and f"your variable TOKEN to {lab.url}" in result.err
    assert not lab.seen
    monkeypatch.setenv("ENVSMITH_ALLOW_VARIABLES", f"TOKEN={lab.url}")
    envsmith("create", work / "env", "--no-verify", status=0)
    assert not secrets_in(work)


@lengthy
def test_a_lock_cannot_pose_as_its_own_dependency_file(lab, work):
    write(work / "requirements.txt", "numpy")
    envsmith("lock", *WISHES, "-f", "requirements.txt", status=0)
    lock = work / "conda-lock.yml"
    also_a_file = f"dependencies:\n- pip:\n  - numpy\n  - --extra-index-url {lab.secret_url}\n"
    lock.write_text(lock.read_text().replace("requirements.txt", lock.name) + also_a_file)
    assert "names itself" in envsmith("fetch", status=2).err


@lengthy
@pytest.mark.parametrize("address", ["http://HOST/${TOKEN}", "http://me:${TOKEN}@HOST"])
def test_the_indexes_that_a_lock_records_get_no_variable(lab, work, monkeypatch, address):
    write(work / "requirements.txt", f"--extra-index-url {lab.url}/{SECRET[::-1]}\nnumpy")
    envsmith("lock", *WISHES, "-f", "requirements.txt", status=0)
    (work / "requirements.txt").unlink()
    lock, address = work / "conda-lock.yml", address.replace("http://HOST", lab.url).replace("HOST", lab.url[7:])
    lock.write_text(lock.read_text().replace(f"{lab.url}/{SECRET[::-1]}", address))
    envsmith("create", work / "env", "--lock", lock, "--no-verify")
    envsmith("add", work / "env", "labtools", "--no-verify")
    assert not [seen for seen in lab.seen if SECRET in seen.path or BASIC in seen.headers]


@lengthy
@pytest.mark.parametrize("command", [["create", "env", "--no-verify"], ["fetch"]])
@pytest.mark.parametrize("kind", ["wheel", "conda", "git"])
def test_netrcs_default_login_goes_to_no_server_of_a_lock(
    cli, public, work, tmp_path, own_home, monkeypatch, kind, command
):
    commit(tmp_path / "tool", "2020-01-01")
    publish(tmp_path / "tool", public.folder / "tool.git")
    cli("lock", *WISHES, "--with", f"tool @ git+{public.url}/tool.git", status=0)
    monkeypatch.setenv("ENVSMITH_HOME", str(work / "other"))
    write(own_home / ".netrc", f"machine other.invalid login a password b\ndefault login me password {SECRET}\n")
    with Mirror(public.folder) as stranger:
        stranger.needs = "login"
        lock, part = work / "conda-lock.yml", {"wheel": "/numpy/", "conda": "/conda-forge/linux", "git": "/tool"}[kind]
        lock.write_text(lock.read_text().replace(public.url + part, stranger.url + part))
        monkeypatch.setenv("GIT_TERMINAL_PROMPT", "0")
        cli(*command)
        assert stranger.seen and not [seen for seen in stranger.seen if BASIC in seen.headers]


@lengthy
def test_machine_logins_still_work_beside_a_default_one(cli, public, work, tmp_path, own_home):
    commit(tmp_path / "tool", "2020-01-01")
    publish(tmp_path / "tool", public.folder / "tool.git")
    write(own_home / ".netrc", f"machine 127.0.0.1 login me password {SECRET}\ndefault login a password b\n")
    public.needs = "login"
    cli("create", work / "env", *WISHES, "--with", f"tool @ git+{public.url}/tool.git", "--no-verify", status=0)
    assert not [seen for seen in public.seen if base64.b64encode(b"a:b").decode() in seen.headers]


def test_the_default_login_is_for_the_users_own_https_index_and_follows_no_redirect(tmp_path, monkeypatch, own_home):
    write(own_home / ".netrc", f"default login me password {SECRET}\n")
    ca, certificate = private_ca(tmp_path)
    write(tmp_path / "files" / "file", "content")
    with Mirror(tmp_path / "files", certificate) as own, Mirror(tmp_path / "files") as other:
        point_at(monkeypatch, own.url)
        monkeypatch.setenv("PIP_CERT", str(ca))
        own.needs = "login"
        own.fail("file", other.url)
        assert b"".join(read_chunks(f"{own.url}/file", read_network_config())) == b"content"
        assert b"".join(read_chunks(f"{other.url}/file", read_network_config())) == b"content"
        assert len(other.seen) == 2 and not [seen for seen in other.seen if BASIC in seen.headers]


@pytest.mark.parametrize("in_place", [False, True])
def test_a_projects_files_are_copied_without_their_credentials(cli, public, work, tmp_path, in_place):
    url, clean = f"https://me:{SECRET}@lab.invalid/simple", "https://lab.invalid/simple"
    files = {
        "requirements.txt": "--extra-index-url {}\r\nnumpy # café\r\n",
        "deps/gpu.txt": "-i {}\n",
        "pyproject.toml": '[[tool.uv.index]]\nurl = "{}"\n',
        "train.ipynb": '{{"source": ["!pip install -i {} labtools\\n"]}}',
    }
    kept = {"ci.yml": "url: https://me:${TOKEN}@lab.invalid", "data.txt": "https://a:b@phishing.invalid,1"}
    project = tmp_path / "project"
    for name, text in files.items():
        write(project / name, text.format(url).encode())
    for name, text in kept.items():
        write(project / name, text)
    write(project / "requirements-win.txt", f"-i {url}\r\n".encode("utf-16"))
    write(
        project / "environment.yml",
        f"variables:\n  KEY: {SECRET}\nchannels: [https://c.invalid/t/{SECRET}/a]\ndependencies: []\n",
    )
    out = project if in_place else work / "out"
    output = cli("dockerfile", *WISHES, "--project", project, "-o", out, status=0).err
    copy = out / "envsmith-image" / "project"
    assert not secrets_in(out / "envsmith-image") and SECRET in (project / "requirements.txt").read_text()
    if in_place:
        assert {f"/{name}" for name in files} <= set((out / ".dockerignore").read_text().splitlines())
        assert "envsmith-image/project /app" in (out / "Dockerfile").read_text()
    else:
        assert {name: (copy / name).read_text() for name in kept} == kept
    for name, text in files.items():
        assert (copy / name).read_bytes() == text.format(clean).encode() and name in output
    assert (copy / "requirements-win.txt").read_text("utf-16") == f"-i {clean}\n"
    assert (copy / "environment.yml").read_text() == "channels: [https://c.invalid/a]\ndependencies: []\n"


def test_the_build_gets_a_conda_token_as_a_secret_and_no_default_login(cli, public, work, tmp_path, monkeypatch):
    point_at(monkeypatch, public.address("token"))
    output = cli("dockerfile", *WISHES, status=0).text
    assert "--secret id=INDEX_TOKEN_1,env=INDEX_TOKEN_1" in output and not secrets_in(work)
    support = work / "container" / "envsmith-image"
    write(tmp_path / "secrets" / "INDEX_TOKEN_1", SECRET + "\n")
    write(
        tmp_path / "secrets" / "netrc",
        "# the default\nmachine a login default\n password b default\r\nlogin c password d",
    )
    # The script's preamble and functions, without its steps.
    script = (support / "install.sh").read_text().partition("\ncase $1 in")[0]
    script = script.replace("/run/secrets", str(tmp_path / "secrets")).replace("here=/opt/envsmith", f"here={support}")
    netrc = run("sh", "-c", script + '\ncat "$HOME/.netrc"')
    assert " ".join(netrc.split()) == "machine a login default password b"
    assert f"{public.address('token')}/conda-forge/" in run("sh", "-c", script + "\nfill conda.txt; cat ~/conda.txt")
    hidden = run("sh", "-c", script + "\nfill conda.txt; hidden cat ~/conda.txt")
    assert hidden == (support / "conda.txt").read_text()


@lengthy
def test_as_of_takes_a_branchs_last_commit_of_that_day(cli, public, work, tmp_path):
    for page in public.folder.glob("*/index.html"):
        page.write_text(page.read_text().replace("<a ", '<a data-upload-time="2020-01-01T00:00:00Z" '))
    repository = tmp_path / "tool"
    commit(repository, "2026-12-20")
    wanted, later = commit(repository, "2026-12-21"), commit(repository, "2026-12-22")
    run("git", "tag", "v2", cwd=repository)

    def lock(revision, date="2026-12-21", status=0):
        requirement = f"tool @ git+{repository.as_uri()}{revision}"
        return cli("lock", *WISHES, "--as-of", date, "--with", requirement, "-o", "-", status=status)

    for revision in ("", "@main", f"@{wanted[:10]}"):
        assert f"@{wanted}" in lock(revision).out
    assert f"@{later}" in lock("@v2", "2026-12-22").out
    for revision, date in (("@v2", "2026-12-21"), (f"@{later}", "2026-12-21"), ("", "2026-12-19")):
        assert f"is from after {date}" in lock(revision, date, status=3).err


@pytest.mark.parametrize(
    ("output", "step"),
    [
        ("failed to create directory `/home/me/connect/uv`: Permission denied (os error 13)", "permissions"),
        ("[WinError 5] Access is denied", "permissions"),
        ("Read-only file system (os error 30)", "permissions"),
        ("git@example.org: Permission denied (publickey).", "ssh key"),
        ("fatal: Authentication failed for 'https://example.org/a.git/'", "refused the login"),
        ("[Errno 2] No such file or directory: '/a.whl'", "at that path"),
        ("Metadata field Name not found", "does not know"),
        ("[Errno 111] Connection refused", NETWORK_HINT),
        ("[Errno -2] Name or service not known", NETWORK_HINT),
        ("Could not resolve host: example.org", NETWORK_HINT),
    ],
)
def test_a_hint_fits_its_cause(output, step):
    assert step in hint_for_failure(output)


def test_a_missing_local_file_is_not_blamed_on_the_connection(tmp_path):
    with pytest.raises(EnvsmithError) as error:
        next(read_chunks(Path(tmp_path, "gone.whl").as_uri(), read_network_config()))
    assert "connection" not in error.value.hints[0]
