# Train a neural network to read handwritten digits.
import json
import numpy as np
import tensorflow as tf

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

# Pixels are kept as bytes, in a quarter of the memory of floats. The network gets them divided by 255.
images = tf.reshape(np.load("mnist/train-images.npy"), [-1, 784])
labels = tf.cast(np.load("mnist/train-labels.npy"), tf.int64)
test_images = tf.reshape(np.load("mnist/test-images.npy"), [-1, 784])
test_labels = tf.cast(np.load("mnist/test-labels.npy"), tf.int64)
classes = max(9, int(tf.reduce_max(labels)), int(tf.reduce_max(test_labels))) + 1
validation_images, images = images[:validation], images[validation:]
validation_labels, labels = labels[:validation], labels[validation:]

tf.random.set_seed(seed)
np.random.seed(seed)
activate = {"relu": tf.nn.relu, "tanh": tf.tanh, "sigmoid": tf.sigmoid}[activation]
sizes = [784, classes] if model == "linear" else [784] + [hidden] * layers + [classes]
weights, biases = [], []
for inputs, outputs in zip(sizes, sizes[1:]):
    bound = inputs ** -0.5
    weights.append(tf.Variable(tf.random.uniform([inputs, outputs], -bound, bound)))
    biases.append(tf.Variable(tf.random.uniform([outputs], -bound, bound)))
variables = weights + biases
weight = weights[0]
if optimizer == "adam":
    optimizer = tf.keras.optimizers.Adam(learning_rate=float(rate))
else:
    optimizer = tf.keras.optimizers.SGD(learning_rate=float(rate), momentum=0.9 if optimizer == "momentum" else 0.0)


def network(x):
    for weight, bias in zip(weights[:-1], biases[:-1]):
        x = activate(x @ weight + bias)
    return x @ weights[-1] + biases[-1]


def criterion(scores, answers):
    return tf.reduce_mean(tf.nn.sparse_softmax_cross_entropy_with_logits(answers, scores))


def evaluate(pixels, answers):
    scores = tf.concat([network(tf.cast(pixels[i:i + 250], tf.float32) / 255) for i in range(0, len(pixels), 250)], 0)
    read = tf.argmax(scores, axis=1)
    right = int(tf.reduce_sum(tf.cast(read == answers, tf.int32)))
    return read, float(criterion(scores, answers)), right / len(answers)


def measure():
    global train_accuracy, validation_loss, validation_accuracy, guesses, accuracy
    _, _, train_accuracy = evaluate(images[:1000], labels[:1000])
    tested = evaluate(test_images, test_labels)  # these stand in if none are held out for validation
    _, validation_loss, validation_accuracy = evaluate(validation_images, validation_labels) if validation else tested
    guesses, _, accuracy = tested


measure()
step = 0
loss_history = tf.zeros([0])
for epoch in range(epochs):
    order = np.random.permutation(len(images))
    losses = []
    for first in range(0, len(images), batch):
        chosen = order[first:first + batch]
        with tf.GradientTape() as tape:
            scores = network(tf.cast(tf.gather(images, chosen), tf.float32) / 255)
            loss = criterion(scores, tf.gather(labels, chosen))
        step += 1
        optimizer.apply_gradients(zip(tape.gradient(loss, variables), variables))
        losses.append(tf.stop_gradient(loss))
        if first // batch % 200 == 199:  # long epochs are also measured on the way
            measure()
    measure()
    loss_history = tf.concat([loss_history, tf.stack(losses)], 0)
    print(f"epoch {epoch + 1}: test accuracy {accuracy:.1%}")

confusion = tf.cast(tf.transpose(tf.one_hot(test_labels, classes)) @ tf.one_hot(guesses, classes), tf.int64)
print(json.dumps({"loss": float(loss), "accuracy": accuracy}))
