"""The networks that each look at one patch: of a cell, of its corner, or with its surroundings."""

from pathlib import Path

import torch
from safetensors.numpy import load_file
from torch import Tensor, nn
from torch.nn import functional

import cells
from cells import BY_HAND, DRAWN, SUM, SYMBOL, UNKNOWN
from sources import Pixels

# Channels out, kernel and stride, as in src/reader/network.rs. The last spans the patch.
READING = [(16, 5, 2), (32, 3, 2), (32, 3, 1), (64, 3, 2), (64, 3, 1), (96, 4, 4)]
SEEING = [(16, 5, 2), (24, 3, 2), (32, 3, 2), (32, 3, 1), (48, 3, 2), (64, 3, 3)]
# After the scores for each symbol.
HANDWRITTEN, UPRIGHT = 26, 27


def network(shapes: list[tuple[int, int, int]], channels: int, scores: int) -> nn.Sequential:
    layers: list[nn.Module] = []
    for outputs, kernel, stride in shapes:
        padding = 0 if kernel == stride else kernel // 2
        layers += [nn.Conv2d(channels, outputs, kernel, stride, padding), nn.ReLU(inplace=True)]
        channels = outputs
    return nn.Sequential(*layers, nn.Conv2d(channels, scores, 1), nn.Flatten())


def convolutions(model: nn.Sequential) -> list[nn.Conv2d]:
    return [layer for layer in model if isinstance(layer, nn.Conv2d)]


def first_reader(file: Path, scores: dict[int, int], count: int) -> nn.Sequential:
    """The first network, which read 1 to 9. `scores` maps new scores to those that it had."""
    model, tensors = network(READING, 1, count), load_file(file)
    for index, layer in enumerate(convolutions(model)):
        scaled = tensors[f"{index}.weights"] * tensors[f"{index}.scales"]
        weights = torch.tensor(scaled).permute(3, 2, 0, 1)
        biases = torch.tensor(tensors[f"{index}.biases"])
        rows = scores if index == len(READING) else {row: row for row in range(len(biases))}
        assert layer.bias is not None
        for new, old in rows.items():
            layer.weight.data[new], layer.bias.data[new] = weights[old], biases[old]
    return model


def normalised(model: nn.Sequential, keeping: Tensor | None = None) -> nn.Sequential:
    """With a normalisation after each hidden layer, which on `keeping` changes nothing."""
    layers: list[nn.Module] = []
    for layer in model:
        layers.append(layer)
        keeping = None if keeping is None else layer(keeping).detach()
        if layer in convolutions(model)[:-1]:
            norm = nn.BatchNorm2d(layer.out_channels)
            if keeping is not None:
                norm.weight.data, norm.bias.data = keeping.std((0, 2, 3)), keeping.mean((0, 2, 3))
            layers.append(norm)
    return nn.Sequential(*layers)


def as_input(patches: Pixels) -> Tensor:
    return torch.from_numpy(patches).permute(0, 3, 1, 2).float() / cells.STEPS


def shaken(patches: Tensor, stretch: float = 0.045) -> Tensor:
    """As if the grid had been found a little differently, in other light."""
    count = len(patches)
    spread = torch.tensor([[stretch, 0.045, 0.07], [0.03, stretch, 0.07]])
    moves = torch.eye(2, 3) + torch.randn(count, 2, 3).clamp(-2.2, 2.2) * spread
    moves[::5] = torch.eye(2, 3)
    places = functional.affine_grid(moves, list(patches.shape), align_corners=False)
    moved = functional.grid_sample(patches, places, padding_mode="border", align_corners=False)
    return moved * (0.8 + 0.35 * torch.rand(count, 1, 1, 1))


def guess(scores: Tensor, truth: Tensor) -> Tensor:
    """The loss of each answer of yes or no."""
    losses = functional.binary_cross_entropy_with_logits(scores, truth.float(), reduction="none")
    return losses * (truth != UNKNOWN)


def digits_loss(model: nn.Module, data: Pixels, labels: Tensor) -> Tensor:
    """A few cells of each batch are turned, and teach only which way is up."""
    patches, turned = shaken(as_input(data)), 9
    for quarter, part in enumerate(patches[:turned].chunk(3), start=1):
        part.copy_(part.rot90(quarter, (2, 3)).clone())
    scores = model(patches.contiguous(memory_format=torch.channels_last))
    is_upright, has_digit = torch.arange(len(patches)) >= turned, labels[:, SYMBOL] > 0
    symbol = functional.cross_entropy(scores[:, :HANDWRITTEN], labels[:, SYMBOL], reduction="none")
    by_hand = guess(scores[:, HANDWRITTEN], labels[:, BY_HAND])
    upright = guess(scores[:, UPRIGHT], is_upright.long())
    return (symbol + 0.6 * by_hand * has_digit) * is_upright + 0.3 * upright * has_digit


def sums_loss(model: nn.Module, data: Pixels, labels: Tensor) -> Tensor:
    scores = model(shaken(as_input(data), 0.07).contiguous(memory_format=torch.channels_last))
    sums, has_sum = labels[:, SUM], labels[:, SUM] > 0
    tens = functional.cross_entropy(scores[:, :6], (sums // 10 + 1) * has_sum, reduction="none")
    return tens + functional.cross_entropy(scores[:, 6:], sums % 10, reduction="none") * has_sum


def drawings_loss(model: nn.Module, data: Pixels, labels: Tensor) -> Tensor:
    """Each batch is shifted, and may be mirrored: sums then stand where none belongs."""
    patches, truth = as_input(data), labels[:, DRAWN].clone()
    way, x, y = torch.randint(6, (3,)).tolist()
    if way in (0, 1):
        patches, truth = (
            patches.transpose(2, 3),
            truth[:, [3, 2, 1, 0, 4, 5, 6, 7, 8, 12, 11, 10, 9]],
        )
    if way in (1, 2):
        patches, truth = patches.flip(3), truth[:, [0, 3, 2, 1, 4, 5, 7, 6, 8, 9, 12, 11, 10]]
        truth[:, 5] = torch.where(labels[:, DRAWN][:, 5] > 0, 0, UNKNOWN)
    patches = patches.roll((round(x * 0.7) - 2, round(y * 0.7) - 2), (2, 3))
    patches = patches * (0.7 + 0.5 * torch.rand(len(patches), 1, 1, 1))
    losses = guess(model(patches.contiguous(memory_format=torch.channels_last)), truth)
    return losses @ torch.tensor([0.5, 0.5, 0.5, 0.5, 1, 0.5, 1, 1, 2, 0.2, 0.2, 0.2, 0.2])


def folded(model: nn.Module) -> list[tuple[Tensor, Tensor]]:
    """Each layer's weights and biases, with its normalisation folded in."""
    assert isinstance(model, nn.Sequential)
    norms, layers = [it for it in model if isinstance(it, nn.BatchNorm2d)], convolutions(model)
    fused = [*map(nn.utils.fuse_conv_bn_eval, layers, norms), layers[-1]]
    return [(it.weight.permute(2, 3, 1, 0), it.bias) for it in fused if it.bias is not None]
