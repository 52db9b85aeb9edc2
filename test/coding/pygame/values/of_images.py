import io
import struct
import zlib

import pygame

pygame.init()
pygame.display.set_mode((8, 8))


def png(kind, depth, row, **chunks):
    """One row of two pixels."""
    head = struct.pack(">IIBBBBB", 2, 1, depth, kind, 0, 0, 0)
    parts = {"IHDR": head, **chunks, "IDAT": zlib.compress(b"\0" + bytes(row)), "IEND": b""}
    file = b"\x89PNG\r\n\x1a\n"
    for name, data in parts.items():
        body = name.encode() + data
        file += struct.pack(">I", len(data)) + body + struct.pack(">I", zlib.crc32(body))
    return io.BytesIO(file)


def over_green(picture):
    ground = pygame.Surface((2, 1))
    ground.fill((0, 200, 0))
    ground.blit(picture, (0, 0))
    return [tuple(ground.get_at((x, 0))) for x in (0, 1)]


PALETTE = bytes([255, 0, 255, 9, 8, 7])
for file in [
    png(6, 8, [255, 255, 255, 0, 201, 101, 51, 3]),
    png(2, 8, [1, 2, 3, 4, 5, 6]),
    png(0, 8, [10, 250]),
    png(3, 8, [0, 1], PLTE=PALETTE),
    png(3, 8, [0, 1], PLTE=PALETTE, tRNS=b"\0"),
]:
    picture = pygame.image.load(file, "a.png")
    print(picture.get_at((1, 0)), over_green(picture.convert()), over_green(picture)[0])

picture = pygame.image.fromstring(bytes(range(24)), (2, 3), "RGBA")
for format in ("RGB", "RGBA", "ARGB"):
    print(pygame.image.tostring(picture, format).hex(), pygame.image.tostring(picture, format, 1))
saved = io.BytesIO()
pygame.image.save(picture, saved, "a.png")
saved.seek(0)
print(pygame.image.tostring(pygame.image.load(saved, "a.png"), "RGBA").hex())
try:
    pygame.image.load(io.BytesIO(b"no picture"), "a.png")
except pygame.error:
    print("unreadable")
