import time
import numpy as np
import torch
from torch import nn

scale = 1
torch.manual_seed(1)
rows = torch.arange(60_000 * scale) % 4000
pixels = torch.from_numpy(np.load("mnist/train-images.npy")).flatten(1)[rows] / 255
digits = torch.from_numpy(np.load("mnist/train-labels.npy"))[rows].long()
network = nn.Sequential(nn.Linear(784, 128), nn.ReLU(), nn.Linear(128, 10))
adam = torch.optim.Adam(network.parameters())

began = time.perf_counter()
losses = []
for batch, answers in zip(pixels.split(64 * scale), digits.split(64 * scale)):
    adam.zero_grad()
    loss = nn.functional.cross_entropy(network(batch), answers)
    loss.backward()
    adam.step()
    losses.append(loss.item())
print(time.perf_counter() - began, sum(losses))
