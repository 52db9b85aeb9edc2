# A platform game, with pygame. Run with the arrow keys,
# jump with the space bar, and reach the flag.
import pygame

import recess

# Build your own level: X is ground, o a coin and F the flag.
LEVEL = [
    "                                              ",
    "                                              ",
    "                   o o                        ",
    "               o                  o           ",
    "              XXX  XXX           XXX          ",
    "            o                                 ",
    "      o    XXX                XX              ",
    "                           o               F  ",
    "  XX    XX     o      o   XXX     o   XXXXXXXX",
    "XXXXXXXXXX  XXXXX  XXXXXXXXXXXX  XXX  XXXXXXXX",
]
TILE = 44
WIDTH, HEIGHT = 660, len(LEVEL) * TILE
SPEED = 5
JUMP = 17  # Try 25!
GRAVITY = 1

pygame.init()
screen = pygame.display.set_mode((WIDTH, HEIGHT))
pygame.display.set_caption("Hop to the Flag")
clock = pygame.time.Clock()
font = pygame.font.Font(None, 38)

blocks, coins = [], []
for row, line in enumerate(LEVEL):
    for column, letter in enumerate(line):
        tile = pygame.Rect(column * TILE, row * TILE, TILE, TILE)
        if letter == "X":
            blocks.append(tile)
        elif letter == "o":
            coins.append(tile.inflate(-18, -18))
        elif letter == "F":
            flag = pygame.Rect(tile.x + 20, 0, 6, tile.bottom)

START = (2 * TILE - 32, HEIGHT - TILE - 34)
hero = pygame.Rect(START, (32, 34))
falling = 0  # Pixels down in each frame. In a jump it is negative.
facing = 1
score = 0
lives = 3
ending = ""


def move(keys):
    """Moves across and then down, and steps out of any block."""
    global falling, facing
    way = keys[pygame.K_RIGHT] - keys[pygame.K_LEFT]
    facing = way or facing
    hero.x = max(0, hero.x + way * SPEED)
    for block in blocks:
        if hero.colliderect(block):
            hero.x = block.left - hero.w if way > 0 else block.right

    falling += GRAVITY
    hero.y += falling
    for block in blocks:
        if hero.colliderect(block) and falling > 0:
            hero.bottom = block.top
            falling = -JUMP if keys[pygame.K_SPACE] else 0
        elif hero.colliderect(block):
            hero.top = block.bottom
            falling = 0


def draw():
    # The world slides left as the hero runs right.
    end = len(LEVEL[0]) * TILE - WIDTH
    slide = -max(0, min(hero.x - WIDTH // 3, end))
    screen.fill("#9fdcff")
    for n in range(6):  # Far things slide more slowly.
        x, y = n * 260 + slide // 3, 90 + n % 2 * 50
        pygame.draw.circle(screen, "#86cdb4", (x, y + 370), 190)
        pygame.draw.ellipse(screen, "white", (x + 60, y, 110, 30))
        pygame.draw.circle(screen, "white", (x + 110, y + 4), 24)
    for block in blocks:
        x, y = block.x + slide, block.y
        pygame.draw.rect(screen, "#a9683f", (x, y, TILE, TILE))
        pygame.draw.circle(screen, "#8c5230", (x + 14, y + 30), 5)
        if block.move(0, -TILE) not in blocks:
            pygame.draw.rect(screen, "#4cb944", (x, y, TILE, 12))
    for coin in coins:
        pygame.draw.ellipse(screen, "gold", coin.move(slide, 0))
        pygame.draw.ellipse(screen, "orange", coin.move(slide, 0), 4)

    x, y = flag.x + slide, flag.bottom - 110
    cloth = [(x, y), (x + 44, y + 20), (x, y + 40)]
    pygame.draw.polygon(screen, "#e5383b", cloth)
    pygame.draw.rect(screen, "#2a2140", (x - 4, y, 6, 110))

    body = hero.move(slide, 0)
    pygame.draw.rect(screen, "#7b4fe0", body, border_radius=12)
    for side in (-7, 7):
        x, y = body.centerx + side + facing * 3, body.y + 12
        pygame.draw.circle(screen, "white", (x, y), 6)
        pygame.draw.circle(screen, "black", (x + facing * 2, y), 3)

    words = f"Coins: {score}    Lives: {lives}    {ending}"
    screen.blit(font.render(words, True, "#2a2140"), (16, 14))
    pygame.display.flip()


running = True
while running:
    for event in pygame.event.get():
        if event.type == pygame.QUIT:
            running = False
    if not ending:
        move(pygame.key.get_pressed())
        for coin in coins[:]:
            if hero.colliderect(coin):
                coins.remove(coin)
                score += 1
                recess.score(score)
        if hero.top > HEIGHT:
            lives -= 1
            hero.topleft, falling = START, 0
        if hero.right > flag.left:
            ending = "You made it!"
            recess.win()
        elif lives == 0:
            ending = "Game over"
            recess.lose()
    draw()
    clock.tick(60)

pygame.quit()
