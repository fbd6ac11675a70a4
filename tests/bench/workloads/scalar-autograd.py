import math
import time

scale = 1


class Value:
    def __init__(self, data, inputs=()):
        self.data, self.grad, self.inputs = data, 0.0, inputs

    def __add__(self, other):
        return Value(self.data + other.data, ((self, 1.0), (other, 1.0)))

    def __mul__(self, other):
        return Value(self.data * other.data, ((self, other.data), (other, self.data)))

    def tanh(self):
        data = math.tanh(self.data)
        return Value(data, ((self, 1 - data * data),))


def sort_into(order, seen, value):
    if value not in seen:
        seen.add(value)
        for source, _ in value.inputs:
            sort_into(order, seen, source)
        order.append(value)


weights = [Value(math.cos(n)) for n in range(100)]
began = time.perf_counter()
for step in range(600 * scale):
    loss = sum(((w * Value(0.5)).tanh() * w for w in weights), Value(1.0))
    loss.grad, order = 1.0, []
    sort_into(order, set(), loss)
    for value in reversed(order):
        for source, slope in value.inputs:
            source.grad += slope * value.grad
    for w in weights:
        w.data, w.grad = w.data - 0.002 * w.grad, 0.0
print(time.perf_counter() - began, loss.data)
