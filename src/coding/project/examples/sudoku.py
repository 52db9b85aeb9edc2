# A 3x3 sudoku, with turtle. Tap to change a square.
# Each row and each column needs a 1, a 2 and a 3.
import random
import turtle

import recess

CELL = 140
CLUES = [5, 3, 2]  # Numbers given in each puzzle
# For an empty square, and for 1, 2 and 3
COLOURS = ["#fffaf0", "#ffd23f", "#7fd6f5", "#9be38a"]
INK = "#2a2140"

screen = turtle.Screen()
screen.setup(500, 580)
screen.title("Little Sudoku")
screen.bgcolor("#43357a")
screen.tracer(0)  # Nothing shows until screen.update()
pen = turtle.Turtle(visible=False)
pen.penup()

grid = {}  # The number at each (column, row). An empty square has 0.
clues = []
solved = 0


def new_puzzle():
    # Each row is the one before it, moved along. Shuffling the rows
    # and the columns keeps that a good answer.
    columns = random.sample([-1, 0, 1], 3)
    rows = random.sample([-1, 0, 1], 3)
    for x in columns:
        for y in rows:
            grid[x, y] = 0
    clues.clear()
    # The first two of these are enough to leave only one answer.
    places = [(0, 0), (1, 1), (2, 0), (0, 2), (2, 1)]
    for a, b in places[: CLUES[solved]]:
        clues.append((columns[a], rows[b]))
        grid[columns[a], rows[b]] = (a + b) % 3 + 1
    draw("1, 2, 3 in each row and column")
    screen.onclick(click)


def clashes(x, y):
    """Is this square's number in its row or its column twice?"""
    row = [grid[other, y] for other in (-1, 0, 1)]
    column = [grid[x, other] for other in (-1, 0, 1)]
    number = grid[x, y]
    return number and row.count(number) + column.count(number) > 2


def tile(x, y, size, colour):
    """A thick pen gives a square round corners."""
    pen.color(colour)
    pen.pensize(28)
    pen.goto(x - size / 2, y - size / 2)
    pen.pendown()
    pen.begin_fill()
    for _ in range(4):
        pen.forward(size)
        pen.left(90)
    pen.end_fill()
    pen.penup()


def write(text, x, y, size, colour):
    pen.goto(x, y - size * 0.8)
    pen.color(colour)
    pen.write(text, align="center", font=("Arial", size, "bold"))


def draw(message):
    pen.clear()
    for (column, row), number in grid.items():
        x, y = column * CELL, row * CELL
        wrong = clashes(column, row)
        tile(x, y - 6, 98, INK)
        tile(x, y, 98, COLOURS[number])
        if (column, row) in clues:
            pen.goto(x, y)
            pen.dot(84, INK)
            write(number, x, y, 44, "white")
        elif number:
            write(number, x, y, 52, INK)
        if wrong:
            pen.goto(x + 46, y + 46)
            pen.dot(36, "#d62839")
            write("!", x + 46, y + 46, 20, "white")
    write(f"Solved: {solved} of {len(CLUES)}", 0, 245, 22, "white")
    write(message, 0, -250, 19, "white")
    screen.update()


def click(x, y):
    global solved
    square = (round(x / CELL), round(y / CELL))
    if square not in grid or square in clues:
        return
    grid[square] = (grid[square] + 1) % 4
    if 0 in grid.values() or any(clashes(*each) for each in grid):
        draw("1, 2, 3 in each row and column")
        return

    solved += 1
    recess.score(solved)
    screen.onclick(None)
    draw("Well done!")
    if solved == len(CLUES):
        recess.win()
    else:
        screen.ontimer(new_puzzle, 900)


new_puzzle()
screen.mainloop()
