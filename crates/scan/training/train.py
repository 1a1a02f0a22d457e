"""Trains the reader's three networks, a stage at a time. scripts/train-scan runs the stages."""

import argparse
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Any

import cv2
import numpy as np
import torch
from safetensors.numpy import load_file, save_file
from torch import Tensor, nn
from torch.nn import functional

import cells
from cells import BY_HAND, DRAWN, SUM, SYMBOL, UNKNOWN
from sources import Pixels, Sources

SEED = 1
BATCH = 128
# Channels out, kernel and stride, as in src/reader/network.rs. The last spans the patch.
READING = [(16, 5, 2), (32, 3, 2), (32, 3, 1), (64, 3, 2), (64, 3, 1), (96, 4, 4)]
SEEING = [(16, 5, 2), (24, 3, 2), (32, 3, 2), (32, 3, 1), (48, 3, 2), (64, 3, 3)]
# After the scores for each symbol.
HANDWRITTEN, UPRIGHT = 26, 27

Data = tuple[Pixels, Pixels]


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


def digits_loss(model: nn.Module, patches: Tensor, labels: Tensor) -> Tensor:
    """A few cells of each batch are turned, and teach only which way is up."""
    patches, turned = shaken(patches), 9
    for quarter, part in enumerate(patches[:turned].chunk(3), start=1):
        part.copy_(part.rot90(quarter, (2, 3)).clone())
    scores = model(patches.contiguous(memory_format=torch.channels_last))
    is_upright, has_digit = torch.arange(len(patches)) >= turned, labels[:, SYMBOL] > 0
    symbol = functional.cross_entropy(scores[:, :HANDWRITTEN], labels[:, SYMBOL], reduction="none")
    by_hand = guess(scores[:, HANDWRITTEN], labels[:, BY_HAND])
    upright = guess(scores[:, UPRIGHT], is_upright.long())
    return (symbol + 0.6 * by_hand * has_digit) * is_upright + 0.3 * upright * has_digit


