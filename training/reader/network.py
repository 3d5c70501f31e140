"""The reader's two networks, in PyTorch.

The encoder is all-MiniLM-L6-v2. It reads an utterance, and each skill's card, on its own, so that cards are encoded
once. The matcher then reads one clause beside each of a few cards, and scores the skill and each word's role.
"""

import torch
import torch.nn.functional as F
from examples import ACTS, FLAGS, MARKS
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch import Tensor, nn

from whichone.language.reader.pieces import COLUMNS, MOST_PIECES

BASE = "sentence-transformers/all-MiniLM-L6-v2"
WIDTH, HEADS, INNER, INNER_HEADS = 384, 12, 192, 4
DROPOUT = 0.1


def attend(query: Tensor, key: Tensor, value: Tensor, heads: int, bias: Tensor | None) -> Tensor:
    """(B, Q, D) from (B, Q, D), (B, K, D) and (B, K, D). `bias` (B, K) hides padding."""
    width = int(query.shape[-1]) // heads
    count = 1 if bias is None else query.shape[0]
    dtype, three = query.dtype, (query, key, value)
    query, key, value = (each.float().reshape(count, -1, heads, width).transpose(1, 2) for each in three)
    with torch.autocast("cpu", enabled=False):  # Small products are faster in single precision.
        mask = None if bias is None else bias[:, None, None]
        if torch.onnx.is_in_onnx_export():  # This makes a smaller graph than the fused kernel does.
            scores = query @ key.transpose(2, 3) * float(width) ** -0.5
            mixed = ((scores if mask is None else scores + mask).softmax(-1) @ value).transpose(1, 2)
            return mixed.reshape(count, -1, heads * width)
        return F.scaled_dot_product_attention(query, key, value, mask).transpose(1, 2).flatten(2).to(dtype)


def product(left: Tensor, right: Tensor) -> Tensor:
    """Of small matrices, in single precision."""
    with torch.autocast("cpu", enabled=False):
        return left.float() @ right.float()


class Layer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.qkv, self.mix = nn.Linear(WIDTH, 3 * WIDTH), nn.Linear(WIDTH, WIDTH)
        self.up, self.down = nn.Linear(WIDTH, 4 * WIDTH), nn.Linear(4 * WIDTH, WIDTH)
        self.first_norm, self.second_norm = nn.LayerNorm(WIDTH, 1e-12), nn.LayerNorm(WIDTH, 1e-12)

    def forward(self, states: Tensor, groups: list[Tensor] | None) -> Tensor:
        """`states` (P, WIDTH) are one sequence, or many end to end. A group is the bias (B, L) of the next B."""
        qkv = self.qkv(states)
        if groups is None:
            mixed = attend(*qkv[None].split(WIDTH, -1), HEADS, None)[0]
        else:
            parts = qkv.split([count * length for count, length in (bias.shape for bias in groups)])
            mixed = torch.cat(
                [
                    attend(*part.view(*bias.shape, -1).split(WIDTH, -1), HEADS, bias).flatten(0, 1)
                    for part, bias in zip(parts, groups, strict=True)
                ]
            )
        states = self.first_norm(states + self.mix(mixed))
        return self.second_norm(states + F.dropout(self.down(F.gelu(self.up(states))), DROPOUT, self.training))


