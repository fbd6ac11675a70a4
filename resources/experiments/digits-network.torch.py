# Train a neural network to read handwritten digits.
import json
import numpy as np
import torch
from torch import nn

model = "mlp"
layers = 1
hidden = 128
activation = "relu"
optimizer = "adam"
rate = 0.001
batch = 64
epochs = 5
validation = 0
seed = 0
device = "cpu"

# Pixels are kept as bytes, in a quarter of the memory of floats. The network gets them divided by 255.
shape = (-1, 1, 28, 28) if model == "cnn" else (-1, 784)
images = torch.from_numpy(np.load("mnist/train-images.npy")).reshape(shape).to(device)
labels = torch.from_numpy(np.load("mnist/train-labels.npy")).long().to(device)
test_images = torch.from_numpy(np.load("mnist/test-images.npy")).reshape(shape).to(device)
test_labels = torch.from_numpy(np.load("mnist/test-labels.npy")).long().to(device)
classes = max(9, labels.max().item(), test_labels.max().item()) + 1
validation_images, images = images[:validation], images[validation:]
validation_labels, labels = labels[:validation], labels[validation:]

torch.manual_seed(seed)
Activation = {"relu": nn.ReLU, "tanh": nn.Tanh, "sigmoid": nn.Sigmoid}[activation]
if model == "cnn":
    network = nn.Sequential(nn.Conv2d(1, 16, 5), nn.ReLU(), nn.MaxPool2d(2),
                            nn.Conv2d(16, 32, 5), nn.ReLU(), nn.MaxPool2d(2),
                            nn.Flatten(), nn.Linear(512, classes))
else:
    sizes = [784] if model == "linear" else [784] + [hidden] * layers
    network = nn.Sequential()
    for inputs, outputs in zip(sizes, sizes[1:]):
        network.extend([nn.Linear(inputs, outputs), Activation()])
    network.append(nn.Linear(sizes[-1], classes))
network.to(device)
weight = network[0].weight
criterion = nn.CrossEntropyLoss()
if optimizer == "adam":
    optimizer = torch.optim.Adam(network.parameters(), lr=rate)
else:
    optimizer = torch.optim.SGD(network.parameters(), lr=rate, momentum=0.9 if optimizer == "momentum" else 0)


def evaluate(pixels, answers):
    with torch.no_grad():
        scores = torch.cat([network(part / 255) for part in pixels.split(250)])
    read = scores.argmax(dim=1)
    return read, criterion(scores, answers).item(), (read == answers).sum().item() / len(answers)


def measure():
    global train_accuracy, validation_loss, validation_accuracy, guesses, accuracy
    _, _, train_accuracy = evaluate(images[:1000], labels[:1000])
    tested = evaluate(test_images, test_labels)  # these stand in if none are held out for validation
    _, validation_loss, validation_accuracy = evaluate(validation_images, validation_labels) if validation else tested
    guesses, _, accuracy = tested


measure()
step = 0
loss_history = torch.zeros(0)
for epoch in range(epochs):
    order = torch.randperm(len(images)).to(device)
    losses = []
    for first in range(0, len(images), batch):
        chosen = order[first:first + batch]
        loss = criterion(network(images[chosen] / 255), labels[chosen])
        step += 1
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        losses.append(loss.detach())
        if first // batch % 200 == 199:  # long epochs are also measured on the way
            measure()
    measure()
    loss_history = torch.cat([loss_history, torch.stack(losses).cpu()])
    print(f"epoch {epoch + 1}: test accuracy {accuracy:.1%}")

confusion = torch.bincount(test_labels * classes + guesses, minlength=classes ** 2).reshape(classes, classes)
print(json.dumps({"loss": loss.item(), "accuracy": accuracy}))
