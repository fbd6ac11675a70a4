import time
import tensorflow as tf

scale = 1
tf.random.set_seed(1)
xs = tf.random.uniform([10], dtype=tf.float64)
ys = 2 * xs - 1 + tf.random.uniform([10], dtype=tf.float64)
slope = tf.Variable(0.0, dtype=tf.float64)
offset = tf.Variable(0.0, dtype=tf.float64)

began = time.perf_counter()
for _ in range(1000 * scale):
    with tf.GradientTape() as tape:
        error = tf.reduce_sum(tf.abs(slope * xs + offset - ys))
    by_slope, by_offset = tape.gradient(error, [slope, offset])
    slope.assign_sub(0.001 * by_slope)
    offset.assign_sub(0.001 * by_offset)
print(time.perf_counter() - began, float(error))
