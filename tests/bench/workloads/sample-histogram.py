import time
import torch

scale = 1
torch.manual_seed(1)

began = time.perf_counter()
peaks = [torch.histc(torch.randn(10_000_000 * scale), bins=100, min=-4, max=4).max().item() for _ in range(5)]
print(time.perf_counter() - began, sum(peaks))
