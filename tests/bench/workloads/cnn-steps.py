import time
import numpy as np
import torch
from torch import nn

scale = 1
torch.manual_seed(1)
rows = torch.arange(12_800 * scale) % 4000
pixels = torch.from_numpy(np.load("mnist/train-images.npy")).unsqueeze(1)[rows] / 255
digits = torch.from_numpy(np.load("mnist/train-labels.npy"))[rows].long()
network = nn.Sequential()
for inputs, outputs in [(1, 16), (16, 32)]:
    network.extend([nn.Conv2d(inputs, outputs, 5), nn.ReLU(), nn.MaxPool2d(2)])
network.extend([nn.Flatten(), nn.Linear(512, 10)])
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
