# Train a neural network to read handwritten digits.
import json
import numpy as np
import tensorflow as tf

model = "mlp"
hidden = 128
rate = 0.001
batch = 64
epochs = 5
seed = 0

images = tf.cast(tf.reshape(np.load("mnist/train-images.npy"), [-1, 784]), tf.float32) / 255
labels = tf.cast(np.load("mnist/train-labels.npy"), tf.int64)
test_images = tf.cast(tf.reshape(np.load("mnist/test-images.npy"), [-1, 784]), tf.float32) / 255
test_labels = tf.cast(np.load("mnist/test-labels.npy"), tf.int64)

tf.random.set_seed(seed)
np.random.seed(seed)
sizes = [784, 10] if model == "linear" else [784, hidden, 10]
weights, biases = [], []
for inputs, outputs in zip(sizes, sizes[1:]):
    bound = inputs ** -0.5
    weights.append(tf.Variable(tf.random.uniform([inputs, outputs], -bound, bound)))
    biases.append(tf.Variable(tf.random.uniform([outputs], -bound, bound)))
variables = weights + biases
optimizer = tf.keras.optimizers.Adam(learning_rate=rate)


def network(x):
    for weight, bias in zip(weights[:-1], biases[:-1]):
        x = tf.nn.relu(x @ weight + bias)
    return x @ weights[-1] + biases[-1]


def test_accuracy():
    guesses = tf.argmax(network(test_images), axis=1)
    return int(tf.reduce_sum(tf.cast(guesses == test_labels, tf.int32))) / len(test_labels)


accuracy = test_accuracy()
for epoch in range(epochs):
    order = np.random.permutation(len(images))
    for first in range(0, len(images), batch):
        chosen = order[first:first + batch]
        with tf.GradientTape() as tape:
            scores = network(tf.gather(images, chosen))
            loss = tf.reduce_mean(tf.nn.sparse_softmax_cross_entropy_with_logits(tf.gather(labels, chosen), scores))
        optimizer.apply_gradients(zip(tape.gradient(loss, variables), variables))
        if first // batch % 200 == 199:  # long epochs are also tested on the way
            accuracy = test_accuracy()
    accuracy = test_accuracy()
    print(f"epoch {epoch + 1}: test accuracy {accuracy:.1%}")

print(json.dumps({"loss": float(loss), "accuracy": accuracy}))
