# Predict one column of a table from its other columns.
import json
import numpy as np
import pandas as pd
import torch
from torch import nn

table = pd.read_csv("houses.csv")
target = "price"
task = "regress"
numbers = []
categories = []
new_rows = None  # a second table, for which to predict
output = None  # the file for those predictions

held_out = 0.2
layers = 1
hidden = 32
activation = "elu"
rate = 0.01
decay = 0.001
batch = 64
steps = 300
seed = 0
device = "cpu"


def as_numbers(column):
    values = pd.to_numeric(column, errors="coerce").to_numpy(dtype=float)
    return np.where(np.isfinite(values), values, np.nan)


def as_words(column):  # the codes 1 and 1.0 are one word
    return column.astype("str").str.strip().str.replace(r"^(-?\d+)\.0+$", r"\1", regex=True)


def spread_of(values):  # rounding can leave equal numbers a tiny spread, and dividing by that would be ruinous
    return values.std(unbiased=False).item() if values.max() > values.min() else 1.0


def commonest(column, most):
    counts = column.value_counts().to_dict()
    return sorted(counts, key=lambda word: (-counts[word], word))[:most]


class Encoder:
    """Turns rows into numbers. It learns how from the training rows alone, so no held-out row leaks in."""

    def __init__(self, rows, numbers, categories):
        self.scales, self.words = {}, {}
        for name in numbers:
            values = as_numbers(rows[name])
            known = values[~np.isnan(values)] if not np.isnan(values).all() else np.zeros(1)
            median, known = float(np.median(known)), torch.tensor(known)
            self.scales[name] = median, known.mean().item(), spread_of(known)
        for name in categories:
            self.words[name] = commonest(as_words(rows[name]), 30) or [""]

    def __call__(self, rows):
        columns = []
        for name, (median, mean, spread) in self.scales.items():  # a gap gets the median
            values = as_numbers(rows[name])
            columns.append((np.where(np.isnan(values), median, values) - mean) / spread)
        for name, words in self.words.items():  # a gap gets the commonest word, and each word a column of 0 and 1
            values = as_words(rows[name]).fillna(words[0])
            columns += [(values == word).to_numpy(dtype=bool) for word in words]
        return torch.tensor(np.stack([column.astype(np.float32) for column in columns]).T.copy())


class Predictor:
    """Answers in the table's own words or units: predictor(rows)."""

    def __init__(self, encoder, network, target, classes, mean, spread):
        self.encoder, self.network, self.target = encoder, network, target
        self.classes, self.mean, self.spread = classes, mean, spread

    def __call__(self, rows):
        with torch.no_grad():
            inputs = self.encoder(rows).to(self.network[0].weight.device)
            scores = self.network(inputs).cpu().numpy().astype(float)
        if not self.classes:
            return pd.DataFrame({"predicted": scores[:, 0] * self.spread + self.mean}, index=rows.index)
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        chosen = [self.classes[best] for best in scores.argmax(axis=1).tolist()]
        return pd.DataFrame({"predicted": chosen, "probability": 1 / odds.sum(axis=1)}, index=rows.index)


def with_answers(rows, target, classifies):
    rows[target] = as_words(rows[target]) if classifies else as_numbers(rows[target])
    return rows.dropna(subset=[target])


def split(rows, share):
    order = np.random.permutation(len(rows))
    count = min(max(1, round(share * len(rows))), len(rows) - 2)
    return rows.iloc[order[:count]], rows.iloc[order[count:]]


def classes_in(rows, target):
    return sorted(rows[target].unique().tolist())


def places_in(rows, target, classes):
    return torch.tensor(rows[target].map({name: place for place, name in enumerate(classes)}).to_numpy(dtype=np.int64))


def numbers_in(rows, target):
    return torch.tensor(rows[[target]].to_numpy(dtype=float))


def report(predictions, output):
    print(predictions.to_csv(output, index=False) or f"{len(predictions)} predictions written to {output}")


# A row without an answer can neither teach nor test. Of the rest, some are held out, and never trained on.
classifies = task == "classify"
answered = with_answers(table, target, classifies)
np.random.seed(seed)
test, train = split(answered, held_out)
print(f"{len(train)} rows to train on, {len(test)} held out, {len(table) - len(answered)} without an answer")

encoder = Encoder(train, numbers, categories)
x, test_x = encoder(train).to(device), encoder(test).to(device)
if classifies:  # the baseline always guesses the commonest class
    classes, mean, spread = classes_in(answered, target), 0.0, 1.0
    y, test_y = places_in(train, target, classes), places_in(test, target, classes)
    baseline = (test_y == y.bincount().argmax()).sum().item() / len(test)
else:  # the baseline always guesses the mean
    y, test_y = numbers_in(train, target), numbers_in(test, target)
    classes, mean, spread = [], y.mean().item(), y.std().item() if y.max() > y.min() else 1.0
    baseline = ((test_y - mean) ** 2).mean().item() ** 0.5
    y, test_y = ((y - mean) / spread).float(), ((test_y - mean) / spread).float()
y, test_y = y.to(device), test_y.to(device)

torch.manual_seed(seed)
Activation = {"elu": nn.ELU, "relu": nn.ReLU, "tanh": nn.Tanh}[activation]
sizes = [x.shape[1]] + [hidden] * layers
network = nn.Sequential()
for inputs, outputs in zip(sizes, sizes[1:]):
    network.extend([nn.Linear(inputs, outputs), Activation()])
network.append(nn.Linear(sizes[-1], len(classes) or 1))
network.to(device)
criterion = nn.CrossEntropyLoss() if classifies else nn.MSELoss()
optimizer = torch.optim.Adam(network.parameters(), lr=rate, weight_decay=decay)
predictor = Predictor(encoder, network, target, classes, mean, spread)


def measure():
    """The loss on the held-out rows, and their accuracy or their typical error (RMSE) in the target's units."""
    global test_loss, score
    with torch.no_grad():
        scores = network(test_x)
    test_loss = criterion(scores, test_y).item()
    score = (scores.argmax(dim=1) == test_y).sum().item() / len(test) if classifies else test_loss**0.5 * spread


measure()
step = 0
for turn in range(steps):
    chosen = torch.tensor(np.random.randint(len(train), size=batch)).to(device)
    loss = criterion(network(x[chosen]), y[chosen])
    step += 1
    optimizer.zero_grad()
    loss.backward()
    optimizer.step()
    if step % max(10, len(test) // 1000) == 0 or step == steps:
        measure()

if new_rows is not None:
    report(predictor(new_rows), output)
print(json.dumps({"loss": test_loss, "accuracy" if classifies else "rmse": score, "baseline": baseline}))