class Encoder(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.pieces, self.positions = nn.Embedding(30522, WIDTH), nn.Embedding(MOST_PIECES, WIDTH)
        self.norm, self.layers = nn.LayerNorm(WIDTH, 1e-12), nn.ModuleList(Layer() for _ in range(6))
        self.kinds = nn.Linear(COLUMNS, WIDTH, bias=False)
        self.acts, self.tags = nn.Linear(WIDTH, len(ACTS)), nn.Linear(WIDTH, len(MARKS) + 2 + len(FLAGS))
        self.narrow = nn.Linear(WIDTH, INNER)
        nn.init.normal_(self.kinds.weight, std=0.02)

    def load_base(self) -> None:
        """Takes the pretrained weights. The pieces' own vectors stay as they are, for words that training lacks."""
        base = load_file(hf_hub_download(BASE, "model.safetensors"))
        state = {
            "pieces.weight": base["embeddings.word_embeddings.weight"],
            "positions.weight": base["embeddings.position_embeddings.weight"]
            + base["embeddings.token_type_embeddings.weight"][0],
        }
        names = {"mix": "attention.output.dense", "up": "intermediate.dense", "down": "output.dense"}
        names |= {"first_norm": "attention.output.LayerNorm", "second_norm": "output.LayerNorm"}
        for part in ("weight", "bias"):
            state[f"norm.{part}"] = base[f"embeddings.LayerNorm.{part}"]
            for index in range(len(self.layers)):
                old, new = f"encoder.layer.{index}", f"layers.{index}"
                three = [base[f"{old}.attention.self.{name}.{part}"] for name in ("query", "key", "value")]
                state[f"{new}.qkv.{part}"] = torch.cat(three)
                state |= {f"{new}.{ours}.{part}": base[f"{old}.{theirs}.{part}"] for ours, theirs in names.items()}
        self.load_state_dict(state, strict=False)
        self.pieces.weight.requires_grad = False

    def forward(
        self, ids: Tensor, kinds: Tensor, positions: Tensor, groups: list[Tensor] | None = None
    ) -> tuple[Tensor, Tensor, Tensor]:
        """For each piece: its state (INNER); the acts' logits, which count at a sequence's first piece; and
        the logits of no mark, each mark, starting a clause, and each flag."""
        states = self.norm(self.pieces(ids) + self.positions(positions) + self.kinds(kinds))
        states = F.dropout(states.bfloat16() if groups else states, DROPOUT, self.training)
        for layer in self.layers:
            states = layer(states, groups)
        return self.narrow(states), self.acts(states), self.tags(states)


class Joint(nn.Module):
    """A clause's words attend to a card, and to each other."""

    def __init__(self) -> None:
        super().__init__()
        self.norm, self.qkv, self.card = nn.LayerNorm(INNER), nn.Linear(INNER, 3 * INNER), nn.Linear(INNER, 2 * INNER)
        self.mix = nn.Linear(INNER, INNER)
        self.feed = nn.Sequential(nn.LayerNorm(INNER), nn.Linear(INNER, 384), nn.ReLU(), nn.Linear(384, INNER))

    def forward(self, words: Tensor, card: Tensor, bias: Tensor) -> Tensor:
        (query, key, value), (card_key, card_value) = (
            self.qkv(self.norm(words)).split(INNER, -1),
            self.card(card).split(INNER, -1),
        )
        mixed = attend(query, torch.cat([key, card_key], 1), torch.cat([value, card_value], 1), INNER_HEADS, bias)
        words = words + self.mix(mixed)
        return words + self.feed(words)


class Matcher(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.aligned, self.likeness = nn.Linear(INNER, INNER), nn.Linear(3, INNER)
        self.layers, self.norm = nn.ModuleList(Joint() for _ in range(2)), nn.LayerNorm(INNER)
        self.score = nn.Sequential(nn.Linear(2 * INNER, INNER), nn.ReLU(), nn.Linear(INNER, 1))
        self.role, self.labels = nn.Linear(INNER, INNER), nn.Linear(INNER, 4)

    def forward(
        self, words: Tensor, ids: Tensor, cards: Tensor, card_ids: Tensor, roles: Tensor
    ) -> tuple[Tensor, Tensor, Tensor]:
        """N clauses (N, T, INNER) beside N cards (N, S, INNER); ids of 0 are padding. `roles` (N, R, INNER).

        Gives the skills' logits (N,), against 0 for no skill; for each word, those of being in no role, or the start,
        inside or resumption of one (N, T, 4); and those of each role (N, T, R).
        """
        unit, card_unit = (each * (each * each).sum(-1, True).add(1e-6).rsqrt() for each in (words, cards))
        hidden, card_hidden = (ids == 0).float() * -1e4, (card_ids == 0).float() * -1e4
        cosines = product(unit, card_unit.transpose(1, 2)) + card_hidden[:, None]
        is_same = (ids[:, :, None] == card_ids[:, None]).float().amax(-1)
        likeness = torch.stack([cosines.amax(-1), is_same, cosines[:, :, 0]], -1)
        states = words + self.aligned(product((10 * cosines).softmax(-1), cards)) + self.likeness(3 * likeness)
        for layer in self.layers:
            states = layer(states, cards, torch.cat([hidden, card_hidden], 1))
        states = self.norm(states)
        pooled = torch.cat(
            [product(hidden.softmax(-1)[:, None], states)[:, 0], (states + hidden[:, :, None]).amax(1)], -1
        )
        return self.score(pooled)[:, 0], self.labels(states), product(self.role(states), roles.transpose(1, 2)) / 8
