"""The modules by whose names PyTorch knows its layers. Scripts take the layers from torch.nn."""

__all__: list[str] = []
_lacks = (
    "activation batchnorm conv dropout flatten loss module normalization padding pooling rnn sparse transformer "
    "upsampling utils Conv2d Linear Module Sequential"
)
