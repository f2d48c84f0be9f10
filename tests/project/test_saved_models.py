"""Saved models. The files are written here, laid out as their frameworks write them."""

import argparse
import base64
import json
import marshal
import sys
import textwrap
import types
from collections import OrderedDict
from contextlib import suppress
from pathlib import Path

import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from models import (
    INDEX,
    LAMBDAS,
    archive,
    checkpoint,
    field,
    frozen_graph,
    hdf5,
    lambda_layers,
    meta_graph,
    onnx,
    safetensors,
)
from projects import Planned, project

from envsmith.model.errors import UsageError
from envsmith.project.saved_models import read_model
from envsmith.project.saved_models.bytecode import lambda_pythons

MODELS = {
    "a.h5": hdf5("2.10.0"),
    "a.keras": archive({"metadata.json": json.dumps({"keras_version": "2.13.1"}), "config.json": "{}"}),
    "saved/saved_model.pb": b"\x08\x01" + field(2, meta_graph(b"2.8.2")),
    "a.ckpt.meta": meta_graph(b"1.12.0"),
    "a.pt": checkpoint(OrderedDict(weight=1)),
    "lambda.h5": hdf5("2.10.0", lambda_layers(LAMBDAS["3.10"])),
    "frozen.pb": frozen_graph(),
    "a.onnx": onnx(8, 17),
    "a.safetensors": safetensors(format="pt"),
}


@pytest.mark.parametrize(
    ("name", "series"), [("a.h5", "2.10"), ("a.keras", "2.13"), ("saved", "2.8"), ("a.ckpt.meta", "1.15")]
)
def test_a_model_gets_the_tensorflow_that_wrote_it(tmp_path, name, series):
    assert Planned(project(tmp_path, MODELS) / name).series == {"tensorflow": series}


def test_old_keras_gets_tensorflow_1(tmp_path):
    planned = Planned(project(tmp_path, {"a.h5": hdf5("2.2.4")}) / "a.h5")
    assert (planned.series, planned.packages) == ({"tensorflow": "1.15"}, {"keras==2.2.4", "h5py<3"})


@pytest.mark.parametrize("name", ["", "model.ckpt-9", "model.ckpt-9.index", "model.ckpt-9.data-00000-of-00001"])
@pytest.mark.parametrize("has_meta", [True, False])
def test_a_checkpoint_is_found_by_any_of_its_names(tmp_path, name, has_meta):
    files = {"model.ckpt-9.index": INDEX, "model.ckpt-9.data-00000-of-00001": b"\1", "checkpoint": ""}
    project(tmp_path, files | ({"model.ckpt-9.meta": meta_graph(b"1.12.0")} if has_meta else {}))
    planned = Planned(tmp_path / name)
    assert planned.series == {"tensorflow": "1.15"}
    assert ("TensorFlow 1.12.0 wrote" if has_meta else "TensorFlow 1 wrote") in planned.clues[0]


def test_a_folder_with_code_is_not_taken_as_its_checkpoint(tmp_path):
    assert list(Planned(project(tmp_path, {"a.index": INDEX, "src/train.py": "import jax"})).series) == ["jax"]


@pytest.mark.parametrize(
    ("files", "requirements"),
    [
        ({"a.pb": frozen_graph()}, ["tensorflow<2"]),
        ({"a.pb": frozen_graph(134)}, ["tensorflow<2"]),
        ({"a.pb": frozen_graph(987)}, ["tensorflow>=2.1"]),
        ({"a.index": b"_CHECKPOINTABLE_OBJECT_GRAPH" + INDEX}, ["tensorflow<2.16"]),
        ({"a.onnx": onnx(7, 13)}, ["onnxruntime>=1.6"]),
        ({"a.onnx": onnx(10, 13)}, ["onnxruntime>=1.18"]),
        ({"a.onnx": onnx(4, 9, ml=3)}, ["onnxruntime>=1.11"]),
        ({"a.safetensors": safetensors(format="flax")}, ["safetensors", "jax"]),
        (
            {"a.safetensors": safetensors(), "config.json": '{"transformers_version": "4.36.0.dev0", "a": Infinity}'},
            ["safetensors", "torch", "transformers>=4.36"],
        ),
    ],
)
def test_files_that_name_no_release(tmp_path, files, requirements):
    assert read_model(project(tmp_path, files) / next(iter(files))).requirements == requirements


