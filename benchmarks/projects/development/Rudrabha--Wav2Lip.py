# /// project
# repository = "Rudrabha/Wav2Lip"
# commit = "5c90fa9b4a2c2a37d0b4ebf7633ac41534eb9941"
# framework = "pytorch"
# ///
"""Wav2Lip, which has one size, takes a step on two faces and the spectrogram of noise."""

import math

import audio
import cv2
import numpy as np
import torch
import tqdm  # noqa: F401
from models import Wav2Lip

spectrogram = audio.melspectrogram(np.random.uniform(-0.5, 0.5, 8000))
sounds = torch.FloatTensor(np.stack([spectrogram[:, :16], spectrogram[:, 16:32]])).unsqueeze(1)
pictures = [cv2.resize(np.random.randint(0, 256, (32, 32, 3), dtype=np.uint8), (96, 96)) for _ in range(2)]
faces = torch.FloatTensor(np.stack(pictures) / 255).permute(0, 3, 1, 2).contiguous()

model = Wav2Lip()
weight = list(model.parameters())[-1]
before = weight.detach().clone()
loss = torch.nn.L1Loss()(model(sounds, torch.cat([faces, faces], dim=1)), faces)
loss.backward()
torch.optim.Adam(model.parameters()).step()

assert math.isfinite(loss.item())
assert not torch.equal(before, weight.detach())
