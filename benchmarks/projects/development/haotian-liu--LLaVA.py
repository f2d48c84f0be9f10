# /// project
# repository = "haotian-liu/LLaVA"
# commit = "c121f0432da27facab705978f83c4ada465e46fd"
# framework = "pytorch"
# ///
"""A tiny LLaVA, with a tiny CLIP as its vision tower, takes a step on an image and a few tokens."""

import math
import tempfile

import torch
from llava.constants import IGNORE_INDEX, IMAGE_TOKEN_INDEX
from llava.model.language_model.llava_llama import LlavaConfig, LlavaLlamaForCausalLM
from llava.train import train  # noqa: F401
from transformers import CLIPImageProcessor, CLIPVisionConfig, CLIPVisionModel

size = {"hidden_size": 16, "intermediate_size": 32, "num_hidden_layers": 2, "num_attention_heads": 2}
with tempfile.TemporaryDirectory() as tower:
    CLIPVisionModel(CLIPVisionConfig(image_size=16, patch_size=8, **size)).save_pretrained(tower)
    CLIPImageProcessor().save_pretrained(tower)
    config = LlavaConfig(vocab_size=32, mm_vision_tower=tower, mm_vision_select_layer=-2, mm_hidden_size=16, **size)
    model = LlavaLlamaForCausalLM(config)
    model.get_vision_tower().load_model()

weight = next(model.get_model().mm_projector.parameters())
before = weight.detach().clone()
tokens = torch.tensor([[1, IMAGE_TOKEN_INDEX, 5, 6, 7]])
labels = torch.tensor([[IGNORE_INDEX, IGNORE_INDEX, 5, 6, 7]])
loss = model(input_ids=tokens, labels=labels, images=torch.rand(1, 3, 16, 16)).loss
loss.backward()
torch.optim.Adam(model.parameters()).step()

assert math.isfinite(loss.item())
assert not torch.equal(before, weight)
