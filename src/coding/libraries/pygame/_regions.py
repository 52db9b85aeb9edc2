"""The separate shapes in a mask's rows. Pixels that meet at a corner belong together."""

from collections.abc import Iterator

_CLOCKWISE = ((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1))


def runs(row: int) -> Iterator[tuple[int, int]]:
    """Where each run of set bits starts, and just after where it ends."""
    while row:
        lowest = row & -row
        carried = row + lowest
        yield lowest.bit_length() - 1, (carried & -carried).bit_length() - 1
        row &= carried


def regions(rows: list[int]) -> list[dict[int, int]]:
    """Each shape's rows by their y, in the order in which reading would come to the shapes."""
    found: list[tuple[int, int]] = []
    leaders: list[int] = []

    def leader_of(run: int) -> int:
        while leaders[run] != run:
            leaders[run] = leaders[leaders[run]]
            run = leaders[run]
        return run

    above = range(0)
    for y, row in enumerate(rows):
        first = len(found)
        for start, end in runs(row):
            bits, run = (1 << end) - (1 << start), len(found)
            found.append((y, bits))
            leaders.append(run)
            reach = bits | bits << 1 | bits >> 1
            for other in above:
                if found[other][1] & reach:
                    earlier, later = sorted((leader_of(other), leader_of(run)))
                    leaders[later] = earlier
        above = range(first, len(found))

    shapes: dict[int, dict[int, int]] = {}
    for run, (y, bits) in enumerate(found):
        shape = shapes.setdefault(leader_of(run), {})
        shape[y] = shape.get(y, 0) | bits
    return list(shapes.values())


def outline(rows: list[int]) -> list[tuple[int, int]]:
    """Goes clockwise round the first shape, and ends where it began."""

    def step(x: int, y: int, heading: int) -> tuple[tuple[int, int], int] | None:
        for turn in range(heading, heading + 8):
            dx, dy = _CLOCKWISE[turn % 8]
            if x + dx >= 0 and 0 <= y + dy < len(rows) and rows[y + dy] >> x + dx & 1:
                return (x + dx, y + dy), (turn + 6) % 8
        return None

    points = [(next(runs(row))[0], y) for y, row in enumerate(rows) if row][:1]
    first_step = following = step(*points[0], 0) if points else None
    while following:
        point, heading = following
        points.append(point)
        following = step(*point, heading)
        if point == points[0] and following == first_step:
            break
    return points
