"""The training loop that all fits share."""

from collections.abc import Callable, Sequence

import numpy as np
import torch
from scipy import sparse

from taxonomy.progress import Progress, tracked


def parameter(values: np.ndarray) -> torch.nn.Parameter:
    return torch.nn.Parameter(torch.tensor(values, dtype=torch.float32))


def product(rows: sparse.csr_array, table: torch.Tensor) -> torch.Tensor:
    return torch.nn.functional.embedding_bag(
        torch.from_numpy(rows.indices).long(),
        table,
        torch.from_numpy(rows.indptr[:-1]).long(),
        mode="sum",
        per_sample_weights=torch.from_numpy(rows.data).float(),
    )


def minimise(
    loss: Callable[[], torch.Tensor],
    parameters: Sequence[torch.Tensor],
    steps: int,
    rate: float,
    decay: float,
    activity: str,
    progress: Progress,
) -> None:
    """AdamW, at a rate that warms up and then falls to zero."""
    torch.manual_seed(0)
    torch.set_flush_denormal(True)  # The moments of unused rows decay into them, and they are slow.
    optimiser = torch.optim.AdamW(parameters, rate, (0.9, 0.99), weight_decay=decay, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min(1, 25 * (step + 1) / steps) * (1 - step / steps)
    )
    for _ in tracked(range(steps), activity, progress):
        optimiser.zero_grad()
        torch.autograd.backward(loss())
        optimiser.step()
        schedule.step()
    torch.set_flush_denormal(False)
