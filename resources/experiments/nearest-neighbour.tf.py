# Read a digit by finding the known image that differs from it least. Nothing is trained.
import json
import numpy as np
import tensorflow as tf

train = 5000
test = 200

images = np.load("mnist/train-images.npy")
labels = np.load("mnist/train-labels.npy")
held_out = 5000 if len(images) >= 60000 else 0  # the full set keeps these for validation
known = tf.cast(tf.reshape(images[held_out:held_out + train], [-1, 784]), tf.float32)
known_labels = labels[held_out:held_out + train]
asked = tf.cast(tf.reshape(np.load("mnist/test-images.npy")[:test], [-1, 784]), tf.float32)
asked_labels = np.load("mnist/test-labels.npy")[:test]
print(f"Testing {len(asked)} images against {len(known)} known ones")

correct = 0
for i in range(len(asked)):
    distances = tf.reduce_sum(tf.abs(known - asked[i]), axis=1)  # the L1 distance to every known image
    nearest = int(tf.argmin(distances))
    predicted = int(known_labels[nearest])
    actual = int(asked_labels[i])
    if predicted == actual:
        correct += 1
    accuracy = correct / (i + 1)

print(json.dumps({"correct": correct, "tested": len(asked), "accuracy": accuracy}))
