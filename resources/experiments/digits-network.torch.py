# Train a neural network to read handwritten digits.
import json
import numpy as np
import torch
from torch import nn

model = "mlp"
layers = 1
hidden = 128
activation = "relu"
norm = "none"
dropout = 0
init = "uniform"
optimizer = "adam"
rate = 0.001
decay = 0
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
criterion = nn.CrossEntropyLoss()
torch.manual_seed(seed)


def build_network():
    network = nn.Sequential()
    if model == "cnn":
        for inputs, outputs in [(1, 16), (16, 32)]:
            network.append(nn.Conv2d(inputs, outputs, 5))
            if norm == "batch":
                network.append(nn.BatchNorm2d(outputs))
            network.extend([nn.ReLU(), nn.MaxPool2d(2)])
        network.append(nn.Flatten())
        if dropout:
            network.append(nn.Dropout(dropout))
        network.append(nn.Linear(512, classes))
    else:
        sizes = [784] if model == "linear" else [784] + [hidden] * layers
        for inputs, outputs in zip(sizes, sizes[1:]):
            network.append(nn.Linear(inputs, outputs))
            if norm == "batch":
                network.append(nn.BatchNorm1d(outputs))
            network.append({"relu": nn.ReLU, "tanh": nn.Tanh, "sigmoid": nn.Sigmoid}[activation]())
            if dropout:
                network.append(nn.Dropout(dropout))
        network.append(nn.Linear(sizes[-1], classes))
    if init != "uniform":  # left alone, a layer starts uniform within 1 / sqrt(its inputs)
        for name, values in network.named_parameters():
            if values.ndim > 1:
                {
                    "xavier": nn.init.xavier_uniform_,
                    "he": nn.init.kaiming_normal_,
                    "normal": nn.init.normal_,
                    "zeros": nn.init.zeros_,
                }[init](values)
            elif name.endswith("bias"):
                nn.init.zeros_(values)
    return network


network = build_network()
network.to(device)
weight = next(network.parameters())
if optimizer == "adam":
    optimizer = torch.optim.Adam(network.parameters(), lr=rate, weight_decay=decay)
else:
    optimizer = torch.optim.SGD(
        network.parameters(), lr=rate, weight_decay=decay, momentum=0.9 if optimizer == "momentum" else 0
    )


def evaluate(pixels, answers):
    network.eval()  # dropout rests, and batch norm uses its running means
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
    network.train()
    for first in range(0, len(images), batch):
        chosen = order[first : first + batch]
        loss = criterion(network(images[chosen] / 255), labels[chosen])
        step += 1
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        losses.append(loss.detach())
        if first // batch % 200 == 199:  # long epochs are also measured on the way
            measure()
            network.train()
    measure()
    loss_history = torch.cat([loss_history, torch.stack(losses).cpu()])
    print(f"epoch {epoch + 1}: test accuracy {accuracy:.1%}")

confusion = torch.bincount(test_labels * classes + guesses, minlength=classes**2).reshape(classes, classes)
print(json.dumps({"loss": loss.item(), "accuracy": accuracy}))
