"""The Muon optimiser in 32 bits. torch's own works in bfloat16, which most CPUs only emulate, slowly."""

import torch
from torch import Tensor

MOMENTUM = 0.9
DECAY = 0.01
# Coefficients of a polynomial that, applied a few times, takes every singular value close to 1.
_A, _B, _C = 3.4445, -4.7750, 2.0315


class Muon:
    def __init__(self, matrices: list[Tensor]) -> None:
        self._velocities = [(matrix, torch.zeros_like(matrix)) for matrix in matrices]

    @torch.no_grad()
    def step(self, rate: float) -> None:
        for matrix, velocity in self._velocities:
            assert matrix.grad is not None
            update = _orthogonal(
                matrix.grad.lerp(velocity.lerp_(matrix.grad, 1 - MOMENTUM), MOMENTUM)
            )
            # Scaled so that one learning rate suits this and Adam.
            matrix.mul_(1 - rate * DECAY).sub_(
                update, alpha=rate * 0.2 * max(matrix.shape) ** 0.5
            )


def _orthogonal(matrix: Tensor) -> Tensor:
    if matrix.shape[0] > matrix.shape[1]:
        return _orthogonal(matrix.T).T
    matrix = matrix / (matrix.norm() + 1e-7)
    for _ in range(5):
        gram = matrix @ matrix.T
        matrix = torch.addmm(
            matrix, torch.addmm(gram, gram, gram, beta=_B, alpha=_C), matrix, beta=_A
        )
    return matrix
