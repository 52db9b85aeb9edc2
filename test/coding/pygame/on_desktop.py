"""`on_desktop.py pygame|pgzero [file]` runs main.py. With a file, it saves one frame and ends."""

import os
import runpy
import struct
import sys

import pygame

library, *frame = sys.argv[1:]


def save_frame(*_rects):
    screen = pygame.display.get_surface()
    pixels = bytearray(pygame.image.tostring(screen, "RGBX"))
    pixels[3::4] = b"\xff" * (len(pixels) // 4)
    with open(frame[0], "wb") as file:
        file.write(struct.pack("<2I", *screen.get_size()) + pixels)
    sys.stdout.flush()
    os._exit(0)


if frame:
    pygame.display.flip = pygame.display.update = save_frame
sys.path[0] = os.getcwd()
sys.argv[1:] = ["main.py"]
if library == "pgzero":
    from pgzero.runner import main

    main()
else:
    runpy.run_path("main.py", run_name="__main__")
