"""Trains the reader's networks, a stage at a time. scripts/train-scan runs the stages."""

import argparse
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import cv2
import numpy as np
import torch
from safetensors.numpy import load_file, save_file
from torch import Tensor, nn

import cells
import patches
import roles
from cells import BY_HAND, DRAWN, ENTRY, SUM, SYMBOL
from patches import HANDWRITTEN, UPRIGHT, as_input, first_reader, normalised
from sources import Pixels, Sources

SEED = 1

Data = tuple[Pixels, Pixels]


class Run(NamedTuple):
    steps: int
    checkpoint: Path
    batch: int = 128


def train(
    model: nn.Module,
    loss: Callable[[nn.Module, Pixels, Tensor], Tensor],
    data: Data,
    interest: Pixels,
    rate: float,
    run: Run,
) -> nn.Module:
    """Examples are drawn by their interest, and more often while they are got wrong. A run that was
    stopped goes on from its checkpoint."""
    steps, checkpoint, size = run
    model.to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.03, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, rate, steps, pct_start=0.1)
    random, (inputs, labels) = np.random.default_rng(SEED), data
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
            # A few cannot be read at all, and must not crowd out the rest.
            odds = interest * (0.15 + losses.clip(0, 0.6))
            batches = random.choice(len(labels), (100, size), p=odds / odds.sum())
        batch = batches[step % 100]
        errors = loss(model, inputs[batch], torch.from_numpy(labels[batch]).long())
        losses[batch] = errors.detach().numpy()
        optimiser.zero_grad()
        torch.autograd.backward(errors.mean())
        nn.utils.clip_grad_norm_(model.parameters(), 2, foreach=True)
        optimiser.step()
        schedule.step()
        recent += (losses[batch].mean() - recent) / 100
        if step % 500 == 499:
            print(f"step {step + 1}: loss {recent:.4f}", flush=True)
    checkpoint.unlink()
    return model.eval()


def export(layers: list[tuple[Tensor, Tensor]], name: str, file: Path) -> None:
    """Keeps each weight in a byte."""
    tensors = load_file(file)
    for index, (weights, biases) in enumerate(layers):
        scales = weights.abs().amax((0, 1, 2)).clamp(1e-9) / 127
        whole = (weights / scales).round().to(torch.int8).contiguous()
        parts = {"weights": whole, "scales": scales, "biases": biases}
        tensors |= {f"{name}.{index}.{part}": it.detach().numpy() for part, it in parts.items()}
    save_file(tensors, file)


def upright(model: nn.Module, found: dict[str, Pixels]) -> dict[str, Pixels]:
    """Turns each photo the way that matches its labels, and drops those that never do."""

    def turned(name: str, start: int, quarters: int) -> Pixels:
        grid = found[name][start : start + 81].reshape(9, 9, *cells.SHAPES[name])
        grid = np.rot90(grid, quarters, (0, 1))
        grid = grid if name == "roles" else np.rot90(grid, quarters, (2, 3))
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
    """From each stage that has cut them."""
    files = sorted(folder.glob(f"*.{name}.npy"))
    labels = [np.load(str(file).replace(f".{name}.", ".labels.")) for file in files]
    return np.concatenate([np.load(file) for file in files]), np.concatenate(labels)


def fit_patches(name: str, data: Data, first: Path, run: Run) -> nn.Module:
    labels, sample = data[1], as_input(data[0][:: len(data[0]) // 512].copy())
    if name == "digits":
        same = {digit: digit for digit in range(10)}
        model = first_reader(first, same | {HANDWRITTEN: 10, UPRIGHT: 11}, UPRIGHT + 1)
        interest = (
            0.5 + (labels[:, SYMBOL] > 0) + 4 * (labels[:, BY_HAND] > 0) + (labels[:, SYMBOL] > 9)
        )
        return train(normalised(model, sample), patches.digits_loss, data, interest, 2e-3, run)
    if name == "sums":
        model = normalised(first_reader(first, {}, 16), sample)
        return train(model, patches.sums_loss, data, 0.05 + (labels[:, SUM] > 0), 5e-3, run)
    model = normalised(patches.network(patches.SEEING, 2, DRAWN.stop - DRAWN.start))
    drawn = labels[:, DRAWN] > 0
    interest = 1 + drawn[:, 4] + 3 * drawn[:, 6:9].any(1)
    return train(model, patches.drawings_loss, data, interest, 6e-3, run)


def fit_roles(data: Data, run: Run) -> roles.Roles:
    """A board at a time. Looks alone seldom tell a few clues, or those among handwriting."""
    looks, labels = (values.reshape(-1, 81, values.shape[1]) for values in data)
    clues = ((labels[..., SYMBOL] > 0) & (labels[..., ENTRY] == 0)).sum(1)
    is_odd = (labels[..., BY_HAND] > 0).any(1) | ((clues > 0) & (clues < 15))
    model, interest = roles.Roles(), 1 - 0.7 * is_odd
    train(model, roles.loss, (looks, labels), interest, 4e-3, run._replace(batch=16))
    return model


def cut(stage: str, count: int, options: argparse.Namespace, first: Path) -> dict[str, Pixels]:
    names = [name for name in cells.SHAPES if (stage, name) != ("games", "sums")]
    if stage == "photos":
        found = cells.cut(options.cutter, cells.photographed(options.photos), False, names)
        return upright(first_reader(first, {digit: digit for digit in range(10)}, 10), found)
    sources = Sources.load(options.sources, held_out=False)
    pictures = cells.drawn(sources, count, stage == "games", Random(stage))
    return cells.cut(options.cutter, pictures, True, names)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("sources", "photos", "cutter", "weights"):
        parser.add_argument(name, type=Path)
    parser.add_argument("stage", choices=["photos", "boards", "games", *cells.SHAPES])
    parser.add_argument("count", type=int, nargs="?", help="of boards, or of steps")
    options = parser.parse_args()
    torch.manual_seed(SEED)
    # One thread adds in one order, so a run can be repeated.
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    cv2.setNumThreads(1)
    first, folder = options.sources / "first.safetensors", options.sources / "cells"
    stage, run = options.stage, Run(options.count, folder / f"{options.stage}.checkpoint")
    if stage == "roles":
        export(fit_roles(load(folder, stage), run).weights(), stage, options.weights)
    elif stage in cells.SHAPES:
        model = fit_patches(stage, load(folder, stage), first, run)
        export(patches.folded(model), stage, options.weights)
    else:
        folder.mkdir(exist_ok=True)
        for name, values in cut(stage, options.count, options, first).items():
            np.save(folder / f"{stage}.{name}.npy", values)


if __name__ == "__main__":
    main()
