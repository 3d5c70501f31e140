"""Finds a Whisper model, and puts its published weights into CTranslate2's form, with no PyTorch."""

import json
import tempfile
from collections.abc import Mapping
from hashlib import sha256
from os import PathLike
from pathlib import Path
from typing import Any

import huggingface_hub
import numpy as np
from ctranslate2.specs import WhisperSpec
from numpy.typing import NDArray
from safetensors.numpy import load_file

from whichone.errors import VoiceError

_PUBLISHED = ["config.json", "generation_config.json", "tokenizer.json", "model.safetensors"]
_Weights = Mapping[str, NDArray[Any]]


def prepared(model: str | PathLike[str]) -> Path:
    """The folder of a model that is ready to run. Only the first use of a hub's model touches the network."""
    folder = Path(model)
    if (folder / "model.bin").is_file():
        return folder
    is_local = folder.is_dir() or not isinstance(model, str) or model.startswith((".", "/", "~"))
    if is_local and (missing := [name for name in _PUBLISHED if not (folder / name).is_file()]):
        raise VoiceError(f"{model}: should be the folder of a Whisper model, but there is no {missing[0]} in it")
    key = f"{folder.resolve()} {(folder / 'model.safetensors').stat().st_mtime_ns}" if is_local else str(model)
    try:
        cache = huggingface_hub.cached_assets_path("whichone", "whisper")
        ready = cache / f"{folder.name}-{sha256(key.encode()).hexdigest()[:12]}"
        if not ready.is_dir():
            source = folder if is_local else _fetched(str(model))
            with tempfile.TemporaryDirectory(dir=cache) as scratch:
                _convert(source, Path(scratch, "model"), str(model))
                if not ready.is_dir():
                    Path(scratch, "model").rename(ready)
    except OSError as error:
        raise VoiceError(f"{model}: cannot be stored: {error}") from None
    return ready


def _fetched(name: str) -> Path:
    try:
        repository = name if "/" in name else f"openai/whisper-{name}"
        return Path(huggingface_hub.snapshot_download(repository, allow_patterns=_PUBLISHED))
    except Exception as error:  # The hub's client also lets through those of its HTTP library.
        cause = str(error).strip().partition("\n")[0]
        raise VoiceError(
            f"{name}: is no folder, and cannot be fetched from the hub ({cause:.200}); name a size such as base.en,"
            " or the folder of a Whisper model"
        ) from None


def _convert(source: Path, target: Path, name: str) -> None:
    """Follows `WhisperLoader` in ctranslate2.converters.transformers."""
    try:
        config, generation, pieces = (json.loads((source / file).read_bytes()) for file in _PUBLISHED[:3])
        spec = WhisperSpec(
            *(config[f"{half}_{n}"] for half in ("encoder", "decoder") for n in ("layers", "attention_heads"))
        )
        _fill(spec, load_file(source / "model.safetensors"))
        tokens = {number: token for token, number in pieces["model"]["vocab"].items()}
        tokens |= {added["id"]: added["content"] for added in pieces["added_tokens"]}
        spec.register_vocabulary([tokens.get(n, f"<|{n}|>") for n in range(config["vocab_size"])])
        spec.config.suppress_ids = generation["suppress_tokens"]
        spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
        spec.config.lang_ids = sorted(generation.get("lang_to_id", {}).values())
        spec.config.alignment_heads = [(config["decoder_layers"] - 1, 0)]
        spec.validate()
    except Exception as error:  # The files may be anything, and safetensors has errors of its own.
        raise VoiceError(f"{name}: is not a whole Whisper model ({type(error).__name__}: {error!s:.200})") from None
    spec.optimize(quantization="int8")
    target.mkdir()
    spec.save(str(target))


def _fill(spec: Any, published: _Weights) -> None:
    weights = {name.removeprefix("model."): array.astype(np.float32) for name, array in published.items()}

    def linear(part: Any, *names: str) -> None:
        """Several are fused into one. The keys have no bias."""
        part.weight = np.concatenate([weights[f"{name}.weight"] for name in names])
        part.bias = np.concatenate(
            [weights.get(f"{name}.bias", np.zeros(len(weights[f"{name}.weight"]), np.float32)) for name in names]
        )

    def norm(part: Any, name: str) -> None:
        part.gamma, part.beta = weights[f"{name}.weight"], weights[f"{name}.bias"]

    def attention(part: Any, name: str, *fused: str) -> None:
        for each, letters in zip(part.linear, fused, strict=False):
            linear(each, *(f"{name}.{letter}_proj" for letter in letters))
        linear(part.linear[-1], f"{name}.out_proj")
        norm(part.layer_norm, f"{name}_layer_norm")

    for half in ("encoder", "decoder"):
        stack = getattr(spec, half)
        stack.position_encodings.encodings = weights[f"{half}.embed_positions.weight"]
        norm(stack.layer_norm, f"{half}.layer_norm")
        for index, layer in enumerate(stack.layer):
            name = f"{half}.layers.{index}"
            attention(layer.self_attention, f"{name}.self_attn", "qkv")
            if half == "decoder":
                attention(layer.attention, f"{name}.encoder_attn", "q", "kv")
            linear(layer.ffn.linear_0, f"{name}.fc1")
            linear(layer.ffn.linear_1, f"{name}.fc2")
            norm(layer.ffn.layer_norm, f"{name}.final_layer_norm")
    linear(spec.encoder.conv1, "encoder.conv1")
    linear(spec.encoder.conv2, "encoder.conv2")
    spec.decoder.embeddings.weight = spec.decoder.projection.weight = weights["decoder.embed_tokens.weight"]
