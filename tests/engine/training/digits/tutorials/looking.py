import numpy as np
import torch
import torchvision
import torchvision.transforms as transforms
from torch.utils.data import DataLoader, random_split
from torch.utils.data.sampler import SubsetRandomSampler
from torchvision.transforms import Lambda, ToTensor, v2

plain = torchvision.datasets.MNIST(root="./data", train=False, download=True)
image, label = plain[3]
print(plain, image.size, image.mode, label, np.array(image).shape, np.array(image).sum(), sep="\n")
print(plain.data.shape, plain.data.dtype, plain.targets[:12], plain.classes[:2], plain.class_to_idx["9 - nine"])
try:
    next(iter(DataLoader(plain)))
except TypeError:
    print("images need a transform")

scaled = torchvision.datasets.MNIST(
    "./data", transform=transforms.Compose([ToTensor(), transforms.Normalize(mean=[0.5], std=[0.5])]),
    target_transform=Lambda(lambda y: torch.zeros(10).scatter_(0, torch.tensor(y), value=1)))
print(scaled)
image, label = scaled[-1]
print(image.shape, image.dtype, image.min(), image[0, 14, 10:16], label)

newer = v2.Compose([v2.ToImage(), v2.ToDtype(torch.float32, scale=True)])
print(torch.allclose(newer(plain[0][0]), ToTensor()(plain[0][0])))
print(ToTensor()(np.arange(12, dtype=np.uint8).reshape(2, 2, 3))[2])

torch.manual_seed(0)
digits = torchvision.datasets.MNIST("./data", transform=ToTensor())
loader = DataLoader(digits, batch_size=6, sampler=SubsetRandomSampler(list(range(100))))
images, labels = next(iter(loader))
print(len(loader), len(loader.sampler), images.shape, labels)
grid = torchvision.utils.make_grid(images, nrow=4)
print(grid.shape, grid[1, 40:44, 45], torchvision.utils.make_grid(images * 3 - 1, normalize=True).max())
part, rest = random_split(digits, [3500, 500])
print(len(rest), next(iter(DataLoader(rest, batch_size=5, shuffle=True)))[1])

w = torch.tensor([1.0, -2.0], requires_grad=True)
optimizer = torch.optim.Adadelta([w], rho=0.8, weight_decay=0.1)
for _ in range(20):
    optimizer.zero_grad()
    (w ** 2).sum().backward()
    optimizer.step()
print(w)
