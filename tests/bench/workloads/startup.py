# The runner times the whole process.
import torch

print(0, torch.ones(2, 3).sum().item())
