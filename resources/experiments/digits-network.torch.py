# Train a neural network to read handwritten digits.
import json
import numpy as np
import torch
from torch import nn

model = "mlp"
hidden = 128
rate = 0.001
batch = 64
epochs = 5
seed = 0
device = "cpu"

images = torch.from_numpy(np.load("mnist/train-images.npy")).reshape(-1, 784).to(device) / 255
labels = torch.from_numpy(np.load("mnist/train-labels.npy")).long().to(device)
test_images = torch.from_numpy(np.load("mnist/test-images.npy")).reshape(-1, 784).to(device) / 255
test_labels = torch.from_numpy(np.load("mnist/test-labels.npy")).long().to(device)

torch.manual_seed(seed)
if model == "linear":
    network = nn.Sequential(nn.Linear(784, 10))
else:
    network = nn.Sequential(nn.Linear(784, hidden), nn.ReLU(), nn.Linear(hidden, 10))
network.to(device)
criterion = nn.CrossEntropyLoss()
optimizer = torch.optim.Adam(network.parameters(), lr=rate)


def test_accuracy():
    with torch.no_grad():
        guesses = network(test_images).argmax(dim=1)
    return (guesses == test_labels).sum().item() / len(test_labels)


accuracy = test_accuracy()
for epoch in range(epochs):
    order = torch.randperm(len(images)).to(device)
    for first in range(0, len(images), batch):
        chosen = order[first:first + batch]
        loss = criterion(network(images[chosen]), labels[chosen])
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        if first // batch % 200 == 199:  # long epochs are also tested on the way
            accuracy = test_accuracy()
    accuracy = test_accuracy()
    print(f"epoch {epoch + 1}: test accuracy {accuracy:.1%}")

print(json.dumps({"loss": loss.item(), "accuracy": accuracy}))
