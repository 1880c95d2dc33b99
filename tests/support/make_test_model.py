#!/usr/bin/env python3
"""Makes the GGUF file that the tests run: SmolLM2-135M-Instruct (Apache-2.0), at 8 bits.

Usage: make_test_model.py LLAMA_QUANTIZE OUTPUT

Does nothing if OUTPUT exists. llama.cpp's own converter needs PyTorch; for this one
architecture it is enough to rename the tensors and reorder some rows.
"""

import fcntl
import json
import os
import struct
import subprocess
import sys
import tempfile
import urllib.request
from pathlib import Path
from typing import Any, Iterator, NamedTuple

REPOSITORY = "HuggingFaceTB/SmolLM2-135M-Instruct"
ALIGNMENT = 32
F32, BF16 = 0, 30
NORMAL_TOKEN, CONTROL_TOKEN = 1, 3
RENAMED = {
    "model.embed_tokens": "token_embd",
    "model.norm": "output_norm",
    "model.layers": "blk",
    "post_attention_layernorm": "ffn_norm",
    "input_layernorm": "attn_norm",
    "self_attn.q_proj": "attn_q",
    "self_attn.k_proj": "attn_k",
    "self_attn.v_proj": "attn_v",
    "self_attn.o_proj": "attn_output",
    "mlp.gate_proj": "ffn_gate",
    "mlp.up_proj": "ffn_up",
    "mlp.down_proj": "ffn_down",
}


class Tensor(NamedTuple):
    name: str
    shape: list[int]
    kind: int
    data: bytes


def fetch(name: str) -> bytes:
    hub = os.environ.get("HF_ENDPOINT", "https://huggingface.co")
    with urllib.request.urlopen(f"{hub}/{REPOSITORY}/resolve/main/{name}", timeout=300) as reply:
        return bytes(reply.read())


def metadata(config: dict[str, Any]) -> dict[str, Any]:
    tokenizer = json.loads(fetch("tokenizer.json"))
    vocabulary = tokenizer["model"]["vocab"]
    tokens = sorted(vocabulary, key=vocabulary.get)
    special = {token["content"] for token in tokenizer["added_tokens"]}
    return {
        "general.architecture": "llama",
        "general.name": REPOSITORY,
        "llama.block_count": config["num_hidden_layers"],
        "llama.context_length": config["max_position_embeddings"],
        "llama.embedding_length": config["hidden_size"],
        "llama.feed_forward_length": config["intermediate_size"],
        "llama.attention.head_count": config["num_attention_heads"],
        "llama.attention.head_count_kv": config["num_key_value_heads"],
        "llama.attention.layer_norm_rms_epsilon": config["rms_norm_eps"],
        "llama.rope.freq_base": float(config["rope_theta"]),
        "tokenizer.ggml.model": "gpt2",
        "tokenizer.ggml.pre": "smollm",
        "tokenizer.ggml.tokens": tokens,
        "tokenizer.ggml.token_type": [CONTROL_TOKEN if t in special else NORMAL_TOKEN for t in tokens],
        "tokenizer.ggml.merges": tokenizer["model"]["merges"],
        "tokenizer.ggml.bos_token_id": config["bos_token_id"],
        "tokenizer.ggml.eos_token_id": config["eos_token_id"],
        "tokenizer.ggml.add_bos_token": False,
        "tokenizer.chat_template": json.loads(fetch("tokenizer_config.json"))["chat_template"],
    }


def interleave_heads(data: bytes, rows: int, head_rows: int) -> bytes:
    """Transformers rotates the two halves of a head against each other, and llama.cpp adjacent rows."""
    width, half = len(data) // rows, head_rows // 2
    order = (
        head + row + offset
        for head in range(0, rows, head_rows)
        for row in range(half)
        for offset in (0, half)
    )
    return b"".join(data[row * width : (row + 1) * width] for row in order)


def widen(data: bytes) -> bytes:
    """A bfloat16 is the upper half of a float32."""
    return b"".join(b"\0\0" + data[at : at + 2] for at in range(0, len(data), 2))


def tensors(config: dict[str, Any]) -> Iterator[Tensor]:
    file = fetch("model.safetensors")
    start = 8 + int.from_bytes(file[:8], "little")
    for name, entry in json.loads(file[8:start]).items():
        if name == "__metadata__":
            continue
        first, last = entry["data_offsets"]
        data, shape = file[start + first : start + last], entry["shape"]
        for old, new in RENAMED.items():
            name = name.replace(old, new)
        if "attn_q" in name or "attn_k" in name:
            data = interleave_heads(data, shape[0], config["hidden_size"] // config["num_attention_heads"])
        yield Tensor(name, shape, F32, widen(data)) if len(shape) == 1 else Tensor(name, shape, BF16, data)


def text(value: str) -> bytes:
    return struct.pack("<Q", len(value.encode())) + value.encode()


def typed(value: Any) -> bytes:
    """A GGUF type number, then the value."""
    if isinstance(value, str):
        return struct.pack("<I", 8) + text(value)
    if isinstance(value, list) and isinstance(value[0], str):
        return struct.pack("<IIQ", 9, 8, len(value)) + b"".join(map(text, value))
    if isinstance(value, list):
        return struct.pack(f"<IIQ{len(value)}i", 9, 5, len(value), *value)
    number, letter = {bool: (7, "?"), float: (6, "f"), int: (4, "I")}[type(value)]
    return struct.pack(f"<I{letter}", number, value)


def padded(data: bytes) -> bytes:
    return data + bytes(-len(data) % ALIGNMENT)


def write_gguf(path: Path, facts: dict[str, Any], weights: list[Tensor]) -> None:
    header = b"GGUF" + struct.pack("<IQQ", 3, len(weights), len(facts))
    header += b"".join(text(key) + typed(value) for key, value in facts.items())
    offset = 0
    for name, shape, kind, data in weights:
        header += text(name) + struct.pack(f"<I{len(shape)}QIQ", len(shape), *reversed(shape), kind, offset)
        offset += len(padded(data))
    with path.open("wb") as file:
        file.writelines(map(padded, [header, *(tensor.data for tensor in weights)]))


def main(quantize: str, output: Path) -> None:
    output.parent.mkdir(parents=True, exist_ok=True)
    with output.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if output.exists():
            return
        config = json.loads(fetch("config.json"))
        with tempfile.TemporaryDirectory(dir=output.parent) as folder:
            full, small = Path(folder, "full.gguf"), Path(folder, "small.gguf")
            write_gguf(full, metadata(config), list(tensors(config)))
            subprocess.run([quantize, full, small, "Q8_0"], check=True, capture_output=True)
            small.rename(output)


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
