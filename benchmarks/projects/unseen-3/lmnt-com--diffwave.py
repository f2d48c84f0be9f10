# /// project
# repository = "lmnt-com/diffwave"
# commit = "0594106093b8d8c444de8bd8cd26482f653c569f"
# framework = "pytorch"
# ///
"""A two-layer DiffWave takes the learner's train_step on a made-up WAV file, read by the repository's own code."""

import os
import tempfile
import wave

import numpy as np
import torch
from diffwave.dataset import Collator, ConditionalDataset
from diffwave.learner import DiffWaveLearner
from diffwave.model import DiffWave
from diffwave.params import params
from diffwave.preprocess import transform

params.override({"residual_layers": 2, "residual_channels": 8, "crop_mel_frames": 4})
torch.manual_seed(0)
folder = tempfile.mkdtemp()
path = os.path.join(folder, "noise.wav")
with wave.open(path, "wb") as file:
    file.setparams((1, 2, params.sample_rate, 0, "NONE", "not compressed"))
    file.writeframes(np.random.RandomState(0).randint(-9000, 9000, 4096).astype("<i2").tobytes())
transform(path)
clips = ConditionalDataset([folder])
batch = Collator(params).collate([clips[0], clips[0]])
model = DiffWave(params)
before = [p.detach().clone() for p in model.parameters()]
learner = DiffWaveLearner(folder, model, clips, torch.optim.Adam(model.parameters(), lr=0.001), params)
assert np.isfinite(learner.train_step(batch).item())
assert any(not torch.equal(a, b.detach()) for a, b in zip(before, model.parameters()))
