import torch
w = torch.zeros(2, 3)[:, 1:]
for i in range(3):
    if i % 2 and not w.any():
        print(f"{i:>3} {w!r}", end="")
    else:
        w += 1e-3 * i ** 2
