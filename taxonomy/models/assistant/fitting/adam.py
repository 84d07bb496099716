"""Adam with decoupled weight decay, at a rate that warms up and then falls to zero."""

from collections.abc import Sequence

import numpy as np


class Adam:
    def __init__(self, arrays: Sequence[np.ndarray], rate: float, decay: float, steps: int) -> None:
        self._arrays, self._rate, self._decay, self._steps = arrays, rate, decay, steps
        self._speed, self._energy = ([np.zeros_like(array) for array in arrays] for _ in range(2))
        self._step = 0

    def update(self, gradients: Sequence[np.ndarray]) -> None:
        """Move the arrays in place. The gradients are used up as working space."""
        self._step += 1
        rate = self._rate * min(1, 20 * self._step / self._steps) * (1 - self._step / self._steps)
        unbiased = (1 - 0.99**self._step) ** 0.5 / (1 - 0.9**self._step)
        for array, work, speed, energy in zip(
            self._arrays, gradients, self._speed, self._energy, strict=True
        ):
            speed *= 0.9
            speed += work
            work *= work
            energy *= 0.99
            energy += work
            np.sqrt(energy, out=work)
            work += 1e-7
            np.divide(speed, work, out=work)
            work *= rate * unbiased  # The sums' factors, 0.1 and the root of 0.01, cancel.
            array *= 1 - rate * self._decay
            array -= work
