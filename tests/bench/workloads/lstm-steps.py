import time
import numpy as np
import torch
from torch import nn

scale = 1
torch.manual_seed(1)
rows = torch.arange(6400 * scale) % 4000
pixels = torch.from_numpy(np.load("mnist/train-images.npy"))[rows] / 255
digits = torch.from_numpy(np.load("mnist/train-labels.npy"))[rows].long()
lstm, last = nn.LSTM(28, 96, batch_first=True), nn.Linear(96, 10)
adam = torch.optim.Adam([*lstm.parameters(), *last.parameters()])

began = time.perf_counter()
losses = []
for batch, answers in zip(pixels.split(64 * scale), digits.split(64 * scale)):
    adam.zero_grad()
    loss = nn.functional.cross_entropy(last(lstm(batch)[0][:, -1]), answers)
    loss.backward()
    adam.step()
    losses.append(loss.item())
print(time.perf_counter() - began, sum(losses))
