"""The choices that change how fast a run goes, but not what it learns."""

import gc
import os
import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass

import torch
from torch import Tensor
from torch.utils.data import DataLoader

from textcond import InputError

Batch = tuple[Tensor, ...]


@dataclass(frozen=True)
class Machine:
    device: str
    bfloat16: bool = False
    compile: bool = False
    save_every: int = 200
    painters: int = 0  # processes that make batches ahead of the training

    @property
    def name(self) -> str:
        return torch.cuda.get_device_name() if self.device == "cuda" else self.device

    def mixed_precision(self) -> torch.autocast:
        return torch.autocast(self.device, torch.bfloat16, self.bfloat16, cache_enabled=False)

    def feed(self, make: Callable[[int], Batch], numbers: range) -> Iterable[Batch]:
        """`make` of each number, in order."""
        gc.collect()  # a forked process would crash on freeing what the GPU holds
        return DataLoader(
            numbers,
            batch_size=None,
            collate_fn=make,
            num_workers=self.painters,
            multiprocessing_context="fork" if self.painters else None,
            pin_memory=self.device == "cuda",
        )


def set_up(
    device: str | None, threads: int | None, compiled: bool, save_every: int | None
) -> Machine:
    if device == "cuda" and not torch.cuda.is_available():
        raise InputError("PyTorch finds no CUDA device here. Use --device cpu.")
    if threads:
        torch.set_num_threads(threads)
    if device != "cpu" and torch.cuda.is_available():
        torch.backends.cudnn.benchmark = True
        cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else 1  # others cannot fork
        painters = (threads or cores) - 1
        bfloat16 = torch.cuda.is_bf16_supported()
        return Machine("cuda", bfloat16, compiled, save_every or 5000, painters)
    # A CPU without bfloat16 instructions would imitate them, far more slowly than float32.
    native = torch.cpu.get_capabilities().get("avx512_bf16", False)
    return Machine("cpu", native, compiled, save_every or Machine.save_every)
