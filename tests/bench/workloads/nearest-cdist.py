import time
import numpy as np
import torch

scale = 1
sample = torch.from_numpy(np.load("mnist/train-images.npy")).flatten(1)
known = sample[torch.arange(5000 * scale) % len(sample)] / 255
asked = torch.from_numpy(np.load("mnist/test-images.npy")[:200]).flatten(1) / 255

began = time.perf_counter()
matches = torch.cdist(asked, known, p=1).argmin(1)
print(time.perf_counter() - began, matches.sum().item())
