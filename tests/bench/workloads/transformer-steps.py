import time
import torch
from torch import nn

scale = 1
torch.manual_seed(1)
batches = torch.randint(60, (100, 32 * scale, 40))
layer = nn.TransformerEncoderLayer(64, 4, 256, dropout=0.0, activation="gelu", batch_first=True)
network = nn.Sequential(nn.Embedding(60, 64), nn.TransformerEncoder(layer, 2), nn.Linear(64, 60))
adam = torch.optim.AdamW(network.parameters())

began = time.perf_counter()
losses = []
for tokens in batches:
    adam.zero_grad()
    loss = nn.functional.cross_entropy(network(tokens).flatten(0, 1), tokens.flatten())
    loss.backward()
    adam.step()
    losses.append(loss.item())
print(time.perf_counter() - began, sum(losses))
