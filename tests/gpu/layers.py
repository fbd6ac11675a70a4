# Prints the numbers of the layers and functions whose results or gradients differ between the devices.
import torch
from torch import nn
import torch.nn.functional as F
from torch.nn.utils.rnn import pack_padded_sequence, pad_packed_sequence


def outcomes(device):
    torch.manual_seed(0)
    x = torch.randn(2, 4, 4, 4).to(device).requires_grad_()
    steps, labels = x[0], torch.tensor([[1, 2]] * 4, device=device)
    layers = [
        nn.LazyConvTranspose2d(2, 2),
        nn.InstanceNorm2d(4),
        nn.AdaptiveMaxPool2d(3),
        nn.FractionalMaxPool2d(2, 2),
        nn.Upsample(5, mode="bicubic"),
        nn.Unfold(2),
        nn.RReLU(),
        nn.AlphaDropout(),
        nn.PReLU(4),
    ]
    results = [layer.to(device)(x) for layer in layers]
    packed = pack_padded_sequence(steps, [2, 4, 1, 3], enforce_sorted=False)
    results += [
        pad_packed_sequence(nn.LSTM(4, 2, 2, bidirectional=True).to(device)(packed)[0])[0],
        nn.Transformer(4, 2, 1, 1, 3).to(device)(steps, steps, src_key_padding_mask=steps[0] > 9),
        nn.EmbeddingBag(3, 2, mode="max", max_norm=1.0).to(device)(labels),
        F.fold(steps, 3, 2),
        F.grid_sample(x, x[..., :2]),
        F.ctc_loss(steps.log_softmax(2), labels, [4] * 4, [2] * 4),
        F.multi_margin_loss(steps[0], labels[:, 0]),
        F.pdist(steps[0]),
    ]
    sum(result.sin().sum() for result in results).backward()
    return [result.detach().cpu() for result in [*results, x.grad]]


device = "cuda" if torch.cuda.is_available() else "cpu"
print(
    [
        n
        for n, pair in enumerate(zip(outcomes("cpu"), outcomes(device), strict=True))
        if not torch.allclose(*pair, atol=1e-4)
    ]
)
