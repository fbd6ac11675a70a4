# Teach a small network to tell points in a plane apart, or to follow a curve.
import json
import numpy as np
import torch
from torch import nn

points = "moons"
count = 400
classes = 2
noise = 0.15
split = 0.3
features = ["x1", "x2"]
hidden = [6, 4]
activation = "tanh"
optimizer = "adam"
rate = 0.03
steps = 500
batch = 64
decay = 0
dropout = 0
seed = 0
own_x = []
own_y = []
own_class = []
own_removed = []
device = "cpu"

# %% The points
rng = np.random.default_rng(seed)
regresses = not own_class if own_x else points == "curve"


def make_points():
    if points == "own":  # three of each class to begin with
        label = np.arange(3 * classes) // 3
        angle = 2 * np.pi * label / classes + 0.25 * (np.arange(3 * classes) % 3 - 1)
        return np.round(np.stack([-2 * np.cos(angle), 2 * np.sin(angle)], axis=1), 3), label
    label = np.arange(count) * classes // count
    t = rng.random(count)
    jitter = noise * rng.normal(size=(count, 2))
    if points == "curve":
        place = np.stack([6 * t - 3, np.sin(12 * t - 6) + 2 * t - 1 + jitter[:, 1]], axis=1)
        return np.round(place, 3), 0 * label
    if points == "moons":
        across = np.cos(np.pi * t) + 1.1 * (label - (classes - 1) / 2)
        up = (np.sin(np.pi * t) - 0.25) * (1 - 2 * (label % 2))
        return np.round(np.stack([across, up], axis=1) * 2.7 / (0.45 + 0.55 * classes) + jitter, 3), label
    if points == "circles":
        radius, angle = 2.5 * (label + 0.6) / (classes - 0.4), 2 * np.pi * t
    elif points == "spiral":
        radius, angle = 0.4 + 2.3 * t, 2 * np.pi * (1.25 * t + label / classes)
    elif points == "xor":  # each class has two opposite sectors
        radius = 0.6 + 2.1 * np.sqrt(rng.random(count))
        angle = np.pi * ((label + 0.1 + 0.8 * t) / classes + np.arange(count) % 2)
    else:  # blobs
        radius, angle, jitter = 1.6, 2 * np.pi * label / classes + 0.7, 3 * jitter
    return np.round(np.stack([radius * np.cos(angle), radius * np.sin(angle)], axis=1) + jitter, 3), label


def own_points():  # those that you placed, or columns of your table
    return np.array([own_x, own_y], dtype=float).T, np.array(own_class or [0] * len(own_x))


def held_out(how_many):  # evenly spread, and a point keeps its side when others are added or removed
    return np.delete(np.arange(how_many + len(own_removed)), own_removed) * 0.618034 % 1 < split


places, labels = own_points() if own_x else make_points()
mean, scale = np.zeros(2), np.ones(2)
if points == "table":  # standardised by the training points, so that one learning rate suits any units
    known = places[~held_out(len(places))]
    mean, scale = known.mean(axis=0), np.where(known.max(axis=0) > known.min(axis=0), known.std(axis=0), 1.0)

# %% The inputs and the answers
if regresses:  # then the second coordinate is the answer
    features = [name for name in features if "x2" not in name]


def prepare():
    global is_held_out, x, y, val_x, val_y
    x1, x2 = ((places - mean) / scale).T
    offered = {
        "x1": x1,
        "x2": x2,
        "x1x1": x1 * x1,
        "x2x2": x2 * x2,
        "x1x2": x1 * x2,
        "sin_x1": np.sin(x1),
        "sin_x2": np.sin(x2),
    }
    inputs = np.stack([offered[name] for name in features], axis=1).astype(np.float32)
    answers = (x2 if regresses else labels).astype(np.float32).reshape(-1, 1) if outputs == 1 else labels
    is_held_out = held_out(len(places))
    x, y = torch.from_numpy(inputs[~is_held_out]).to(device), torch.from_numpy(answers[~is_held_out]).to(device)
    val_x, val_y = torch.from_numpy(inputs[is_held_out]).to(device), torch.from_numpy(answers[is_held_out]).to(device)


outputs = 1 if regresses or classes == 2 else classes
prepare()

# %% The network
torch.manual_seed(seed)
Activation = {"tanh": nn.Tanh, "relu": nn.ReLU, "sigmoid": nn.Sigmoid, "linear": nn.Identity}[activation]
sizes = [len(features)] + hidden
network = nn.Sequential()
for before, after in zip(sizes, hidden):
    network.extend([nn.Linear(before, after), Activation()])
    if dropout:
        network.append(nn.Dropout(dropout))
network.append(nn.Linear(sizes[-1], outputs))
network.to(device)
weights = list(network.parameters())
criterion = nn.MSELoss() if regresses else nn.BCEWithLogitsLoss() if outputs == 1 else nn.CrossEntropyLoss()
if optimizer == "adam":
    trainer = torch.optim.Adam(weights, lr=rate, weight_decay=decay)
else:
    trainer = torch.optim.SGD(weights, lr=rate, weight_decay=decay, momentum=0.9 if optimizer == "momentum" else 0)


def measure():
    global val_loss, accuracy, loss
    network.eval()  # without dropout
    with torch.no_grad():
        scores = network(val_x)
        val_loss = criterion(scores, val_y)
        if not regresses:
            guesses = (scores > 0).float() if outputs == 1 else scores.argmax(dim=1)
            accuracy = (guesses == val_y).sum().item() / len(val_y)
        loss = criterion(network(x), y)
    network.train()


# %% Training
accuracy = None
measure()
for step in range(steps):
    chosen = torch.from_numpy(rng.permutation(len(x))[:batch]).to(device)
    trainer.zero_grad()
    criterion(network(x[chosen]), y[chosen]).backward()
    trainer.step()
    measure()

# %% The result, on the points that training never saw
score = {"rmse": float(val_loss) ** 0.5 * float(scale[1])} if regresses else {"accuracy": accuracy}
print(json.dumps({"loss": float(val_loss), **score, "train_loss": float(loss)}))
