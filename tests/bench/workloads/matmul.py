import time
import torch

scale = 1
torch.manual_seed(1)
left, right = torch.rand(1024 * scale, 1024), torch.rand(1024, 1024)

began = time.perf_counter()
corners = [(left @ right)[-1, -1].item() for _ in range(30)]
print(time.perf_counter() - began, sum(corners))
