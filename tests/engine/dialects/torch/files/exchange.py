"""Values that pass between TensorDesk and PyTorch, in files below the current folder.

PyTorch 2.13 wrote the .pt files here with write_all(), and exchange.txt is what read_all() then printed there.
To check the other direction, call write_all() in TensorDesk and read_all() in PyTorch.
write_settings(), read_settings() and settings.txt are a second such set.
"""

import argparse
import collections
import dataclasses
import datetime
import enum
import pathlib
import pickle
import types

import numpy as np
import torch
from torch import nn

Point = collections.namedtuple("Point", "x y")


class Net(nn.Module):
    def __init__(self):
        super().__init__()
        self.features = nn.Sequential(nn.Conv2d(1, 2, 3, padding=1), nn.BatchNorm2d(2), nn.ReLU6(), nn.AvgPool2d(2))
        self.heads = nn.ModuleList([nn.Linear(8, 3), nn.Linear(3, 3, bias=False)])
        self.table = nn.ModuleDict({"words": nn.Embedding(2, 3), "norm": nn.LayerNorm(3), "drop": nn.Dropout()})
        self.scale = nn.Parameter(torch.ones(1))
        self.register_buffer("shift", torch.ones(3), persistent=False)
        self.act, self.last = torch.tanh, nn.functional.gelu

    def forward(self, x):
        x = self.act(self.heads[0](self.features(x).flatten(1))) + self.table["words"](torch.tensor([1]))
        return self.last(self.heads[1](self.table["norm"](x))) * self.scale + self.shift


def trainer(kind):
    torch.manual_seed(0)
    net = nn.Sequential(nn.Linear(2, 2), nn.Tanh(), nn.Linear(2, 1))
    optim, rates = torch.optim, torch.optim.lr_scheduler
    make, schedule = [
        (lambda p: optim.Adam(p, 0.1), lambda o: rates.StepLR(o, 2, 0.5)),
        (lambda p: optim.SGD(p, 0.1, 0.9), lambda o: rates.MultiStepLR(o, [1, 4, 4], 0.5)),
        (lambda p: optim.AdamW(p, 0.1), lambda o: rates.CosineAnnealingLR(o, 8)),
        (lambda p: optim.RMSprop(p, momentum=0.5, centered=True), lambda o: rates.ExponentialLR(o, 0.9)),
        (lambda p: optim.Adagrad(p, 0.1, initial_accumulator_value=1), lambda o: rates.LambdaLR(o, lambda e: 0.8**e)),
        (lambda p: optim.Adadelta(p), lambda o: rates.StepLR(o, 4)),
    ][kind]
    optimizer = make(net.parameters())
    return net, optimizer, schedule(optimizer)


def train(net, optimizer, schedule):
    for _ in range(3):
        optimizer.zero_grad()
        loss = ((net(torch.eye(2)) - torch.tensor([[1.0], [-2.0]])) ** 2).sum()
        loss.backward()
        optimizer.step()
        schedule.step()
    return f"{loss.item():.3f} {schedule.get_last_lr()[0]:.5f}"


def plain():
    base = torch.arange(6.0).reshape(2, 3)
    names = "bool uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64 complex64 complex128".split()
    return {
        "dtypes": [torch.arange(2).to(getattr(torch, name)) for name in names],
        "views": (base, base.t(), base[1, 1:], base[:1].expand(2, 3), base),
        "odd": [torch.tensor(1.5), torch.zeros(0, 3), torch.ones(1, requires_grad=True), torch.tensor([1j]).conj()],
        "parameters": [nn.Parameter(torch.ones(1)), nn.Parameter(torch.ones(1), requires_grad=False)],
        ("键", 2): [None, True, -(2**62) * 2, 2**31, 1e-8, b"\0\xff", 1j, {3}, collections.Counter("aab")],
        "constants": [torch.Size([2, 3]), torch.device("cuda:1"), torch.device("cpu"), torch.int64],
    }


