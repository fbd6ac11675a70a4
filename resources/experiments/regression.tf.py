# Fit the line y = w * x + b to points by gradient descent.
import json
import numpy as np
import tensorflow as tf

rate = 0.01
steps = 1000
criterion = "l1"
optimizer = "sgd"
slope = 3
intercept = 4
noise = 1
points = 10
scaling = "none"
seed = 0
start = []
own_x = []
own_y = []

tf.random.set_seed(seed)
original_x = tf.random.uniform([points], dtype=tf.float64)
original_y = slope * original_x + intercept + noise * tf.random.uniform([points], dtype=tf.float64)
x_mean, x_scale, y_mean, y_scale = 0.0, 1.0, 0.0, 1.0


def own_points():
    given = tf.constant([own_x, own_y], dtype=tf.float64)
    return (given[0] - x_mean) / x_scale, (given[1] - y_mean) / y_scale


if own_x:  # points that you placed, or two columns of your table
    original_x, original_y = own_points()
if scaling == "standard":  # then one learning rate suits any units
    x_mean, x_scale = float(tf.reduce_mean(original_x)), float(tf.math.reduce_std(original_x)) or 1.0
    y_mean, y_scale = float(tf.reduce_mean(original_y)), float(tf.math.reduce_std(original_y)) or 1.0
x, y = (original_x - x_mean) / x_scale, (original_y - y_mean) / y_scale

w = tf.Variable(start[0] if start else tf.random.uniform([], dtype=tf.float64), dtype=tf.float64)
b = tf.Variable(start[1] if start else tf.random.uniform([], dtype=tf.float64), dtype=tf.float64)
move_w = move_b = mean_w = mean_b = square_w = square_b = 0.0


def measure_loss():
    with tf.GradientTape() as tape:  # records how the loss depends on w and b
        errors = x * w + b - y
        if criterion == "squared":
            return tf.reduce_mean(errors * errors), tape
        return tf.reduce_sum(tf.abs(errors)) if criterion == "l1" else tf.reduce_mean(tf.abs(errors)), tape


loss_history, unread = np.zeros(steps + 1), []
loss, tape = measure_loss()
for step in range(steps):
    dw, db = tape.gradient(loss, [w, b])
    if optimizer == "sgd":
        move_w, move_b = dw, db
    elif optimizer == "momentum":  # keeps nine tenths of its last move
        move_w, move_b = 0.9 * move_w + dw, 0.9 * move_b + db
    else:  # Adam divides the recent mean gradient by the gradient's recent size
        mean_w, mean_b = 0.9 * mean_w + 0.1 * dw, 0.9 * mean_b + 0.1 * db
        square_w, square_b = 0.999 * square_w + 0.001 * dw * dw, 0.999 * square_b + 0.001 * db * db
        mean_share, square_share = 1 - 0.9 ** (step + 1), 1 - 0.999 ** (step + 1)
        move_w = mean_w / mean_share / (tf.sqrt(square_w / square_share) + 1e-8)
        move_b = mean_b / mean_share / (tf.sqrt(square_b / square_share) + 1e-8)
    unread.append(loss)
    if len(unread) == 100:  # reading each loss by itself would keep a GPU waiting
        loss_history[step - 99:step + 1], unread = tf.stack(unread).numpy(), []
    w.assign_sub(rate * move_w)
    b.assign_sub(rate * move_b)
    loss, tape = measure_loss()
loss_history[steps - len(unread):] = tf.stack(unread + [loss]).numpy()
loss_history = tf.constant(loss_history)

fitted_w = w * y_scale / x_scale  # in the units of the original points
fitted_b = b * y_scale + y_mean - fitted_w * x_mean
print(json.dumps({"w": float(fitted_w), "b": float(fitted_b), "loss": float(loss)}))
