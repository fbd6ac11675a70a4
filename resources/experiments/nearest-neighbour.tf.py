# Read a digit by finding the known images that differ from it least. Nothing is trained.
import json
import numpy as np
import tensorflow as tf

train = 5000
test = 200
k = 1
distance = "l1"

images = np.load("mnist/train-images.npy")
labels = np.load("mnist/train-labels.npy")
held_out = 5000 if len(images) >= 60000 else 0  # the full set keeps these for validation
known = tf.cast(tf.reshape(images[held_out : held_out + train], [-1, 784]), tf.float32)
known_labels = labels[held_out : held_out + train]
asked = tf.cast(tf.reshape(np.load("mnist/test-images.npy")[:test], [-1, 784]), tf.float32)
asked_labels = np.load("mnist/test-labels.npy")[:test]
print(f"Testing {len(asked)} images against {len(known)} known ones")


def distances_to(image, others):
    if distance == "l1":
        return tf.reduce_sum(tf.abs(others - image), axis=1)
    return tf.sqrt(tf.reduce_sum(tf.square(others - image), axis=1))


parts = [known[first : first + 1000] for first in range(0, len(known), 1000)]  # a small part stays in the cache
correct = 0
predictions, matches = [], []
for first in range(0, len(asked), 32):  # several at once are quicker
    several = tf.unstack(asked[first : first + 32])
    distances = tf.concat([tf.stack([distances_to(image, part) for image in several]) for part in parts], 1)
    for i, neighbours in enumerate(tf.math.top_k(-distances, k).indices.numpy().tolist(), first):
        votes = known_labels[neighbours].tolist()
        predicted = max(votes, key=votes.count)  # the commonest label; in a tie, the nearer one
        nearest = neighbours[0]
        actual = int(asked_labels[i])
        predictions.append(predicted)
        matches.append(nearest)
        if predicted == actual:
            correct += 1
        accuracy = correct / (i + 1)

predictions, matches = tf.constant(predictions), tf.constant(matches)
print(json.dumps({"correct": correct, "tested": len(asked), "accuracy": accuracy}))
