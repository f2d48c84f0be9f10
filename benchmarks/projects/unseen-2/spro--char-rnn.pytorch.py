# /// project
# repository = "spro/char-rnn.pytorch"
# commit = "282bcb6b15ab3929d6a588b455cfc0f19f32add4"
# framework = "pytorch"
# ///
"""CharRNN takes an Adam step on a line of text, with the modules that train.py imports."""

import math

import torch
from generate import generate  # noqa: F401
from helpers import char_tensor, n_characters
from model import CharRNN
from torch.autograd import Variable
from tqdm import tqdm

torch.manual_seed(0)
text = Variable(torch.stack([char_tensor("a small step"), char_tensor("another line")], 1))
model = CharRNN(n_characters, 8, n_characters)
before = [p.data.clone() for p in model.parameters()]
optimizer = torch.optim.Adam(model.parameters(), lr=0.01)
hidden, loss = model.init_hidden(2), 0
for position in tqdm(range(text.size(0) - 1)):
    scores, hidden = model(text[position], hidden)
    loss = loss + torch.nn.functional.cross_entropy(scores, text[position + 1])
loss.backward()
optimizer.step()
assert math.isfinite(float(loss.data.sum()))
assert any(not torch.equal(a, b.data) for a, b in zip(before, model.parameters()))
