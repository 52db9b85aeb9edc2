# A maze that solves itself, with turtle.
# Tap to hide a strawberry.
import random
import time
import turtle

import recess

SIZE = 9  # Squares along each side. Keep it odd. Try 15!
PAUSE = 0.02  # Seconds for each little step of the turtle.
CELL = 480 / SIZE
EDGE = SIZE // 2
START = (-EDGE, EDGE)

screen = turtle.Screen()
screen.setup(540, 620)
screen.title("Maze Solver")
screen.bgcolor("#24543a")
screen.tracer(0)  # Nothing shows until screen.update()

pen = turtle.Turtle(visible=False)
label = turtle.Turtle(visible=False)
walker = turtle.Turtle("turtle")
for each in (pen, label, walker):
    each.penup()

paths = {START: []}  # For each square, the squares that it leads to.
visited = []


def place(square):
    return square[0] * CELL, square[1] * CELL


def line(start, end, width, colour):
    pen.color(colour)
    pen.pensize(width)
    pen.goto(place(start))
    pen.pendown()
    pen.goto(place(end))
    pen.penup()


def say(text):
    label.clear()
    label.color("white")
    label.goto(0, 258)
    label.write(text, align="center", font=("Arial", 20, "bold"))
    screen.update()


def dig(square):
    """Digs on to each neighbour that has no path yet."""
    x, y = square
    neighbours = [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]
    random.shuffle(neighbours)
    for other in neighbours:
        inside = abs(other[0]) <= EDGE and abs(other[1]) <= EDGE
        if inside and other not in paths:
            paths[square].append(other)
            paths[other] = []
            line(square, other, CELL * 0.72, "#fbeec1")
            dig(other)


def walk(square):
    walker.setheading(walker.towards(place(square)))
    for _ in range(4):
        walker.forward(CELL / 4)
        screen.update()
        time.sleep(PAUSE)


def solve(square, goal):
    """Tries each path in turn, and comes back from dead ends."""
    visited.append(square)
    if square == goal:
        return True
    for other in paths[square]:
        walker.pencolor("#f77f00")
        walk(other)
        if solve(other, goal):
            return True
        walker.pencolor("#c9bd94")
        walk(square)
    return False


def draw_strawberry(square):
    x, y = place(square)
    for across, up, size, colour in [
        (0, 0, 0.56, "#e5383b"),
        (0, -0.14, 0.38, "#e5383b"),
        (-0.08, 0.24, 0.2, "#2b9348"),
        (0.08, 0.24, 0.2, "#2b9348"),
        (-0.12, 0, 0.07, "#ffe66d"),
        (0.12, 0, 0.07, "#ffe66d"),
        (0, -0.16, 0.07, "#ffe66d"),
    ]:
        pen.goto(x + across * CELL, y + up * CELL)
        pen.dot(size * CELL, colour)


def click(x, y):
    goal = (round(x / CELL), round(y / CELL))
    if goal not in paths or goal == START:
        return
    screen.onclick(None)  # One strawberry is enough.
    draw_strawberry(goal)
    say("Sniff, sniff...")
    walker.pendown()
    solve(START, goal)
    say(f"Found it! Squares tried: {len(visited)}")
    recess.win()


dig(START)
walker.color("#24543a", "#43c26b")
walker.shapesize(CELL / 32)
walker.pensize(CELL / 7)
walker.goto(place(START))
say("Tap to hide a strawberry")
screen.onclick(click)
screen.mainloop()
