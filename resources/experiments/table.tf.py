# Predict one column of a table from its other columns.
import json
import numpy as np
import pandas as pd
import tensorflow as tf
from tensorflow import keras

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


def as_numbers(column):
    values = pd.to_numeric(column, errors="coerce").to_numpy(dtype=float)
    return np.where(np.isfinite(values), values, np.nan)


def as_words(column):  # the codes 1 and 1.0 are one word
    return column.astype("str").str.strip().str.replace(r"^(-?\d+)\.0+$", r"\1", regex=True)


def spread_of(values):  # rounding can leave equal numbers a tiny spread, and dividing by that would be ruinous
    return float(values.std()) if values.max() > values.min() else 1.0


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
            self.scales[name] = float(np.median(known)), float(known.mean()), spread_of(known)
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
        return np.stack([column.astype(np.float32) for column in columns]).T.copy()


class Predictor:
    """Answers in the table's own words or units: predictor(rows)."""

    def __init__(self, encoder, network, target, classes, mean, spread):
        self.encoder, self.network, self.target = encoder, network, target
        self.classes, self.mean, self.spread = classes, mean, spread

    def __call__(self, rows):
        scores = self.network(self.encoder(rows)).numpy().astype(float)
        if not self.classes:
            return pd.DataFrame({"predicted": scores[:, 0] * self.spread + self.mean}, index=rows.index)
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        chosen = [self.classes[best] for best in scores.argmax(axis=1).tolist()]
        return pd.DataFrame({"predicted": chosen, "probability": 1 / odds.sum(axis=1)}, index=rows.index)


# A row without an answer can neither teach nor test. Of the rest, some are held out, and never trained on.
classifies = task == "classify"
table[target] = as_words(table[target]) if classifies else as_numbers(table[target])
answered = table.dropna(subset=[target])
np.random.seed(seed)
order = np.random.permutation(len(answered))
count = min(max(1, round(held_out * len(answered))), len(answered) - 2)
test, train = answered.iloc[order[:count]], answered.iloc[order[count:]]
print(f"{len(train)} rows to train on, {len(test)} held out, {len(table) - len(answered)} without an answer")

encoder = Encoder(train, numbers, categories)
x, test_x = tf.constant(encoder(train)), tf.constant(encoder(test))
if classifies:  # the baseline always guesses the commonest class
    classes, mean, spread = sorted(answered[target].unique().tolist()), 0.0, 1.0
    places = {name: place for place, name in enumerate(classes)}
    y, test_y = [rows[target].map(places).to_numpy(dtype=np.int64) for rows in (train, test)]
    baseline = float((test[target] == commonest(train[target], 1)[0]).mean())
else:  # the baseline always guesses the mean
    classes, mean, spread = [], float(train[target].mean()), spread_of(train[target])
    y, test_y = [((rows[[target]] - mean) / spread).to_numpy(dtype=np.float32) for rows in (train, test)]
    baseline = float(((test[target] - mean) ** 2).mean()) ** 0.5
y, test_y = tf.constant(y), tf.constant(test_y)

keras.utils.set_random_seed(seed)
network = keras.Sequential([keras.Input([x.shape[1]])])
for layer in range(layers):
    network.add(keras.layers.Dense(hidden, activation=activation))
network.add(keras.layers.Dense(len(classes) or 1))
variables = network.trainable_variables
optimizer = keras.optimizers.Adam(learning_rate=float(rate))


def criterion(scores, answers):
    if classifies:
        return tf.reduce_mean(tf.nn.sparse_softmax_cross_entropy_with_logits(answers, scores))
    return tf.reduce_mean(tf.square(scores - answers))


predictor = Predictor(encoder, network, target, classes, mean, spread)


def measure():
    """The loss on the held-out rows, and their accuracy or their typical error (RMSE) in the target's units."""
    global test_loss, score
    scores = network(test_x)
    test_loss = float(criterion(scores, test_y))
    if classifies:
        score = int(tf.reduce_sum(tf.cast(tf.argmax(scores, axis=1) == test_y, tf.int32))) / len(test)
    else:
        score = test_loss**0.5 * spread


measure()
step = 0
for turn in range(steps):
    chosen = np.random.randint(len(train), size=batch)
    with tf.GradientTape() as tape:
        loss = criterion(network(tf.gather(x, chosen)), tf.gather(y, chosen))
    step += 1
    gradients = [gradient + decay * weight for gradient, weight in zip(tape.gradient(loss, variables), variables)]
    optimizer.apply_gradients(zip(gradients, variables))
    if step % max(10, len(test) // 1000) == 0 or step == steps:
        measure()

if new_rows is not None:
    predictions = predictor(new_rows)
    print(predictions.to_csv(output, index=False) or f"{len(predictions)} predictions written to {output}")
print(json.dumps({"loss": test_loss, "accuracy" if classifies else "rmse": score, "baseline": baseline}))
