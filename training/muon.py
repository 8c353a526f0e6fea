"""The Muon optimiser, in 32-bit floats.

Muon is gradient descent with momentum that makes each matrix's update orthogonal before
it is applied. torch has its own, but that works in bfloat16, which most CPUs can only
emulate, and slowly.
"""

import torch
from torch import Tensor

MOMENTUM = 0.9
WEIGHT_DECAY = 0.01

# The Newton-Schulz iteration applies the polynomial `Ax + Bx³ + Cx⁵` to a matrix's
# singular values. A few steps take all of them close to 1.
_A, _B, _C = 3.4445, -4.7750, 2.0315
_NEWTON_SCHULZ_STEPS = 5

_TYPICAL_ADAM_RMS = 0.2
"""The usual root mean square of Adam's updates, before the learning rate is applied."""


class Muon:
    def __init__(self, matrices: list[Tensor]) -> None:
        self._matrices = list(matrices)
        self._velocities = [torch.zeros_like(matrix) for matrix in matrices]

    @torch.no_grad()
    def step(self, learning_rate: float) -> None:
        """Update each matrix in place, from its gradient."""
        for matrix, velocity in zip(self._matrices, self._velocities, strict=True):
            assert matrix.grad is not None
            velocity.lerp_(matrix.grad, 1 - MOMENTUM)
            nesterov_direction = matrix.grad.lerp(velocity, MOMENTUM)
            update = _orthogonalise(nesterov_direction)

            # The step is scaled so that one learning rate suits both Muon and Adam.
            step_size = learning_rate * _TYPICAL_ADAM_RMS * max(matrix.shape) ** 0.5
            matrix.mul_(1 - learning_rate * WEIGHT_DECAY)
            matrix.sub_(update, alpha=step_size)


def _orthogonalise(matrix: Tensor) -> Tensor:
    """Return the matrix with each of its singular values brought close to 1."""
    rows, columns = matrix.shape
    if rows > columns:
        # The transpose has the smaller Gram matrix, and so takes less work.
        return _orthogonalise(matrix.T).T

    # The iteration needs singular values of at most 1 to start from.
    matrix = matrix / (matrix.norm() + 1e-7)
    for _ in range(_NEWTON_SCHULZ_STEPS):
        # `addmm(x, y, z, beta, alpha)` is `beta * x + alpha * (y @ z)`.
        gram = matrix @ matrix.T
        higher_terms = torch.addmm(gram, gram, gram, beta=_B, alpha=_C)
        matrix = torch.addmm(matrix, higher_terms, matrix, beta=_A)
    return matrix
