"""TensorFlow 1.4 to 1.13, each with the standalone Keras that it gets."""

import pytest
from support import envsmith, run

pytestmark = pytest.mark.real

TRAIN = """
import sys
import keras, numpy, tensorflow.contrib.rnn
from keras import layers

x = numpy.random.RandomState(0).randn(32, 6, 6, 1)
y = keras.utils.to_categorical(x.sum((1, 2, 3)) > 0, 2)
model = keras.models.Sequential([
    layers.Conv2D(4, 3, input_shape=(6, 6, 1)), layers.BatchNormalization(), layers.Reshape((4, 16)),
    layers.LSTM(8), layers.Dense(2, activation="softmax"),
])
model.compile(keras.optimizers.Adam(0.02), "categorical_crossentropy")
losses = model.fit(x, y, epochs=25, verbose=0).history["loss"]
assert losses[-1] < losses[0] / 2, losses
model.save(sys.argv[1])
assert numpy.allclose(keras.models.load_model(sys.argv[1]).predict(x), model.predict(x), atol=1e-5)
"""


@pytest.mark.parametrize("minor", [13, *(pytest.param(minor, marks=pytest.mark.slow) for minor in range(4, 13))])
def test_it_is_proven_and_its_keras_fits_a_model(place, minor, monkeypatch):
    monkeypatch.setenv("KERAS_HOME", str(place.parent))
    extras = ["--with", "keras", *(["--with", "h5py"] if minor == 4 else [])]  # Keras declares it from 2.1.6
    created = envsmith("create", place, "--cpu", "--tensorflow", f"1.{minor}", *extras, status=0)
    assert "cpu-proven" in created.text
    run(place / "bin" / "python", "-c", TRAIN, place.parent / "model.h5")
    assert envsmith("doctor", place, "--json").json == {"findings": []}
