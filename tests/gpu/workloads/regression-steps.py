# goal: 2
import time
import torch

device = "cuda" if torch.cuda.is_available() else "cpu"
torch.manual_seed(0)
x = torch.rand(10, dtype=torch.float64).to(device)
y = 3 * x + 4 + torch.rand(10, dtype=torch.float64).to(device)
w = torch.tensor(0.5, dtype=torch.float64, device=device, requires_grad=True)
b = torch.tensor(0.5, dtype=torch.float64, device=device, requires_grad=True)
for steps in [100, 5000]:  # the first round warms up, and item() waits for its end
    start = time.perf_counter()
    for step in range(steps):
        (x * w + b - y).abs().sum().backward()
        with torch.no_grad():
            w -= 0.01 * w.grad
            b -= 0.01 * b.grad
        w.grad.zero_()
        b.grad.zero_()
    result = (w + b).item()
print(time.perf_counter() - start, result)