def others():
    grid = np.arange(6, dtype=np.int16).reshape(2, 3)
    lists = collections.defaultdict(list, a=[1])
    lists["self"].append(lists)
    return [
        [grid, grid.T, np.zeros(0), np.array([True]), np.float32(0.5), np.int64(7), np.dtype("float32"), np.uint8],
        [Point(1, [2]), argparse.Namespace(lr=0.1), frozenset([1]), range(1, 7, 2), slice(2), b"", "a\\\n é字😀"],
        lists,
        torch.arange(4)[1:],
    ]


def write_all():
    torch.save(plain(), "plain.pt")
    torch.save(plain(), "early.pt", _use_new_zipfile_serialization=False)
    torch.save([others()] + [pickle.dumps(others(), protocol) for protocol in range(6)], "others.pt")
    checkpoints = []
    for kind in range(6):
        parts = trainer(kind)
        train(*parts)
        checkpoints.append({"epoch": 3, "states": [part.state_dict() for part in parts]})
    torch.save(checkpoints, "checkpoints.pt")
    net = Net()
    net(torch.rand(2, 1, 4, 4))
    torch.save(net.state_dict(), "state.pt")
    torch.save({"net": net.eval(), "optimizer": torch.optim.SGD(net.parameters(), 0.5, 0.9)}, "whole.pt")


def read_all():
    for name in ["plain.pt", "early.pt"]:
        loaded = torch.load(name)
        base, turned, part, wide, same = loaded["views"]
        base[1, 1] = -1
        print(loaded, turned.stride(), part.storage_offset(), wide.stride(), same is base)

    loaded, *pickles = torch.load("others.pt", weights_only=False)
    for each in [loaded] + [pickle.loads(data) for data in pickles]:
        print(each[:2], each[2]["self"][0] is each[2], each[2]["a"], each[2]["new"], each[3])

    for kind, checkpoint in enumerate(torch.load("checkpoints.pt", map_location="cpu")):
        parts = trainer(kind)
        for part, state in zip(parts, checkpoint["states"]):
            part.load_state_dict(state)
        print(checkpoint["epoch"], train(*parts), sorted(checkpoint["states"][2]))

    state = torch.load("state.pt", lambda storage, place: storage)
    print(list(state), state._metadata["features.1"], Net().load_state_dict(state))

    whole = torch.load("whole.pt", {"cuda:0": "cpu"}, weights_only=False)
    net, image = whole["net"], torch.linspace(0, 1, 16).reshape(1, 1, 4, 4)
    print(net, net.training, list(net.state_dict()) == list(state))
    for _ in range(2):
        result = net(image)
        print([f"{value:.3f}" for value in result[0].tolist()])
        net.zero_grad()
        result.sum().backward()
        whole["optimizer"].step()


class Activation(enum.StrEnum):
    RELU = "relu"


class Size(enum.Enum):
    SMALL = (1, "s")
    LARGE = (2, "l")


class Label(enum.IntEnum):
    CAT = 3


class Options(dict):
    def __init__(self, **options):
        super().__init__(**options)
        self.__dict__ = self


class History(list):
    pass


@dataclasses.dataclass(slots=True)
class Config:
    folder: pathlib.Path = pathlib.Path("/runs/第一")
    choices: tuple = (Activation.RELU, Size.LARGE, Label.CAT)


def write_settings():
    history = History([0.5, torch.ones(1)])
    history.name = "loss"
    moment = datetime.datetime(2024, 3, 5, 14, 7, 9, 250001)
    zoned = moment.replace(tzinfo=datetime.timezone(datetime.timedelta(hours=-8)))
    settings = [
        [Config(), types.SimpleNamespace(out=pathlib.PurePosixPath("a.pt")), {Size.SMALL: pathlib.Path()}],
        [moment, zoned, moment.date(), moment.time(), datetime.timedelta(-1, 2, 3), datetime.UTC],
        Options(rate=0.1),
        history,
    ]
    torch.save([settings] + [pickle.dumps(settings[1:] + settings[0][1:], each) for each in (0, 4)], "settings.pt")


def read_settings():
    settings, *pickles = torch.load("settings.pt", weights_only=False)
    print(settings, settings[0][0].choices[1] is Size.LARGE, settings[2].rate, type(settings[3]), settings[3].name)
    for data in pickles:
        print(pickle.loads(data))
