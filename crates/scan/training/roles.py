"""The network that tells entries from clues, by comparing all the cells of a grid.

src/reader/cells/roles.rs runs it, and says how it works.
"""

import torch
from torch import Tensor, nn
from torch.nn import functional

from cells import ENTRY, SHAPES, SYMBOL
from glyphs import LETTERS
from sources import Pixels

SYMBOLS, WIDTH, TRAITS, GROUPS, ROUNDS = 17, 48, 16, 12, 3
# The first looks are five colours, each as its redness and blueness.
COLOURS = 5
# Where the colour of a cell's own ground is: its redness, blueness and brightness.
GROUND = [2, 3, 10]


class Roles(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        looks = SHAPES["roles"][0] + SYMBOLS
        rounds = [(WIDTH, WIDTH + GROUPS), (2 * WIDTH + GROUPS, 64), (64, WIDTH)] * ROUNDS
        shapes = [(looks, WIDTH), (looks, TRAITS), (TRAITS + 3, GROUPS), *rounds, (WIDTH, 1)]
        self.layers = [nn.Linear(*shape) for shape in shapes]
        self.registered = nn.ModuleList(self.layers)
        # The traits start as the looks that differ from cell to cell, and each group as the cells
        # that are alike in a few of them.
        traits, likeness = self.layers[1:3]
        traits.weight.data = 4 * torch.eye(looks)[2 : 2 + TRAITS]
        likeness.weight.data[:, :TRAITS] = -4.0 * (torch.rand(GROUPS, TRAITS) < 0.25)
        likeness.weight.data[:, TRAITS:] = 4 * torch.eye(GROUPS, 3)
        likeness.bias.data = 3 - 4 * torch.eye(GROUPS, 3).sum(1)

    def forward(self, looks: Tensor, digits: Tensor, places: Tensor) -> Tensor:
        """Each is indexed by board and cell. Gives the log odds of an entry."""
        first, traits, likeness, *rounds, last = self.layers
        (boards, count), rows, columns = digits.shape, places // 9, places % 9
        looks = torch.cat([looks, functional.one_hot(digits, SYMBOLS)], 2)

        def apart(values: Tensor) -> Tensor:
            return (values[:, :, None] - values[:, None]).abs()

        down, across = apart(rows), apart(columns)
        relations = torch.stack([apart(digits) == 0, down * across == 0, down + across == 1], 3)
        pairs = torch.cat([functional.softsign(apart(traits(looks))), relations.float()], 3)
        alike = likeness(pairs).sigmoid().permute(0, 3, 1, 2) * (1 - torch.eye(count))
        alike, beliefs = alike.contiguous(), first(looks).relu()
        for speak, hear, revise in zip(rounds[::3], rounds[1::3], rounds[2::3], strict=True):
            said = speak(beliefs).view(boards, count, GROUPS, -1).transpose(1, 2)
            voices, own = said[..., :1].sigmoid(), said[..., 1:]
            sums = alike @ torch.cat([voices, voices * own], 3)
            members = sums[..., :1]
            gaps = (sums[..., 1:] - members * own) / (members + 0.5)
            heard = torch.cat([2 * (members / count + 1e-3).sqrt(), gaps], 3)
            heard = torch.cat([beliefs, heard.transpose(1, 2).flatten(2)], 2)
            beliefs = beliefs + revise(hear(heard).relu())
        odds: Tensor = last(beliefs)[..., 0]
        return odds

    def weights(self) -> list[tuple[Tensor, Tensor]]:
        return [(layer.weight.T[None, None], layer.bias) for layer in self.layers]


def loss(model: nn.Module, data: Pixels, labels: Tensor) -> Tensor:
    """Of each board. Some of its cells stand for a smaller grid, in slightly other colours.
    Some boards get shaded cells that say nothing of their digits, as many variants have."""
    boards, count = len(data), [16, 36, 50, 50, 64, 64, 81][int(torch.randint(7, ()))]
    places = torch.rand(boards, 81).argsort(1)[:, :count]
    looks, labels = (
        it[torch.arange(boards)[:, None], places] for it in (torch.tensor(data), labels)
    )
    colours = looks[..., : 2 * COLOURS].reshape(boards, -1, 2)
    colours = colours @ (torch.eye(2) + 0.15 * torch.randn(boards, 2, 2))
    looks[..., : 2 * COLOURS] = colours.view(boards, count, -1)
    share = 0.3 * torch.rand(boards, 1, 1) * (torch.rand(boards, 1, 1) < 0.25)
    tint = 0.15 * torch.randn(boards, 1, 3)
    tint[..., 2] = -looks[..., GROUND[2]].mean(1, True).sign() * 0.8 * torch.rand(boards, 1)
    looks[..., GROUND] += tint * (torch.rand(boards, count, 1) < share)
    symbols = labels[..., SYMBOL]
    digits = torch.where(symbols < LETTERS, symbols, symbols - 7).clamp(max=16)
    losses = functional.binary_cross_entropy_with_logits(
        model(looks, digits, places), labels[..., ENTRY].float(), reduction="none"
    )
    return (losses * (digits > 0)).mean(1) * 4
