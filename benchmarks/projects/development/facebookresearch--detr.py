# /// project
# repository = "facebookresearch/detr"
# commit = "29901c51d7fe8712168b8d0d64351170bc0f83e0"
# framework = "pytorch"
# git = ["cocodataset/cocoapi", "cocodataset/panopticapi"]
# ///
"""A tiny DETR on an untrained ResNet-18 goes through the training loop with one batch."""

import math

import main
import torch
import torchvision
from models import backbone, detr
from util.misc import nested_tensor_from_tensor_list

options = main.get_args_parser().parse_args(
    ["--enc_layers=1", "--dec_layers=1", "--hidden_dim=32", "--dim_feedforward=32", "--nheads=2"]
)
resnet = backbone.BackboneBase(torchvision.models.resnet18(), True, 512, False)  # Backbone would download weights
features = backbone.Joiner(resnet, backbone.build_position_encoding(options))
features.num_channels = 512
model = detr.DETR(features, detr.build_transformer(options), num_classes=3, num_queries=4)
shares = {"loss_ce": 1, "loss_bbox": 5, "loss_giou": 2}
criterion = detr.SetCriterion(3, detr.build_matcher(options), shares, 0.1, ["labels", "boxes"])

images = nested_tensor_from_tensor_list([torch.rand(3, 64, 64), torch.rand(3, 48, 64)])
target = {"labels": torch.tensor([1]), "boxes": torch.tensor([[0.5, 0.5, 0.2, 0.2]])}
before = model.class_embed.weight.detach().clone()
optimizer = torch.optim.Adam(model.parameters())
means = main.train_one_epoch(model, criterion, [(images, [target, target])], optimizer, torch.device("cpu"), 0)

assert math.isfinite(means["loss"])
assert not torch.equal(before, model.class_embed.weight)
