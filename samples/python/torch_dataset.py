"""Mazes and their solutions as a map-style data set, which PyTorch's `DataLoader` takes as it is:

for inputs, targets in torch.utils.data.DataLoader(Mazes(100_000), batch_size=64, shuffle=True): ...
"""

import numpy as np
from numpy.typing import NDArray

import mazekit


class Mazes:
    """An input has three channels: the walls, the start and the end. Its target is the path."""

    def __init__(self, count: int, size: int = 10, seed: int = 1) -> None:
        self.data = mazekit.dataset(count, size=size, seed=seed, ends="sides")

    def __len__(self) -> int:
        return len(self.data)

    def __getitem__(self, index: int) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        walls = self.data.grids[index]
        channels = np.zeros((3, *walls.shape), np.float32)
        channels[0] = walls
        channels[1][tuple(self.data.starts[index])] = 1
        channels[2][tuple(self.data.ends[index])] = 1
        return channels, self.data.solutions[index].astype(np.float32)
