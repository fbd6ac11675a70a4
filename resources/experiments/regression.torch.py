# Fit the line y = w * x + b to points by gradient descent.
import json
import torch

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
device = "cpu"

torch.manual_seed(seed)
original_x = torch.rand(points, dtype=torch.float64).to(device)
original_y = slope * original_x + intercept + noise * torch.rand(points, dtype=torch.float64).to(device)
x_mean, x_scale, y_mean, y_scale = 0.0, 1.0, 0.0, 1.0


def own_points():
    given = torch.tensor([own_x, own_y], dtype=torch.float64).to(device)
    return (given[0] - x_mean) / x_scale, (given[1] - y_mean) / y_scale


if own_x:  # points that you placed, or two columns of your table
    original_x, original_y = own_points()
if scaling == "standard":  # then one learning rate suits any units
    x_mean, x_scale = original_x.mean().item(), original_x.std(unbiased=False).item() or 1.0
    y_mean, y_scale = original_y.mean().item(), original_y.std(unbiased=False).item() or 1.0
x, y = (original_x - x_mean) / x_scale, (original_y - y_mean) / y_scale

w = torch.tensor(start[0], dtype=torch.float64) if start else torch.rand((), dtype=torch.float64)
b = torch.tensor(start[1], dtype=torch.float64) if start else torch.rand((), dtype=torch.float64)
w, b = w.to(device).requires_grad_(), b.to(device).requires_grad_()
move_w = move_b = mean_w = mean_b = square_w = square_b = 0.0


def measure_loss():
    errors = x * w + b - y
    if criterion == "squared":
        return (errors * errors).mean()
    return errors.abs().sum() if criterion == "l1" else errors.abs().mean()


loss_history = torch.zeros(steps + 1, dtype=torch.float64).to(device)
loss = measure_loss()
for step in range(steps):
    loss.backward()  # fills w.grad and b.grad
    dw, db = w.grad, b.grad
    w.grad = b.grad = None  # or the next gradients would be added to these
    if optimizer == "sgd":
        move_w, move_b = dw, db
    elif optimizer == "momentum":  # keeps nine tenths of its last move
        move_w, move_b = 0.9 * move_w + dw, 0.9 * move_b + db
    else:  # Adam divides the recent mean gradient by the gradient's recent size
        mean_w, mean_b = 0.9 * mean_w + 0.1 * dw, 0.9 * mean_b + 0.1 * db
        square_w, square_b = 0.999 * square_w + 0.001 * dw * dw, 0.999 * square_b + 0.001 * db * db
        mean_share, square_share = 1 - 0.9 ** (step + 1), 1 - 0.999 ** (step + 1)
        move_w = mean_w / mean_share / (torch.sqrt(square_w / square_share) + 1e-8)
        move_b = mean_b / mean_share / (torch.sqrt(square_b / square_share) + 1e-8)
    with torch.no_grad():
        loss_history[step] = loss
        w -= rate * move_w
        b -= rate * move_b
    loss = measure_loss()
loss_history[steps] = loss.detach()

fitted_w = w.detach() * y_scale / x_scale  # in the units of the original points
fitted_b = b.detach() * y_scale + y_mean - fitted_w * x_mean
print(json.dumps({"w": fitted_w.item(), "b": fitted_b.item(), "loss": loss.item()}))
