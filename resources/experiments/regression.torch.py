# Fit the line y = w * x + b to noisy points by gradient descent.
import json
import torch

points = 10
rate = 0.01
steps = 1000
seed = 0
device = "cpu"

torch.manual_seed(seed)
x = torch.rand(points, dtype=torch.float64).to(device)
y = 3 * x + 4 + torch.rand(points, dtype=torch.float64).to(device)
w = torch.rand((), dtype=torch.float64).to(device).requires_grad_()
b = torch.rand((), dtype=torch.float64).to(device).requires_grad_()

loss = (x * w + b - y).abs().sum()
for step in range(steps):
    loss.backward()  # fills w.grad and b.grad
    with torch.no_grad():
        w -= rate * w.grad
        b -= rate * b.grad
    w.grad.zero_()  # or the next gradients would be added to these
    b.grad.zero_()
    loss = (x * w + b - y).abs().sum()

print(json.dumps({"w": w.item(), "b": b.item(), "loss": loss.item()}))
