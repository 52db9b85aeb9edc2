import asyncio
import struct
import sys

import pygame

pygame.init()
for flags in (pygame.FULLSCREEN, 0):
    print(bool(pygame.display.set_mode((40, 30), flags).get_flags() & pygame.FULLSCREEN))

for bits in (1, 4, 8, 24, 32):
    palette = bytes(n * 7 % 256 for n in range(4 * 2**bits)) if bits <= 8 else b""
    rows = bytes(n * 37 % 251 for n in range(32 * 4 * bits))
    mask = b"\x0f\x00\x00\xf0" * 32
    body = struct.pack("<IiiHH6I", 40, 32, 64, 1, bits, *[0] * 6) + palette + rows + mask
    with open("icon.ico", "wb") as file:
        file.write(struct.pack("<3H4B2H2I", 0, 1, 1, 32, 32, 0, 0, 1, bits, len(body), 22) + body)
    icon = pygame.image.load("icon.ico")
    print(
        icon.get_size(),
        [icon.get_at(at) for at in [(0, 0), (9, 3), (31, 30)]],
        icon.get_at((5, 0)).a,
    )


async def main():
    for frame in range(3):
        print(frame)
        pygame.display.flip()
        await asyncio.sleep(0)
    sys.exit()


try:
    asyncio.run(main())
except SystemExit:
    print("left")
