# Read a digit by finding the known images that differ from it least. Nothing is trained.
import json
import numpy as np
import torch

train = 5000
test = 200
k = 1
distance = "l1"
device = "cpu"

images = torch.from_numpy(np.load("mnist/train-images.npy"))
labels = torch.from_numpy(np.load("mnist/train-labels.npy"))
held_out = 5000 if len(images) >= 60000 else 0  # the full set keeps these for validation
known = images[held_out : held_out + train].reshape(-1, 784).float().to(device)
known_labels = labels[held_out : held_out + train]
asked = torch.from_numpy(np.load("mnist/test-images.npy"))[:test].reshape(-1, 784).float().to(device)
asked_labels = torch.from_numpy(np.load("mnist/test-labels.npy"))[:test]
print(f"Testing {len(asked)} images against {len(known)} known ones")

correct = 0
predictions, matches = [], []
for first in range(0, len(asked), 32):  # several at once are quicker
    # From each asked image to every known one. L1 adds up the differences, and L2 is the root of their squares' sum.
    distances = torch.cdist(asked[first : first + 32], known, p=1 if distance == "l1" else 2)
    for i, neighbours in enumerate(distances.topk(k, largest=False).indices.cpu(), first):
        votes = known_labels[neighbours].tolist()
        predicted = max(votes, key=votes.count)  # the commonest label; in a tie, the nearer one
        nearest = neighbours[0].item()
        actual = asked_labels[i].item()
        predictions.append(predicted)
        matches.append(nearest)
        if predicted == actual:
            correct += 1
        accuracy = correct / (i + 1)

predictions, matches = torch.tensor(predictions), torch.tensor(matches)
print(json.dumps({"correct": correct, "tested": len(asked), "accuracy": accuracy}))
