"""Questions about polygons, which are lists of points."""

from collections.abc import Sequence

from ._polygons import Polygon

Points = Sequence[Sequence[float]]


def are_polygons_intersecting(poly_a: Points, poly_b: Points) -> bool:
    if not poly_a or not poly_b:
        return False
    first, second = (Polygon(tuple((x, y) for x, y in each)) for each in (poly_a, poly_b))
    return bool(first.spans(second, 0, 0))


def is_point_in_polygon(x: float, y: float, polygon_point_list: Points) -> bool:
    """A point on an edge is in it."""
    is_inside = False
    for n, (x1, y1) in enumerate(polygon_point_list):
        x2, y2 = polygon_point_list[n - 1]
        side = (x2 - x1) * (y - y1) - (y2 - y1) * (x - x1)
        if not side and min(x1, x2) <= x <= max(x1, x2) and min(y1, y2) <= y <= max(y1, y2):
            return True
        if (y1 > y) != (y2 > y) and (side > 0) == (y2 > y1):
            is_inside = not is_inside
    return is_inside
