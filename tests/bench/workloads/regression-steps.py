import time
import torch

scale = 1
torch.manual_seed(1)
xs = torch.rand(10, dtype=torch.float64)
ys = 2 * xs - 1 + torch.rand(10, dtype=torch.float64)
slope = torch.zeros((), dtype=torch.float64, requires_grad=True)
offset = torch.zeros((), dtype=torch.float64, requires_grad=True)

began = time.perf_counter()
for _ in range(5000 * scale):
    error = (slope * xs + offset - ys).abs().sum()
    error.backward()
    with torch.no_grad():
        slope -= 0.001 * slope.grad
        offset -= 0.001 * offset.grad
    slope.grad.zero_()
    offset.grad.zero_()
print(time.perf_counter() - began, error.item())
