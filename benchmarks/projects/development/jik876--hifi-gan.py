# /// project
# repository = "jik876/hifi-gan"
# commit = "4769534d45265d52a904b850da5a622601885777"
# framework = "pytorch"
# ///
"""A tiny generator takes a step on the mel-spectrogram loss."""

import json
import math

import torch
import train

with open("config_v3.json") as file:
    config = train.AttrDict(json.load(file), upsample_initial_channel=32)


def spectrogram(sound):
    return train.mel_spectrogram(
        sound, n_fft=1024, num_mels=80, sampling_rate=22050, hop_size=256, win_size=1024, fmin=0, fmax=8000
    )


model = train.Generator(config)
before = model.conv_post.bias.detach().clone()
target = spectrogram(torch.rand(2, 8192) - 0.5)
loss = torch.nn.functional.l1_loss(spectrogram(model(target).squeeze(1)), target)
loss.backward()
torch.optim.Adam(model.parameters()).step()

assert math.isfinite(loss.item())
assert not torch.equal(before, model.conv_post.bias.detach())
