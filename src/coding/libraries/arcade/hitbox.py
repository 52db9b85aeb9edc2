"""Arcade 3's hit boxes, and its names for the ways to find one."""

from collections.abc import Iterable, Sequence

from ._polygons import Outline, polygon_of

algo_simple = algo_default = "Simple"
algo_detailed = "Detailed"
algo_bounding_box = "None"


class HitBox:
    """Also a sequence of its points, which is what 2.6 has in its place."""

    def __init__(
        self,
        points: Iterable[Sequence[float]],
        position: Sequence[float] = (0, 0),
        scale: Sequence[float] = (1, 1),
        angle: float = 0,
    ) -> None:
        self.points: Outline = tuple((x, y) for x, y in points)
        self.position = position
        self.scale = scale
        self.angle = angle

    def __len__(self) -> int:
        return len(self.points)

    def __getitem__(self, index: int) -> tuple[float, float]:
        return self.points[index]

    def get_adjusted_points(self) -> list[tuple[float, float]]:
        corners = polygon_of(self.points, self.scale[0], self.scale[1], -self.angle).corners
        return [(self.position[0] + x, self.position[1] + y) for x, y in corners]

    left = property(lambda self: min(x for x, _ in self.get_adjusted_points()))
    right = property(lambda self: max(x for x, _ in self.get_adjusted_points()))
    bottom = property(lambda self: min(y for _, y in self.get_adjusted_points()))
    top = property(lambda self: max(y for _, y in self.get_adjusted_points()))


RotatableHitBox = HitBox
