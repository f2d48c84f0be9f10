"""Saved models. The files are written here, laid out as their frameworks write them."""

import argparse
import io
import json
import pickle
import zipfile
from collections import OrderedDict
from contextlib import suppress

import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from projects import Planned, project

from envsmith.model.errors import UsageError
from envsmith.project.saved_models import read_model


def archive(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as written:
        for name, content in files.items():
            written.writestr(name, content)
    return data.getvalue()


def hdf5(version, config=b"{}"):
    """An attribute's text is in the global heap, after its length."""
    heap = b"".join(len(text).to_bytes(8, "little") + text for text in (version.encode(), config))
    return b"\x89HDF\r\n\x1a\n keras_version GCOL" + heap


def field(number, content):
    return bytes([number << 3 | 2, len(content)]) + content


def meta_graph(version):
    return field(1, field(2, b"ops") + field(5, version)) + field(2, b"graph")


def checkpoint(content):
    return archive({"model/data.pkl": pickle.dumps(content, 2)})


MODELS = {
    "a.h5": hdf5("2.10.0"),
    "a.keras": archive({"metadata.json": json.dumps({"keras_version": "2.13.1"}), "config.json": "{}"}),
    "saved/saved_model.pb": b"\x08\x01" + field(2, meta_graph(b"2.8.2")),
    "a.ckpt.meta": meta_graph(b"1.12.0"),
    "a.pt": checkpoint(OrderedDict(weight=1)),
}


@pytest.mark.parametrize(
    ("name", "series"), [("a.h5", "2.10"), ("a.keras", "2.13"), ("saved", "2.8"), ("a.ckpt.meta", "1.15")]
)
def test_a_model_gets_the_tensorflow_that_wrote_it(tmp_path, name, series):
    assert Planned(project(tmp_path, MODELS) / name).series == {"tensorflow": series}


def test_old_keras_and_lambda_layers(tmp_path):
    planned = Planned(project(tmp_path, {"a.h5": hdf5("2.2.4", b'{"class_name": "Lambda"}')}) / "a.h5")
    assert (planned.series, planned.packages) == ({"tensorflow": "1.15"}, {"keras==2.2.4", "h5py<3"})
    assert "a.h5 has a Lambda layer" in planned.notes


def test_a_checkpoint_needs_its_classes_and_is_not_unpickled(tmp_path):
    class Trap:
        def __reduce__(self):
            return open, (str(tmp_path / "ran"), "w")

    content = {"pytorch-lightning_version": "1.9.5", "classes": [argparse.Namespace(), yaml.YAMLError, Trap()]}
    planned = Planned(project(tmp_path, {"a.ckpt": checkpoint(content)}) / "a.ckpt")
    assert (planned.series, planned.packages) == ({"torch": "2.5"}, {"pytorch-lightning==1.9.*", "pyyaml"})
    assert not (tmp_path / "ran").exists()
    assert read_model(project(tmp_path, MODELS) / "a.pt").needs == ["torch"]


@pytest.mark.parametrize("content", [b"", b"version https://git-lfs.example/spec/v1", b"PK\3\4", hdf5("none")])
def test_what_is_no_model_is_refused(tmp_path, content):
    with pytest.raises(UsageError, match="cannot be read as a saved model"):
        Planned(project(tmp_path, {"a.h5": content}) / "a.h5")


@pytest.mark.lengthy
@pytest.mark.parametrize("name", MODELS)
@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=200)
@given(st.integers(0, 300), st.binary(max_size=12))
def test_a_damaged_model_is_read_or_refused(tmp_path, name, place, damage):
    start = place % len(MODELS[name])
    project(tmp_path, {name: MODELS[name][:start] + damage + MODELS[name][start + len(damage) :]})
    with suppress(UsageError):
        assert read_model(tmp_path / name).needs
