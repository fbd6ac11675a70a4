# goal: 3
import time
import numpy as np
import torch

device = "cuda" if torch.cuda.is_available() else "cpu"
images = torch.from_numpy(np.load("train-images.npy")).to(device).reshape(-1, 784).float()
for count in [10, 1000]:  # the first round warms up, and item() waits for its end
    start = time.perf_counter()
    result = torch.cdist(images[:count], images[-3000:], p=1).argmin(dim=1).sum().item()
print(time.perf_counter() - start, result)
