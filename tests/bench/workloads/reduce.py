import time
import torch

scale = 1
torch.manual_seed(1)
table = torch.rand(4000 * scale, 2500)

began = time.perf_counter()
for _ in range(20):
    totals, means, winners = table.sum(0), table.mean(1), table.argmax(1)
print(time.perf_counter() - began, (totals[0] * means[0] + winners[0]).item())
