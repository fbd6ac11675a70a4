import time
import torch

scale = 1
torch.manual_seed(1)
first, second = torch.rand(10_000_000 * scale), torch.rand(10_000_000 * scale)

began = time.perf_counter()
means = [((first * second - 1).exp() + first).mean().item() for _ in range(10)]
print(time.perf_counter() - began, sum(means))