def test_an_onnx_file_needs_no_framework(tmp_path):
    planned = Planned(project(tmp_path, MODELS) / "a.onnx")
    assert (planned.series, planned.packages) == ({}, {"onnxruntime>=1.12"})
    assert "which no release up to" in read_model(project(tmp_path, {"b.onnx": onnx(99, 99)}) / "b.onnx").needs[0].why


@pytest.mark.parametrize("python", LAMBDAS)
def test_a_lambda_layer_shows_its_python(python):
    expected = {"2.7": [], "3.5": [], "3.6": ["3.6", "3.7"], "3.8": ["3.8", "3.9"], "3.9": ["3.8", "3.9"]}
    assert lambda_pythons(lambda_layers(LAMBDAS[python])) == expected.get(python, [python])


def test_this_python_is_found_for_all_that_it_marshals():
    module = compile(Path(textwrap.__file__).read_bytes(), "textwrap.py", "exec")
    for code in (code for code in module.co_consts if isinstance(code, types.CodeType)):
        data = marshal.dumps(code)
        for text in (base64.encodebytes(data).decode(), data.decode("raw_unicode_escape")):
            assert "{}.{}".format(*sys.version_info) in lambda_pythons(lambda_layers(text))


@pytest.mark.parametrize(
    ("keras", "saved_with", "series", "pythons"),
    [("2.10.0", "3.7", "2.10", ["3.7"]), ("2.13.1", "3.9", "2.13", ["3.8", "3.9"]), ("2.3.1", "3.8", "2.2", ["3.8"])],
)
def test_a_lambda_layer_fixes_the_python(tmp_path, keras, saved_with, series, pythons):
    planned = Planned(project(tmp_path, {"a.h5": hdf5(keras, lambda_layers(LAMBDAS[saved_with]))}) / "a.h5")
    assert planned.series == {"tensorflow": series}
    assert sorted([planned.plan.python, *planned.plan.other_pythons]) == pythons


def test_a_lambda_layer_of_python_2_gets_a_note(tmp_path):
    planned = Planned(project(tmp_path, {"a.h5": hdf5("2.2.4", lambda_layers(LAMBDAS["2.7"]))}) / "a.h5")
    assert "call load_weights" in planned.notes


def test_a_checkpoint_needs_its_classes_and_is_not_unpickled(tmp_path):
    class Trap:
        def __reduce__(self):
            return open, (str(tmp_path / "ran"), "w")

    content = {"pytorch-lightning_version": "1.9.5", "classes": [argparse.Namespace(), yaml.YAMLError, Trap()]}
    planned = Planned(project(tmp_path, {"a.ckpt": checkpoint(content)}) / "a.ckpt")
    assert (planned.series, planned.packages) == ({"torch": "2.5"}, {"pytorch-lightning==1.9.*", "pyyaml"})
    assert not (tmp_path / "ran").exists()
    assert read_model(project(tmp_path, MODELS) / "a.pt").requirements == ["torch"]


@pytest.mark.parametrize("content", [b"", b"version https://git-lfs.example/spec/v1", b"PK\3\4", hdf5("none")])
@pytest.mark.parametrize("name", ["a.h5", "a.onnx", "a.pb", "a.index", "a.safetensors"])
def test_what_is_no_model_is_refused(tmp_path, name, content):
    with pytest.raises(UsageError, match="cannot be read as a saved model"):
        Planned(project(tmp_path, {name: content}) / name)


@pytest.mark.lengthy
@pytest.mark.parametrize("name", MODELS)
@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=200)
@given(st.integers(0, 300), st.binary(max_size=12))
def test_a_damaged_model_is_read_or_refused(tmp_path, name, place, damage):
    start = place % len(MODELS[name])
    project(tmp_path, {name: MODELS[name][:start] + damage + MODELS[name][start + len(damage) :]})
    with suppress(UsageError):
        assert read_model(tmp_path / name).needs
