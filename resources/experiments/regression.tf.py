# Fit the line y = w * x + b to noisy points by gradient descent.
import json
import tensorflow as tf

points = 10
rate = 0.01
steps = 1000
seed = 0

tf.random.set_seed(seed)
x = tf.random.uniform([points], dtype=tf.float64)
y = 3 * x + 4 + tf.random.uniform([points], dtype=tf.float64)
w = tf.Variable(tf.random.uniform([], dtype=tf.float64))
b = tf.Variable(tf.random.uniform([], dtype=tf.float64))

for step in range(steps):
    with tf.GradientTape() as tape:  # records how the loss depends on w and b
        loss = tf.reduce_sum(tf.abs(x * w + b - y))
    dw, db = tape.gradient(loss, [w, b])
    w.assign_sub(rate * dw)
    b.assign_sub(rate * db)

loss = tf.reduce_sum(tf.abs(x * w + b - y))
print(json.dumps({"w": float(w), "b": float(b), "loss": float(loss)}))
