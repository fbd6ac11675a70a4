# goal: 3
import time
import numpy as np
import torch

images = torch.from_numpy(np.load("train-images.npy")).cuda().reshape(-1, 784).float()
for count in [10, 1000]:  # the first round warms up
    torch.cuda.synchronize()
    start = time.perf_counter()
    result = torch.cdist(images[:count], images[-3000:], p=1).argmin(dim=1).sum().item()
print(time.perf_counter() - start, result)