def sums_loss(model: nn.Module, patches: Tensor, labels: Tensor) -> Tensor:
    scores = model(shaken(patches, 0.07).contiguous(memory_format=torch.channels_last))
    sums, has_sum = labels[:, SUM], labels[:, SUM] > 0
    tens = functional.cross_entropy(scores[:, :6], (sums // 10 + 1) * has_sum, reduction="none")
    return tens + functional.cross_entropy(scores[:, 6:], sums % 10, reduction="none") * has_sum


def drawings_loss(model: nn.Module, patches: Tensor, labels: Tensor) -> Tensor:
    """Each batch is shifted, and may be mirrored: sums then stand where none belongs."""
    truth, (way, x, y) = labels[:, DRAWN].clone(), torch.randint(6, (3,)).tolist()
    if way in (0, 1):
        patches, truth = patches.transpose(2, 3), truth[:, [3, 2, 1, 0, 4, 5, 6, 7, 8]]
    if way in (1, 2):
        patches, truth = patches.flip(3), truth[:, [0, 3, 2, 1, 4, 5, 7, 6, 8]]
        truth[:, 5] = torch.where(labels[:, DRAWN][:, 5] > 0, 0, UNKNOWN)
    patches = patches.roll((round(x * 0.7) - 2, round(y * 0.7) - 2), (2, 3))
    patches = patches * (0.7 + 0.5 * torch.rand(len(patches), 1, 1, 1))
    losses = guess(model(patches.contiguous(memory_format=torch.channels_last)), truth)
    return losses @ torch.tensor([0.5, 0.5, 0.5, 0.5, 1, 0.5, 1, 1, 2])


def train(
    model: nn.Sequential,
    loss: Callable[[nn.Module, Tensor, Tensor], Tensor],
    data: Data,
    interest: Pixels,
    steps: int,
    rate: float,
    checkpoint: Path,
) -> nn.Sequential:
    """Cells are drawn by their interest, and more often while they are got wrong. A run that was
    stopped goes on from its checkpoint."""
    model.to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.03, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, rate, steps, pct_start=0.1)
    random, (patches, labels) = np.random.default_rng(SEED), data
    losses, recent, start = np.full(len(labels), 0.3), 0.0, 0
    parts: list[Any] = [model, optimiser, schedule]
    if checkpoint.exists():
        start, losses, random, seed, states = torch.load(checkpoint, weights_only=False)
        torch.set_rng_state(seed)
        for part, state in zip(parts, states, strict=True):
            part.load_state_dict(state)
    for step in range(start, steps):
        if step % 100 == 0:
            states = [part.state_dict() for part in parts]
            torch.save((step, losses, random, torch.get_rng_state(), states), checkpoint)
            # A few cells cannot be read at all, and must not crowd out the rest.
            odds = interest * (0.15 + losses.clip(0, 0.6))
            batches = random.choice(len(labels), (100, BATCH), p=odds / odds.sum())
        batch = batches[step % 100]
        errors = loss(model, as_input(patches[batch]), torch.from_numpy(labels[batch]).long())
        losses[batch] = errors.detach().numpy()
        optimiser.zero_grad()
        torch.autograd.backward(errors.mean())
        optimiser.step()
        schedule.step()
        recent += (losses[batch].mean() - recent) / 100
        if step % 500 == 499:
            print(f"step {step + 1}: loss {recent:.4f}", flush=True)
    checkpoint.unlink()
    return model.eval()


def export(model: nn.Sequential, name: str, file: Path) -> None:
    """Folds each normalisation into its convolution, and keeps each weight in a byte."""
    norms = [layer for layer in model if isinstance(layer, nn.BatchNorm2d)]
    layers = convolutions(model)
    tensors = {key: value for key, value in load_file(file).items() if key[0].isalpha()}
    for index, layer in enumerate([*map(nn.utils.fuse_conv_bn_eval, layers, norms), layers[-1]]):
        assert layer.bias is not None
        weights = layer.weight.detach().permute(2, 3, 1, 0).numpy()
        scales = np.abs(weights).max((0, 1, 2)).clip(1e-9) / 127
        whole = np.ascontiguousarray(np.round(weights / scales), np.int8)
        parts = {"weights": whole, "scales": scales, "biases": layer.bias.detach().numpy()}
        tensors |= {f"{name}.{index}.{part}": value for part, value in parts.items()}
    save_file(tensors, file)


def upright(model: nn.Module, found: dict[str, Pixels]) -> dict[str, Pixels]:
    """Turns each photo the way that matches its labels, and drops those that never do."""

    def turned(name: str, start: int, quarters: int) -> Pixels:
        grid = found[name][start : start + 81].reshape(9, 9, *cells.SHAPES[name])
        grid = np.rot90(np.rot90(grid, quarters, (0, 1)), quarters, (2, 3))
        return np.ascontiguousarray(grid.reshape(81, *cells.SHAPES[name]))

    kept: dict[str, list[Pixels]] = {name: [] for name in found}
    for start in range(0, len(found["labels"]), 81):
        labels = found["labels"][start : start + 81]
        for quarters in range(4):
            read = model(as_input(turned("digits", start, quarters))).argmax(1).numpy()
            if (read == labels[:, SYMBOL])[labels[:, SYMBOL] > 0].mean() > 0.6:
                kept["labels"].append(labels)
                for name in cells.SHAPES:
                    kept[name].append(turned(name, start, quarters))
                break
    print(f"learning from {len(kept['labels'])} photos", flush=True)
    return {name: np.concatenate(parts) for name, parts in kept.items()}


def load(folder: Path, name: str) -> Data:
    """Those of all the parts that have been cut."""
    patches, labels = (
        np.concatenate([np.load(file) for file in sorted(folder.glob(f"*.{kind}.npy"))])
        for kind in (name, "labels")
    )
    return patches, labels


def fit(name: str, data: Data, first: Path, steps: int) -> nn.Sequential:
    labels, sample = data[1], as_input(data[0][:: len(data[0]) // 512].copy())
    checkpoint = first.with_name(f"{name}.checkpoint")
    same = {digit: digit for digit in range(10)}
    if name == "digits":
        model = first_reader(first, same | {HANDWRITTEN: 10, UPRIGHT: 11}, UPRIGHT + 1)
        interest = 0.5 + (labels[:, SYMBOL] > 0) + 2 * labels[:, BY_HAND] + (labels[:, SYMBOL] > 9)
        return train(
            normalised(model, sample), digits_loss, data, interest, steps, 2e-3, checkpoint
        )
    if name == "sums":
        model = normalised(first_reader(first, {}, 16), sample)
        return train(model, sums_loss, data, 0.04 + (labels[:, SUM] > 0), steps, 5e-3, checkpoint)
    model = normalised(network(SEEING, 2, DRAWN.stop - DRAWN.start))
    drawn = labels[:, DRAWN] > 0
    interest = 1 + drawn[:, 4] + 3 * drawn[:, 6:].any(1)
    return train(model, drawings_loss, data, interest, steps, 6e-3, checkpoint)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("sources", "photos", "cutter", "weights"):
        parser.add_argument(name, type=Path)
    parser.add_argument("stage", choices=["photos", "boards", *cells.SHAPES])
    parser.add_argument("count", type=int, nargs="?", help="of boards, or of steps")
    options = parser.parse_args()
    torch.manual_seed(SEED)
    # One thread adds in one order, so a run can be repeated.
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    cv2.setNumThreads(1)
    first, folder = options.sources / "first.safetensors", options.sources / "cells"
    if options.stage in cells.SHAPES:
        model = fit(options.stage, load(folder, options.stage), first, options.count)
        return export(model, options.stage, options.weights)
    if options.stage == "photos":
        found = cells.cut(options.cutter, cells.photographed(options.photos), flat=False)
        found = upright(first_reader(first, {digit: digit for digit in range(10)}, 10), found)
    else:
        sources = Sources.load(options.sources, held_out=False)
        pictures = cells.drawn(sources, options.count, Random(SEED))
        found = cells.cut(options.cutter, pictures, flat=True)
    folder.mkdir(exist_ok=True)
    for name, values in found.items():
        np.save(folder / f"{options.stage}.{name}.npy", values)


if __name__ == "__main__":
    main()
