# Read a digit by finding the known image that differs from it least. Nothing is trained.
import json
import numpy as np
import torch

train = 5000
test = 200
device = "cpu"

images = torch.from_numpy(np.load("mnist/train-images.npy"))
labels = torch.from_numpy(np.load("mnist/train-labels.npy"))
held_out = 5000 if len(images) >= 60000 else 0  # the full set keeps these for validation
known = images[held_out:held_out + train].reshape(-1, 784).float().to(device)
known_labels = labels[held_out:held_out + train]
asked = torch.from_numpy(np.load("mnist/test-images.npy"))[:test].reshape(-1, 784).float().to(device)
asked_labels = torch.from_numpy(np.load("mnist/test-labels.npy"))[:test]
print(f"Testing {len(asked)} images against {len(known)} known ones")

correct = 0
for i in range(len(asked)):
    # The L1 distance to every known image: (known - asked[i]).abs().sum(dim=1), but faster.
    distances = torch.cdist(asked[i:i + 1], known, p=1)[0]
    nearest = distances.argmin().item()
    predicted = known_labels[nearest].item()
    actual = asked_labels[i].item()
    if predicted == actual:
        correct += 1
    accuracy = correct / (i + 1)

print(json.dumps({"correct": correct, "tested": len(asked), "accuracy": accuracy}))
