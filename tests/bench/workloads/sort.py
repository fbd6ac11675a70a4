import time
import torch

scale = 1
torch.manual_seed(1)
values = torch.randn(1_000_000 * scale)

began = time.perf_counter()
deciles = [torch.sort(values).values[len(values) // 10].item() for _ in range(5)]
print(time.perf_counter() - began, sum(deciles))
