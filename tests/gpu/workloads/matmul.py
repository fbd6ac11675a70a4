# goal: 0.95
import time
import torch

device = "cuda" if torch.cuda.is_available() else "cpu"
size = 4096 if device == "cuda" else 512
torch.manual_seed(0)
a = torch.rand(size, size).to(device)
b = torch.rand(size, size).to(device)
for repeats in [2, 30]:  # the first round warms up, and item() waits for its end
    start = time.perf_counter()
    for repeat in range(repeats):
        product = a @ b
    result = product[7, 11].item()
print(time.perf_counter() - start, result)
