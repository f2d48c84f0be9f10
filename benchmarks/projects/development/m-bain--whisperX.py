# /// project
# repository = "m-bain/whisperX"
# commit = "2cfd7b7c5c7bba144954364db747319b50e8232b"
# framework = "pytorch"
# ///
"""It trains nothing itself: a tiny wav2vec 2.0, the kind it aligns with, takes a step on audio that it decodes."""

import math
import os
import tempfile
import wave

import torch
import whisperx.transcribe  # noqa: F401
from transformers import Wav2Vec2Config
from whisperx import alignment, audio

with tempfile.NamedTemporaryFile(suffix=".wav") as file:
    with wave.open(file.name, "wb") as noise:
        noise.setparams((1, 2, 16000, 0, "NONE", ""))
        noise.writeframes(os.urandom(32000))
    samples = torch.from_numpy(audio.load_audio(file.name))
assert audio.log_mel_spectrogram(samples, 80).shape == (80, 100)

config = Wav2Vec2Config(hidden_size=16, num_hidden_layers=1, num_attention_heads=2, conv_dim=(8,) * 7)
model = alignment.Wav2Vec2ForCTC(config)
before = model.lm_head.weight.detach().clone()
loss = model(samples[None], labels=torch.tensor([[5, 6, 7]])).loss
loss.backward()
torch.optim.Adam(model.parameters()).step()

assert math.isfinite(loss.item())
assert not torch.equal(before, model.lm_head.weight)
