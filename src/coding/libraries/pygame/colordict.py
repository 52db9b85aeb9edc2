"""Every colour that has a name."""

from recess_colours import all_names, rgb_of

THECOLORS: dict[str, tuple[int, ...]] = {
    name: (*(rgb_of(name) or b""), 255) for name in all_names()
}
