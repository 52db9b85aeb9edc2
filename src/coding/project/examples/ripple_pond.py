# A ripple pond, with pygame. Tap behind the duck to
# make waves, and wash it to the lily pad.
import pygame

import recess

COLUMNS, ROWS = 64, 48
CELL = 10
FADE = 0.96  # Try 0.99, for ripples that last!

pygame.init()
clock = pygame.time.Clock()
font = pygame.font.Font(None, 38)
water = pygame.Surface((COLUMNS, ROWS))  # A pixel a cell

# The height of the water in each cell, now and a moment ago.
now = [[0] * COLUMNS for y in range(ROWS)]
before = [[0] * COLUMNS for y in range(ROWS)]

# From the deepest trough to the highest crest.
shades = []
for n in range(101):
    shades.append((n * n // 50, 70 + n * 1.7, 135 + n * 1.2))
CALM = 45
water.fill(shades[CALM])

duck = pygame.Vector2(170, 320)
drift = pygame.Vector2()
lily = pygame.Vector2(490, 160)
stone = pygame.Vector2()  # Where the last splash was
splashes = 0
home = False


def splash(position):
    stone.update(position)
    for y in range(1, ROWS - 1):
        for x in range(1, COLUMNS - 1):
            away = stone.distance_to((x * CELL + 5, y * CELL + 5))
            if away < 30:
                now[y][x] = before[y][x] = (away - 30) * 12


def move_water():
    """Each cell is pulled by its four neighbours, and overshoots."""
    global now, before
    for y in range(1, ROWS - 1):
        above, row, below = now[y - 1], now[y], now[y + 1]
        old = before[y]
        for x in range(1, COLUMNS - 1):
            around = above[x] + below[x] + row[x - 1] + row[x + 1]
            old[x] = (around / 2 - old[x]) * FADE
    now, before = before, now


def move_duck():
    global duck, drift
    wave = abs(now[int(duck.y / CELL)][int(duck.x / CELL)])
    if duck != stone:
        drift += (duck - stone).normalize() * wave / 55
    drift *= 0.9
    duck += drift
    duck.x = max(50, min(duck.x, COLUMNS * CELL - 50))
    duck.y = max(50, min(duck.y, ROWS * CELL - 50))


def shade_water():
    for y, row in enumerate(now):
        for x, height in enumerate(row):
            shade = max(0, min(int(height) + CALM, 100))
            water.set_at((x, y), shades[shade])


def draw_lily():
    pygame.draw.circle(screen, "#1f7a4d", lily + (0, 5), 56)
    pygame.draw.circle(screen, "#52c46f", lily, 56)
    flower = lily + (30, -34)
    for angle in range(0, 360, 45):
        petal = pygame.Vector2(15, 0).rotate(angle)
        pygame.draw.line(screen, "#36a35a", lily, lily + petal * 3, 3)
    for angle in range(0, 360, 60):
        petal = pygame.Vector2(15, 0).rotate(angle)
        pygame.draw.circle(screen, "#ffc2dd", flower + petal, 10)
    pygame.draw.circle(screen, "white", flower, 8)


def draw_duck():
    x, y = duck
    tail = [(x - 38, y - 18), (x - 10, y - 8), (x - 26, y + 10)]
    pygame.draw.polygon(screen, "gold", tail)
    pygame.draw.ellipse(screen, "gold", (x - 30, y - 14, 60, 38))
    pygame.draw.ellipse(screen, "orange", (x - 18, y - 4, 28, 16))
    pygame.draw.ellipse(screen, "tomato", (x + 25, y - 25, 20, 10))
    pygame.draw.circle(screen, "gold", (x + 15, y - 23), 16)
    pygame.draw.circle(screen, "black", (x + 20, y - 27), 3)


screen = pygame.display.set_mode((COLUMNS * CELL, ROWS * CELL))
pygame.display.set_caption("Ripple Pond")
running = True
while running:
    for event in pygame.event.get():
        if event.type == pygame.QUIT:
            running = False
        if event.type == pygame.MOUSEBUTTONDOWN:
            splash(event.pos)
            splashes += 1

    if splashes > 0:
        move_water()
        shade_water()
    if not home:
        move_duck()
        home = duck.distance_to(lily) < 45
        message = "Tap to wash the duck to the lily pad"
        if home:
            message = f"Home! Splashes: {splashes}"
            recess.win()

    big = pygame.transform.smoothscale(water, screen.get_size())
    screen.blit(big, (0, 0))
    draw_lily()
    draw_duck()
    text = font.render(message, True, "white")
    screen.blit(text, text.get_rect(midtop=(COLUMNS * CELL / 2, 16)))
    pygame.display.flip()
    clock.tick(30)

pygame.quit()
