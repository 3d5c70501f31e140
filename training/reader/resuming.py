"""Reads an exported reader back into PyTorch, so that training can go on from it."""

import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
import onnx
import torch
from network import Encoder, Matcher
from onnx import numpy_helper


def resume(
    encoder: Encoder, matcher: Matcher, folders: Sequence[Path], export: Callable[[Encoder, Matcher, Path], None]
) -> None:
    """Gives the networks the mean of the folders' weights, which must be stages of one training.

    `export` writes networks at full precision. The pieces' own vectors stay as they are.

    ONNX renames and transposes weights, so networks with random weights are exported to see which becomes which.
    """
    probes = Encoder(), Matcher()
    for parameter in (each for probe in probes for each in probe.parameters()):
        torch.nn.init.normal_(parameter)
    with tempfile.TemporaryDirectory() as scratch:
        export(*probes, Path(scratch))
        for name, probe, network in zip(("encoder", "matcher"), probes, (encoder, matcher), strict=True):
            names = {each.tobytes(): key for key, each in _weights(Path(scratch) / f"{name}.onnx").items()}
            saved, state = [_weights(folder / f"{name}.onnx") for folder in folders], {}
            for key, values in ((key, each.numpy()) for key, each in probe.state_dict().items()):
                if values.tobytes() in names:
                    state[key] = np.mean([_restored(each, names[values.tobytes()]) for each in saved], 0)
                else:
                    state[key] = np.mean([_restored(each, names[values.T.tobytes()]) for each in saved], 0).T
            state.pop("pieces.weight", None)
            network.load_state_dict({key: torch.tensor(each) for key, each in state.items()}, strict=False)


def _weights(path: Path) -> dict[str, np.ndarray]:
    return {each.name: numpy_helper.to_array(each) for each in onnx.load(path).graph.initializer}


def _restored(saved: dict[str, np.ndarray], name: str) -> np.ndarray:
    if name in saved:
        return saved[name]
    if f"{name}_quantized" not in saved:
        return _restored(saved, f"{name}_Transposed").T
    return (saved[f"{name}_quantized"].astype(np.float32) - saved[f"{name}_zero_point"]) * saved[f"{name}_scale"]
