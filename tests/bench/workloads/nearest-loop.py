import time
import numpy as np
import tensorflow as tf

scale = 1
sample = np.load("mnist/train-images.npy").reshape(-1, 784)
known = tf.cast(sample[np.arange(5000 * scale) % len(sample)], tf.float32) / 255
asked = tf.cast(np.load("mnist/test-images.npy").reshape(-1, 784), tf.float32) / 255

began = time.perf_counter()
matches = [int(tf.argmin(tf.reduce_sum(tf.abs(known - asked[row]), 1))) for row in range(200)]
print(time.perf_counter() - began, sum(matches))
