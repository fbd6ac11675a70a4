# goal: 2
import time
import numpy as np
import torch
from torch import nn

device = "cuda" if torch.cuda.is_available() else "cpu"
torch.manual_seed(0)
images = torch.from_numpy(np.load("train-images.npy")).to(device).reshape(-1, 784) / 255
labels = torch.from_numpy(np.load("train-labels.npy")).long().to(device)
network = nn.Sequential(nn.Linear(784, 128), nn.ReLU(), nn.Linear(128, 10)).to(device)
optimizer = torch.optim.Adam(network.parameters())
criterion = nn.CrossEntropyLoss()
for count in [640, 60000]:  # the first round warms up, and item() waits for its end
    start = time.perf_counter()
    total = 0
    for first in range(0, count, 64):
        loss = criterion(network(images[first : first + 64]), labels[first : first + 64])
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        total = total + loss.detach()
    result = total.item()
print(time.perf_counter() - start, result)
