"""A GPU finishes each of our small kernels before Python can ask for the next. So a whole
training step is recorded once, as a CUDA graph, and then replayed."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

import torch
from torch import Tensor

REHEARSALS = 3  # a step may compile, tune and allocate the first few times


class Recording(NamedTuple):
    graph: torch.cuda.CUDAGraph
    inputs: list[Tensor]
    loss: Tensor


class Replayed:
    """Keeps one recording of a step for each shape of batch."""

    def __init__(self, step: Callable[..., Tensor]) -> None:
        self.step, self.stream = step, torch.cuda.Stream()
        self.rehearsed: Counter[tuple[torch.Size, ...]] = Counter()
        self.recordings: dict[tuple[torch.Size, ...], Recording] = {}

    def __call__(self, *batch: Tensor) -> Tensor:
        shapes = tuple(tensor.shape for tensor in batch)
        if self.rehearsed[shapes] < REHEARSALS:
            self.rehearsed[shapes] += 1
            return self.rehearse([tensor.cuda() for tensor in batch])
        if shapes not in self.recordings:
            self.recordings[shapes] = self.record([tensor.cuda() for tensor in batch])
        graph, inputs, loss = self.recordings[shapes]
        for old, new in zip(inputs, batch, strict=True):
            old.copy_(new, non_blocking=True)
        graph.replay()
        return loss.clone()

    def rehearse(self, inputs: list[Tensor]) -> Tensor:
        torch.cuda.synchronize()
        with torch.cuda.stream(self.stream):
            loss = self.step(*inputs)
        torch.cuda.synchronize()
        return loss

    def record(self, inputs: list[Tensor]) -> Recording:
        graph = torch.cuda.CUDAGraph()
        # Another thread goes on pinning the next batches meanwhile.
        with torch.cuda.graph(graph, stream=self.stream, capture_error_mode="thread_local"):
            return Recording(graph, inputs, self.step(*inputs))
