# /// project
# repository = "sthalles/SimCLR"
# commit = "1848fc934ad844ae630e6c452300433fe99acfd9"
# framework = "pytorch"
# ///
"""A ResNet-18 takes one step of the repository's training loop on two augmented views of four made-up images."""

import numpy as np
import run
import torch
from PIL import Image

args = run.parser.parse_args(["--epochs", "1", "--batch-size", "4", "--out_dim", "8", "--disable-cuda"])
args.device = torch.device("cpu")
augment = run.ContrastiveLearningDataset.get_simclr_pipeline_transform(32)
images = [Image.fromarray(np.random.randint(0, 256, (32, 32, 3)).astype("uint8")) for _ in range(4)]
views = [torch.stack([augment(image) for image in images]) for _ in range(2)]
model = run.ResNetSimCLR(base_model="resnet18", out_dim=8)
optimizer = torch.optim.SGD(model.parameters(), lr=0.001)
scheduler = torch.optim.lr_scheduler.CosineAnnealingLR(optimizer, T_max=10)
trainer = run.SimCLR(model=model, optimizer=optimizer, scheduler=scheduler, args=args)
before = model.backbone.conv1.weight.detach().clone()
trainer.train([(views, None)])
trainer.writer.close()
loss = trainer.criterion(*trainer.info_nce_loss(model(torch.cat(views))))
assert np.isfinite(loss.item())
assert not torch.equal(before, model.backbone.conv1.weight.detach())
