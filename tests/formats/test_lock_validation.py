"""What a lock may say. install/test_untrusted_lock.py installs such locks."""

import pytest
from msgspec.structs import replace
from support import locked_platform

from envsmith.formats.lock_record import check_entries
from envsmith.model.errors import UsageError
from envsmith.model.lock import Lock, LockedFramework, LockedPackage, LockRecord
from envsmith.model.options import RequestOptions
from envsmith.util.credentials import redact, without_login

SHA, COMMIT, HOST = "a" * 64, "b" * 40, "https://example.org"
WHEEL = LockedPackage("pip", "six", "1.0", "linux-64", f"{HOST}/six-1.0-py3-none-any.whl", SHA)
CONDA = LockedPackage(
    "conda", "x264", "1!164", "linux-64", f"{HOST}/c/linux-64/x264-1%21164-h1_2.tar.bz2", None, "c" * 32
)
TARGET = locked_platform(("tensorflow", "2.21.0", "cpu"))


def check(*packages, target=TARGET):
    check_entries(Lock(packages, ("linux-64",), (), (), LockRecord(RequestOptions(), (target,))), "other.yml")


@pytest.mark.parametrize(
    "url",
    [
        f"git+{HOST}/a.git@{COMMIT}#subdirectory=python/a..b",
        f"git+ssh://git@example.org/a.git@{COMMIT}",
        f"git+file:///srv/a@{COMMIT}",
        "file:///C:/My%20Work/a/",
    ],
)
def test_only_a_commit_and_a_folder_need_no_hash(url):
    check(CONDA, replace(WHEEL, url=url, sha256=None))
    with pytest.raises(UsageError, match="hash of six is missing"):
        check(replace(WHEEL, sha256=None, md5="c" * 32))


@pytest.mark.parametrize(
    ("package", "what"),
    [
        (replace(WHEEL, name="../six"), "name"),
        (replace(WHEEL, name="six\n"), "name"),
        (replace(WHEEL, version="1/../.."), "version"),
        (replace(WHEEL, sha256="../" * 21 + "a"), "hash"),
        (replace(CONDA, md5="../x"), "hash"),
        (replace(CONDA, url=f"{HOST}/c/linux-64/x264-1-0%2F..%2F..%2Fout.conda"), "file name"),
        (replace(CONDA, url=f"{HOST}/c/linux-64/x264-1-0%5C..%5Cout.conda"), "file name"),
        (replace(CONDA, url=f"{HOST}/c/linux-64/x264-1-0.zip"), "file name"),
        (replace(WHEEL, url=f"{HOST}/C%3Asix.tar.gz"), "file name"),
        (replace(WHEEL, url="https://[a/six.whl"), "file name"),
        (replace(WHEEL, url="https://a.invalid\\@example.org/six.whl"), "URL"),
        (replace(WHEEL, url="s3://bucket/six.whl"), "URL"),
        (replace(WHEEL, url="file://a.invalid/share/six.whl"), "URL"),
        (replace(WHEEL, url="file:////a.invalid/share/six.whl"), "URL"),
        (replace(WHEEL, url=f"{HOST}/six/"), "URL"),
        (replace(WHEEL, url=f"git+ssh://-option/a@{COMMIT}"), "URL"),
        (replace(WHEEL, url=f"git+ssh://git@-option/a@{COMMIT}"), "URL"),
        (replace(WHEEL, url=f"git+{HOST}/a@main"), "commit"),
        (replace(WHEEL, url=f"git+{HOST}/a@{COMMIT}#subdirectory=a/%2E%2E/.."), "subdirectory"),
    ],
)
def test_a_package_that_could_lead_elsewhere_is_refused(package, what):
    with pytest.raises(UsageError, match=rf"other\.yml: (the|a package's) {what} "):
        check(package)


def test_a_package_is_there_once():
    with pytest.raises(UsageError, match="twice"):
        check(WHEEL, replace(WHEEL, url=f"{HOST}/six-2.0-py3-none-any.whl"))


@pytest.mark.parametrize(
    "change",
    [
        {"frameworks": (LockedFramework("torch", "2.0", "../../x"),)},
        {"python": "../3.12"},
        {"frameworks": (LockedFramework("torch", "2/../../x.0", "linux-64/torch-2.0-cpu"),)},
        {"frameworks": (LockedFramework("../torch", "2.0", "linux-64/torch-2.0-cpu"),)},
        {"variables": {"LD_PRELOAD": "x"}},
        {"variables": {"CUDA_CACHE_MAXSIZE": "$(x)"}},
        {"wanted": ("six\n--index-url https://a.invalid",)},
    ],
)
def test_a_record_that_could_lead_elsewhere_is_refused(change):
    check(target=replace(TARGET, variables={"CUDA_CACHE_MAXSIZE": "4294967296"}))
    with pytest.raises(UsageError, match="not allowed"):
        check(target=replace(TARGET, **change))


@pytest.mark.parametrize(
    ("text", "clean"),
    [
        ("https://me:p@ss@a.invalid/x", "https://a.invalid/x"),
        ("(https://a.invalid/t/tk-1/c?sig=1)", "(https://a.invalid/c)"),
        ("https://a.invalid/x,https://token@b.invalid/y?k=1#z", "https://a.invalid/x,https://b.invalid/y#z"),
        ("a @ git+ssh://git:pw@a.invalid/a.git@v1 ; x", "a @ git+ssh://git@a.invalid/a.git@v1 ; x"),
    ],
)
def test_credentials_leave_a_text(text, clean):
    assert redact(text) == clean


def test_a_url_that_must_work_keeps_all_but_its_login():
    assert without_login("https://me:pw@a.invalid/t/tqdm/a.whl?v=1") == "https://a.invalid/t/tqdm/a.whl?v=1"


def test_a_file_server_is_allowed_once_the_users_settings_name_it(monkeypatch):
    lock = Lock((replace(WHEEL, url="file://a.invalid/share/six.whl"),), ("linux-64",), (), (), None)
    monkeypatch.setenv("CONDA_CHANNEL_ALIAS", "file://b.invalid/conda")
    with pytest.raises(UsageError, match="URL"):
        check_entries(lock, "lock.yml")
    monkeypatch.setenv("CONDA_CHANNEL_ALIAS", "file://a.invalid/conda")
    check_entries(lock, "lock.yml")
