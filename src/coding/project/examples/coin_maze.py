# A scrolling coin maze, with Arcade 3.
# Steer with the arrow keys, and find every coin in time.
import math
import random

import arcade

import recess

# Draw your own maze: X is a hedge, o a coin and P the player.
MAZE = [
    "XXXXXXXXXXXXX",
    "XP  X  oX  oX",
    "XXX X X XXX X",
    "X  oX X     X",
    "X XXX XXXXX X",
    "Xo    X     X",
    "XXX X X XXX X",
    "Xo oX     XoX",
    "XXXXXXXXXXXXX",
]
TILE = 64
WIDTH, HEIGHT, BAR = 640, 480, 48
SPEED = 6
SECONDS = 60
INK = (42, 33, 64)
GOLD, RIM = (255, 215, 0), (230, 140, 20)
LEAVES = [(52, 140, 76), (66, 160, 86), (84, 178, 96)]
CLUMPS = [(-15, -12), (15, -12), (-15, 15), (15, 15), (0, 2)]


class CoinMaze(arcade.Window):
    def __init__(self):
        super().__init__(WIDTH, HEIGHT, "Coin Maze")
        self.background_color = (250, 234, 190)
        self.hedges = arcade.SpriteList(use_spatial_hash=True)
        self.leaves = arcade.SpriteList()
        self.coins = arcade.SpriteList()
        self.player = arcade.SpriteCircle(19, (229, 56, 59))
        for row, line in enumerate(reversed(MAZE)):  # y points up.
            for column, letter in enumerate(line):
                x, y = (column + 0.5) * TILE, (row + 0.5) * TILE
                self.build(letter, x, y)

        self.physics = arcade.PhysicsEngineSimple(
            self.player, self.hedges
        )
        # One camera follows the player. The other shows the score.
        self.camera = arcade.Camera2D()
        self.still = arcade.Camera2D()
        self.label = arcade.Text("", 16, HEIGHT - 34, font_size=20)
        self.keys = set()
        self.facing = (1, 0)
        self.score = 0
        self.time = SECONDS

    def build(self, letter, x, y):
        if letter == "X":
            hedge = arcade.SpriteSolidColor(
                TILE, TILE, x, y, color=(36, 104, 62)
            )
            self.hedges.append(hedge)
            for across, up in CLUMPS:
                leaf = arcade.SpriteCircle(18, random.choice(LEAVES))
                leaf.position = (x + across, y + up)
                self.leaves.append(leaf)
        elif letter == "o":
            coin = arcade.SpriteCircle(18, GOLD)
            coin.position = (x, y)
            self.coins.append(coin)
        elif letter == "P":
            self.player.position = (x, y)

    def on_key_press(self, key, modifiers):
        self.keys.add(key)

    def on_key_release(self, key, modifiers):
        self.keys.discard(key)

    def on_update(self, delta_time):
        if not self.coins or self.time <= 0:
            return
        keys = self.keys
        x = (arcade.key.RIGHT in keys) - (arcade.key.LEFT in keys)
        y = (arcade.key.UP in keys) - (arcade.key.DOWN in keys)
        if x or y:
            self.facing = (x, y)
        self.player.velocity = (x * SPEED, y * SPEED)
        self.physics.update()

        for coin in self.player.collides_with_list(self.coins):
            coin.remove_from_sprite_lists()
            self.score += 1
            recess.score(self.score)
        self.time -= delta_time
        left = math.ceil(self.time)
        self.label.text = f"Coins to find: {len(self.coins)}"
        self.label.text += f"     Time: {left}"
        if not self.coins:
            self.label.text = "You found them all!"
            recess.win()
        elif self.time <= 0:
            recess.lose()

    def draw_ladybird(self):
        x, y = self.player.position
        dx, dy = self.facing
        arcade.draw_circle_filled(x + dx * 14, y + dy * 14, 11, INK)
        arcade.draw_sprite(self.player)
        for across, up in [(-8, -8), (-8, 8), (8, -8), (8, 8)]:
            arcade.draw_circle_filled(x + across, y + up, 4, INK)

    def on_draw(self):
        self.clear()
        # The camera stops at the edges of the maze.
        x, y = self.player.position
        x = max(WIDTH / 2, min(x, len(MAZE[0]) * TILE - WIDTH / 2))
        y = max(HEIGHT / 2, min(y, len(MAZE) * TILE - HEIGHT / 2 + BAR))
        self.camera.position = (x, y)
        self.camera.use()
        self.hedges.draw()
        self.leaves.draw()
        wide = 14 + 20 * abs(math.sin(self.time * 3))  # The coins spin.
        for coin in self.coins:
            x, y = coin.position
            arcade.draw_ellipse_filled(x, y, wide, 34, RIM)
            arcade.draw_ellipse_filled(x, y, wide - 7, 26, GOLD)
        self.draw_ladybird()

        self.still.use()
        top = HEIGHT - BAR
        arcade.draw_lbwh_rectangle_filled(0, top, WIDTH, BAR, INK)
        self.label.draw()


CoinMaze()
arcade.run()
