# /// project
# repository = "CompVis/stable-diffusion"
# commit = "21f890f9da3cfbeaba8e2ac3c425ee9e998d5229"
# framework = "pytorch"
# git = ["CompVis/taming-transformers", "openai/CLIP"]
# ///
"""A small diffusion model on the repository's U-Net takes a step under Lightning's trainer.

Its text encoders are left out, since the pinned kornia downloads weights as it is imported.
"""

import main
import torch
from ldm.models.diffusion.ddpm import DDPM

sizes = {"image_size": 8, "in_channels": 3, "out_channels": 3, "model_channels": 32, "channel_mult": [1]}
sizes.update(num_res_blocks=1, attention_resolutions=[], num_heads=1)
unet = {"target": "ldm.modules.diffusionmodules.openaimodel.UNetModel", "params": sizes}
model = DDPM(unet, timesteps=10, image_size=8, use_ema=False)
model.learning_rate = 1e-3
weight = list(model.parameters())[-1]
before = weight.detach().clone()
batches = torch.utils.data.DataLoader([{"image": torch.rand(8, 8, 3)} for _ in range(2)], batch_size=2)
trainer = main.Trainer(max_epochs=1, logger=False, checkpoint_callback=False)
trainer.fit(model, batches)
assert torch.isfinite(trainer.callback_metrics["train/loss"])
assert not torch.equal(weight, before)
