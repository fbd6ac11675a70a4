# Teach a small network to tell points in a plane apart, or to follow a curve.
import json
import math
import numpy as np
import torch
import torch.nn.functional as F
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
        place = torch.arange(3 * classes, dtype=torch.float64)
        angle = 2 * math.pi * (place // 3) / classes + 0.25 * (place % 3 - 1)
        return torch.stack([-2 * angle.cos(), 2 * angle.sin()], dim=1).round(decimals=3), (place // 3).long()
    place = torch.arange(count, dtype=torch.float64)
    label = place * classes // count
    t = torch.from_numpy(rng.random(count))
    jitter = noise * torch.from_numpy(rng.normal(size=(count, 2)))
    if points == "curve":
        up = torch.sin(12 * t - 6) + 2 * t - 1 + jitter[:, 1]
        return torch.stack([6 * t - 3, up], dim=1).round(decimals=3), 0 * label.long()
    if points == "moons":
        across = torch.cos(math.pi * t) + 1.1 * (label - (classes - 1) / 2)
        up = (torch.sin(math.pi * t) - 0.25) * (1 - 2 * (label % 2))
        exact = torch.stack([across, up], dim=1) * 2.7 / (0.45 + 0.55 * classes)
        return (exact + jitter).round(decimals=3), label.long()
    if points == "circles":
        radius, angle = 2.5 * (label + 0.6) / (classes - 0.4), 2 * math.pi * t
    elif points == "spiral":
        radius, angle = 0.4 + 2.3 * t, 2 * math.pi * (1.25 * t + label / classes)
    elif points == "xor":  # each class has two opposite sectors
        radius = 0.6 + 2.1 * torch.from_numpy(rng.random(count)).sqrt()
        angle = math.pi * ((label + 0.1 + 0.8 * t) / classes + place % 2)
    else:  # blobs
        radius, angle, jitter = 1.6, 2 * math.pi * label / classes + 0.7, 3 * jitter
    exact = torch.stack([radius * angle.cos(), radius * angle.sin()], dim=1)
    return (exact + jitter).round(decimals=3), label.long()


def own_points():  # those that you placed, or columns of your table
    across, up = torch.tensor(own_x, dtype=torch.float64), torch.tensor(own_y, dtype=torch.float64)
    label = torch.tensor(own_class) if own_class else torch.zeros(len(own_x))
    return torch.stack([across, up], dim=1), label.long()


def held_out(how_many):  # evenly spread, and a point keeps its side when others are added or removed
    place = torch.arange(how_many + len(own_removed))
    if own_removed:
        place = place[~torch.isin(place, torch.tensor(own_removed))]
    return place.double() * 0.618034 % 1 < split


places, labels = own_points() if own_x else make_points()
mean, scale = torch.zeros(2, dtype=torch.float64), torch.ones(2, dtype=torch.float64)
if points == "table":  # standardised by the training points, so that one learning rate suits any units
    known = places[~held_out(len(places))]
    mean = known.mean(dim=0)
    scale = torch.where(known.amax(dim=0) > known.amin(dim=0), known.std(dim=0, unbiased=False), scale)

# %% The inputs and the answers
if regresses:  # then the second coordinate is the answer
    features = [name for name in features if "x2" not in name]


def prepare():
    global is_held_out, x, y, val_x, val_y
    scaled = (places - mean) / scale
    x1, x2 = scaled[:, 0], scaled[:, 1]
    offered = {
        "x1": x1,
        "x2": x2,
        "x1x1": x1 * x1,
        "x2x2": x2 * x2,
        "x1x2": x1 * x2,
        "sin_x1": x1.sin(),
        "sin_x2": x2.sin(),
    }
    inputs = torch.stack([offered[name] for name in features], dim=1).float()
    answers = (x2 if regresses else labels).float().reshape(-1, 1) if outputs == 1 else labels
    is_held_out = held_out(len(places))
    x, y = inputs[~is_held_out].to(device), answers[~is_held_out].to(device)
    val_x, val_y = inputs[is_held_out].to(device), answers[is_held_out].to(device)


outputs = 1 if regresses or classes == 2 else classes
prepare()

# %% The network
torch.manual_seed(seed)
Activation = {"tanh": nn.Tanh, "relu": nn.ReLU, "sigmoid": nn.Sigmoid, "linear": nn.Identity}[activation]
sizes = [len(features)] + hidden
network = nn.Sequential()
for before, after in zip(sizes, sizes[1:]):
    network.extend([nn.Linear(before, after), Activation()])
    if dropout:
        network.append(nn.Dropout(dropout))
network.append(nn.Linear(sizes[-1], outputs))
network.to(device)
weights = list(network.parameters())
if optimizer == "adam":
    trainer = torch.optim.Adam(weights, lr=rate, weight_decay=decay)
else:
    trainer = torch.optim.SGD(weights, lr=rate, weight_decay=decay, momentum=0.9 if optimizer == "momentum" else 0)


def criterion(scores, answers):
    if regresses:
        return F.mse_loss(scores, answers)
    if outputs == 1:
        return F.binary_cross_entropy_with_logits(scores, answers)
    return F.cross_entropy(scores, answers)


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
accuracy = float("nan")
measure()
for step in range(steps):
    chosen = torch.from_numpy(rng.permutation(len(x)))[:batch].to(device)
    trainer.zero_grad()
    criterion(network(x[chosen]), y[chosen]).backward()
    trainer.step()
    measure()

# %% The result, on the points that training never saw
score = float(val_loss) ** 0.5 * float(scale[1]) if regresses else accuracy
print(json.dumps({"loss": float(val_loss), "rmse" if regresses else "accuracy": score, "train_loss": float(loss)}))
