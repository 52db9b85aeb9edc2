# Colour Flood, with Arcade 3. Tap a colour, and the
# patch in the top left corner turns to it.
# Make the whole board one colour.
import random

import arcade

import recess

SIZE = 10  # Squares along each side. Try 14, with more moves!
MOVES = 20
CELL = 440 / SIZE
LEFT, TOP = 30, 550
COLOURS = [
    (255, 107, 107),
    (255, 201, 60),
    (63, 207, 142),
    (92, 200, 255),
    (177, 132, 255),
]
SHADE = (30, 20, 60, 110)  # The 110 makes it see-through.


def draw_shape(colour, x, y, size):
    """Each colour has a shape too, for those who mix colours up."""
    if colour == 0:
        arcade.draw_circle_filled(x, y, size, SHADE)
    elif colour == 1:
        arcade.draw_circle_outline(x, y, size, SHADE, size / 2.5)
    elif colour == 2:
        arcade.draw_triangle_filled(
            x - size, y - size, x + size, y - size, x, y + size, SHADE
        )
    elif colour == 3:
        arcade.draw_line(x - size, y, x + size, y, SHADE, size)
    else:
        tips = [(x - size, y), (x, y + size), (x + size, y)]
        arcade.draw_polygon_filled(tips + [(x, y - size)], SHADE)


class Flood(arcade.Window):
    def __init__(self):
        super().__init__(500, 620, "Colour Flood")
        self.background_color = (42, 33, 64)
        self.board = {}  # The colour's number at each (column, row)
        for column in range(SIZE):
            for row in range(SIZE):
                self.board[column, row] = random.randrange(len(COLOURS))
        self.patch = self.find_patch()
        self.moves = MOVES
        self.label = arcade.Text(
            "Flood the board from the top left",
            250,
            574,
            font_size=20,
            bold=True,
            anchor_x="center",
        )

    def find_patch(self):
        """Spreads from the corner to neighbours of the same colour."""
        patch = [(0, 0)]
        for x, y in patch:  # The list grows while we go through it.
            for across, down in [(1, 0), (-1, 0), (0, 1), (0, -1)]:
                near = (x + across, y + down)
                same = self.board.get(near) == self.board[0, 0]
                if same and near not in patch:
                    patch.append(near)
        return patch

    def flood(self, colour):
        over = self.moves == 0 or len(self.patch) == SIZE * SIZE
        if over or colour == self.board[0, 0]:
            return
        for square in self.patch:
            self.board[square] = colour
        self.patch = self.find_patch()
        self.moves -= 1
        self.label.text = f"Moves left: {self.moves}"
        if len(self.patch) == SIZE * SIZE:
            self.label.text = f"Flooded in {MOVES - self.moves} moves!"
            recess.win()
        elif self.moves == 0:
            self.label.text = "Out of moves"
            recess.lose()

    def on_mouse_press(self, x, y, button, modifiers):
        square = ((x - LEFT) // CELL, (TOP - y) // CELL)
        if square in self.board:
            self.flood(self.board[square])
        for colour in range(len(COLOURS)):
            if abs(x - (70 + colour * 90)) < 45 and y < 100:
                self.flood(colour)

    def on_draw(self):
        self.clear()
        self.label.draw()
        for (column, row), colour in self.board.items():
            x = LEFT + (column + 0.5) * CELL
            y = TOP - (row + 0.5) * CELL
            # The patch has no gaps, so that it looks like one pool.
            size = CELL if (column, row) in self.patch else CELL - 4
            square = arcade.XYWH(x, y, size, size)
            arcade.draw_rect_filled(square, COLOURS[colour])
            draw_shape(colour, x, y, CELL / 5)

        for colour in range(len(COLOURS)):
            x = 70 + colour * 90
            if colour == self.board[0, 0]:
                arcade.draw_circle_filled(x, 55, 41, arcade.color.WHITE)
            arcade.draw_circle_filled(x, 55, 36, COLOURS[colour])
            draw_shape(colour, x, 55, 14)


Flood()
arcade.run()
