"""Runs Whisper: from sound and the words to expect, to transcripts with their log probabilities."""

import json
from collections.abc import Iterable
from functools import cache
from os import PathLike
from pathlib import Path
from typing import NamedTuple

import ctranslate2
import numpy as np
import tiktoken
from numpy.lib.stride_tricks import sliding_window_view

from whichone.errors import VoiceError
from whichone.voice.recognition.weights import prepared
from whichone.voice.sound import LONGEST_SECONDS, RATE, Sound

_FFT, _HOP = 400, 160
_PIECE = r"'s|'t|'re|'ve|'m|'ll|'d| ?\p{L}+| ?\p{N}+| ?[^\s\p{L}\p{N}]+|\s+(?!\S)|\s+"
_PROMPT_TOKENS = 200
"""Whisper was trained with at most 223."""
_WINDOW, _SHORT_WINDOW, _BRIEF, _SILENCE_AFTER = 20, 10, 2.1, 4
"""Seconds. The encoder's cost follows its window, but the further that is from 30, the more the decoder errs."""
_TOKENS_A_SECOND, _SPARE_TOKENS = 8, 8


class Candidate(NamedTuple):
    """One of the beam's transcripts."""

    text: str
    log_probability: float
    tokens: int
    runs_on: bool = False
    """Whether it was cut off, having more words than could have been said."""


class EncodedSpeech(NamedTuple):
    """Speech as the decoder takes it."""

    states: ctranslate2.StorageView
    seconds: float


class Decoded(NamedTuple):
    candidates: list[Candidate]
    no_speech: float
    """Whisper's probability that nobody spoke."""


class Whisper:
    """A loaded model. Any thread may call it, and calls take turns."""

    def __init__(self, model: str | PathLike[str], threads: int) -> None:
        folder = prepared(model)
        try:
            self._model = ctranslate2.models.Whisper(str(folder), compute_type="int8", intra_threads=threads)
            tokens = json.loads(Path(folder, "vocabulary.json").read_bytes())
            language = ["<|en|>", "<|transcribe|>"] if self._model.is_multilingual else []
            start = ["<|startofprev|>", "<|startoftranscript|>", *language, "<|notimestamps|>"]
            self._previous, *self._start = map(tokens.index, start)
            self._end = tokens.index("<|endoftext|>")
        except (OSError, RuntimeError, ValueError) as error:
            raise VoiceError(f"{folder}: is not a whole Whisper model ({error!s:.200})") from None
        self._tokenizer = _tokenizer(tokens[: self._end])

    def encode(self, sound: Sound) -> EncodedSpeech:
        """Brief speech may be a stop, so it gets a short window."""
        seconds = len(sound) / RATE
        window = min(
            max(_SHORT_WINDOW if seconds <= _BRIEF else _WINDOW, int(seconds) + _SILENCE_AFTER), LONGEST_SECONDS
        )
        features = _log_mel(np.pad(sound, (0, window * RATE - len(sound))), self._model.n_mels)
        return EncodedSpeech(self._model.encode(ctranslate2.StorageView.from_array(features[None])), seconds)

    def likelihoods(self, speech: EncodedSpeech, texts: Iterable[str], hints: Iterable[str]) -> list[float]:
        """The log probability that the speech starts with each text. Most of the silence is left out, to save time."""
        frames = int((speech.seconds + _SILENCE_AFTER) * RATE / _HOP)
        states = np.ascontiguousarray(np.array(speech.states)[:, : frames // 2])
        start = [*self._prompt(hints), *self._start[:-1]]  # CTranslate2 adds <|notimestamps|> itself.
        results = (
            self._model.align(ctranslate2.StorageView.from_array(states), start, [tokens], 2 * states.shape[1])[0]
            for tokens in (self._tokenizer.encode_ordinary(f" {text}") for text in texts)
        )
        return [float(np.log(np.maximum(each.text_token_probs, 1e-30)).sum()) for each in results]

    def decode(self, speech: EncodedSpeech, hints: Iterable[str], beam: int) -> Decoded:
        """Hints come with the most relevant first."""
        prompt, most = [*self._prompt(hints), *self._start], int(speech.seconds * _TOKENS_A_SECOND) + _SPARE_TOKENS
        # CTranslate2 writes min(max_length / 2, max_length - len(prompt)) tokens.
        length = min(max(2 * most, most + len(prompt)), 448)
        (result,) = self._model.generate(
            speech.states,
            [prompt],
            beam_size=beam,
            num_hypotheses=beam,
            length_penalty=0,
            max_length=length,
            return_scores=True,
            return_no_speech_prob=True,
        )
        limit = min(most, length - len(prompt))
        candidates = [
            Candidate(
                self._tokenizer.decode([t for t in tokens if t < self._end]).strip(),
                score,
                len(tokens) + 1,
                len(tokens) >= limit,
            )
            for tokens, score in zip(result.sequences_ids, result.scores, strict=True)
        ]
        return Decoded(candidates, result.no_speech_prob)

    def _prompt(self, hints: Iterable[str]) -> list[int]:
        """As many as fit, as sentences and lists that were said just before. The most relevant stand last."""
        tokens: list[int] = []
        ends_list = True
        for hint in hints:
            more = self._tokenizer.encode_ordinary(
                f" {hint}" + ("" if hint.endswith(".") else "." if ends_list else ",")
            )
            ends_list = hint.endswith(".")
            if len(tokens) + len(more) > _PROMPT_TOKENS:
                break
            tokens = [*more, *tokens]
        return [self._previous, *tokens] if tokens else []


def _tokenizer(tokens: list[str]) -> tiktoken.Encoding:
    """GPT-2's. Its vocabulary writes each byte that does not print as a character from 256 up."""
    printed = [*range(33, 127), *range(161, 173), *range(174, 256)]
    others = (byte for byte in range(256) if byte not in printed)
    byte_of = {chr(byte): byte for byte in printed} | {chr(256 + n): byte for n, byte in enumerate(others)}
    ranks = {bytes(map(byte_of.__getitem__, token)): rank for rank, token in enumerate(tokens) if token}
    return tiktoken.Encoding("whisper", pat_str=_PIECE, mergeable_ranks=ranks, special_tokens={})


def _log_mel(sound: Sound, bands: int) -> Sound:
    """(bands, frames), as in Whisper's audio.py."""
    frames = sliding_window_view(np.pad(sound, _FFT // 2, mode="reflect"), _FFT)[::_HOP][:-1]
    power = np.abs(np.fft.rfft(frames * np.hanning(_FFT + 1)[:-1])) ** 2
    levels = np.log10(np.maximum(_filters(bands) @ power.T.astype(np.float32), 1e-10))
    return np.ascontiguousarray((np.maximum(levels, levels.max() - 8) + 4) / 4, np.float32)


@cache
def _filters(bands: int) -> Sound:
    """(bands, bins) triangles of equal area on Slaney's mel scale, which is linear up to 1 kHz, or 15 mel."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2 / 1000) / step, bands + 2)
    edges = np.where(mels < 15, mels * 1000 / 15, 1000 * np.exp(step * (mels - 15)))[:, None]
    low, middle, high, bins = edges[:-2], edges[1:-1], edges[2:], np.fft.rfftfreq(_FFT, 1 / RATE)
    triangles = np.maximum(0, np.minimum((bins - low) / (middle - low), (high - bins) / (high - middle)))
    return np.asarray(triangles * 2 / (high - low), np.float32)
