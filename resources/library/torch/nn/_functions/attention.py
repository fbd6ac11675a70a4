"""Attention over the engine's one formula: projections, heads and masks."""

import math
from typing import Any

import torch
import torch.nn.functional as F
from _library import error
from _torch_nn import attention, named
from torch import Tensor

from ._shared import require_rank, require_shape, require_tensor


def scaled_dot_product_attention(
    query: Tensor,
    key: Tensor,
    value: Tensor,
    attn_mask: Tensor | None = None,
    dropout_p: float = 0.0,
    is_causal: bool = False,
    *,
    scale: float | None = None,
    enable_gqa: bool = False,
) -> Tensor:
    """Averages the values, weighing each by how well its key matches the query."""
    if attn_mask is not None:
        _require_mask("attn_mask", attn_mask, RuntimeError)
    if enable_gqa:
        key, value = (part.repeat_interleave(query.size(-3) // part.size(-3), -3) for part in (key, value))
    output = attention(query, key, value, attn_mask, dropout_p, is_causal, scale, False)[0]
    is_fused = query.dim() == 4 and dropout_p == 0 and query.size(-1) == value.size(-1)
    return named(output, "ScaledDotProductFlashAttentionForCpuBackward0" if is_fused else "UnsafeViewBackward0")


def _require_mask(name: str, mask: Tensor, kind: Any = AssertionError) -> None:
    require_tensor(name, mask)
    if mask.dtype != torch.bool and not mask.is_floating_point():
        raise error(kind, "{} must hold bool or floating values, not {}.", name, mask.dtype, hint="Use its .bool().")


def as_scores(name: str, mask: Tensor | None, dtype: torch.dtype) -> Tensor | None:
    """What a layer's mask adds to the scores. A bool one is true where attention is forbidden."""
    if mask is None:
        return None
    _require_mask(name, mask)
    return mask if mask.is_floating_point() else torch.zeros_like(mask, dtype=dtype).masked_fill_(mask, -math.inf)


def _joined_masks(pairs: Any, padding: Any, dtype: torch.dtype, batch: int, heads: int, sizes: Any) -> Any:
    """One mask that broadcasts to (batch, heads, queries, keys), or None."""
    pairs, padding = as_scores("attn_mask", pairs, dtype), as_scores("key_padding_mask", padding, dtype)
    if pairs is not None:
        require_shape("MultiheadAttention", "attn_mask", pairs, sizes if pairs.dim() < 3 else (batch * heads, *sizes))
        pairs = pairs.reshape(batch, heads, *sizes) if pairs.dim() == 3 else pairs
    if padding is None:
        return pairs
    require_shape("MultiheadAttention", "key_padding_mask", padding, (batch, sizes[1]), AssertionError)
    padding = padding.reshape(batch, 1, 1, sizes[1])
    return padding if pairs is None else pairs + padding


def _projected(inputs: Any, packed: Tensor | None, separate: Any, bias: Tensor | None, heads: int) -> Any:
    """The queries, keys and values, each with its last axis cut into heads."""
    query, key, value = inputs
    if packed is not None and query is key and key is value:
        return F.linear(query, packed, bias).unflatten(-1, (3, heads, -1)).unbind(2)
    weights = separate if packed is None else packed.chunk(3)
    biases = (None, None, None) if bias is None else bias.chunk(3)
    return [F.linear(*part).unflatten(-1, (heads, -1)) for part in zip(inputs, weights, biases, strict=True)]


def _require_inputs(query: Tensor, key: Tensor, value: Tensor, width: int, batch_axis: int) -> None:
    require_rank("MultiheadAttention", query, 2, 3, AssertionError)
    for part in (key, value):
        require_rank("MultiheadAttention", part, query.dim(), query.dim(), AssertionError)
    if query.size(-1) != width:
        raise error(
            AssertionError, "this attention takes {} features, but the last axis has {}.", width, query.size(-1)
        )
    require_shape("MultiheadAttention", "value", value, (*key.shape[:-1], value.size(-1)), AssertionError)
    if query.dim() == 3 and query.size(batch_axis) != key.size(batch_axis):
        raise error(
            RuntimeError,
            "the queries are a batch of {}, but the keys a batch of {}.",
            query.size(batch_axis),
            key.size(batch_axis),
            hint="The batch is the second axis, unless the layer was made with batch_first=True.",
        )


def multi_head_attention_forward(
    query: Tensor,
    key: Tensor,
    value: Tensor,
    embed_dim_to_check: int,
    num_heads: int,
    in_proj_weight: Tensor | None,
    in_proj_bias: Tensor | None,
    bias_k: Tensor | None,
    bias_v: Tensor | None,
    add_zero_attn: bool,
    dropout_p: float,
    out_proj_weight: Tensor,
    out_proj_bias: Tensor | None,
    training: bool = True,
    key_padding_mask: Tensor | None = None,
    need_weights: bool = True,
    attn_mask: Tensor | None = None,
    use_separate_proj_weight: bool = False,
    q_proj_weight: Tensor | None = None,
    k_proj_weight: Tensor | None = None,
    v_proj_weight: Tensor | None = None,
    static_k: Tensor | None = None,
    static_v: Tensor | None = None,
    average_attn_weights: bool = True,
    is_causal: bool = False,
    _batch_first: bool = False,
) -> tuple[Tensor, Tensor | None]:
    """What nn.MultiheadAttention computes, for weights that you pass."""
    _require_inputs(query, key, value, embed_dim_to_check, 0 if _batch_first else 1)
    if is_causal and attn_mask is None:
        raise error(
            RuntimeError,
            "is_causal only says what attn_mask holds, so the mask is still needed.",
            hint="Make it with nn.Transformer.generate_square_subsequent_mask(length).",
        )
    inputs, is_batched = [query, key, value], query.dim() == 3
    if not is_batched:
        inputs = [part.unsqueeze(0) for part in inputs]
        key_padding_mask = None if key_padding_mask is None else key_padding_mask.unsqueeze(0)
    packed = None if use_separate_proj_weight else in_proj_weight
    parts = _projected(inputs, packed, (q_proj_weight, k_proj_weight, v_proj_weight), in_proj_bias, num_heads)
    order = (1, 2, 0, 3) if is_batched and not _batch_first else (0, 2, 1, 3)
    queries, keys, values = (part.permute(order) for part in parts)
    batch, _, length, width = queries.shape
    keys = keys if static_k is None else static_k.unflatten(0, (batch, num_heads))
    values = values if static_v is None else static_v.unflatten(0, (batch, num_heads))

    trusts_hint = is_causal and key_padding_mask is None and not need_weights
    pairs = None if trusts_hint else attn_mask
    mask = _joined_masks(pairs, key_padding_mask, query.dtype, batch, num_heads, (length, keys.size(2)))
    extras = [] if bias_k is None else [(bias_k, bias_v)]
    for extra in extras + ([(keys.new_zeros(embed_dim_to_check),) * 2] if add_zero_attn else []):
        last = [part.reshape(num_heads, 1, width).expand(batch, -1, -1, -1) for part in extra]
        keys, values = torch.cat([keys, last[0]], 2), torch.cat([values, last[1]], 2)
        mask = None if mask is None else F.pad(mask, (0, 1))

    chance = dropout_p if training else 0.0
    output, weights = attention(queries, keys, values, mask, chance, trusts_hint, None, need_weights)
    # The steps come first in memory, as in PyTorch, which decides where a later dropout's coins fall.
    output = named(F.linear(output.permute(2, 0, 1, 3).flatten(2), out_proj_weight, out_proj_bias), "ViewBackward0")
    output = output.squeeze(1) if not is_batched else output.transpose(0, 1) if _batch_first else output
    if not need_weights:
        return output, None
    weights = weights.mean(1) if average_attn_weights else weights.view(weights.shape)
    return output, weights if is_batched else weights.squeeze(0)
