"""What pygame/worker/index.ts provides."""

from array import array

def carryOut(batch: array[float], count: int) -> None: ...
