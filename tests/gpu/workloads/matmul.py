# goal: 0.95
import time
import torch

torch.manual_seed(0)
a = torch.rand(4096, 4096).cuda()
b = torch.rand(4096, 4096).cuda()
for repeats in [2, 30]:  # the first round warms up
    torch.cuda.synchronize()
    start = time.perf_counter()
    for repeat in range(repeats):
        product = a @ b
    result = product[7, 11].item()
print(time.perf_counter() - start, result)
