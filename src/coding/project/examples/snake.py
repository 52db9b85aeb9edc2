# Snake, with turtle.
# Steer with the arrow keys, and eat ten apples.
import random
import turtle

import recess

SIZE = 15  # Squares along each side. Keep it odd.
CELL = 32
PAUSE = 200  # Milliseconds between steps. Try 100!
GOAL = 10
EDGE = SIZE // 2

screen = turtle.Screen()
screen.setup(SIZE * CELL + 40, SIZE * CELL + 120)
screen.title("Snake")
screen.bgcolor("#24543a")
screen.tracer(0)  # Nothing shows until screen.update()

pen = turtle.Turtle("square", visible=False)
pen.penup()
squares = []
for x in range(-EDGE, EDGE + 1):
    for y in range(-EDGE, EDGE + 1):
        squares.append((x, y))

snake = [(-3, 0), (-4, 0), (-5, 0)]  # The head comes first.
apple = (2, 0)
way = (1, 0)
turns = []  # Quick presses wait here, so that none is lost.
started = False
score = 0


def draw_lawn():
    gardener = pen.clone()
    gardener.shapesize(CELL / 20)
    for x, y in squares:
        gardener.color("#b5e07a" if (x + y) % 2 else "#a8d66c")
        gardener.goto(x * CELL, y * CELL)
        gardener.stamp()


def dot(x, y, size, colour):
    pen.goto(x * CELL, y * CELL)
    pen.dot(size, colour)


def write(text, y):
    pen.goto(0, y * CELL)
    pen.color("white")
    pen.write(text, align="center", font=("Arial", 20, "bold"))


def draw(message=""):
    pen.clear()
    x, y = apple
    dot(x, y, 27, "#e5383b")
    dot(x - 0.15, y + 0.12, 7, "#ffb3b3")
    dot(x + 0.15, y + 0.42, 10, "#2b7a3d")

    # The body is one thick line, with a spot on each square.
    x, y = snake[0]
    dot(x, y, 32, "#4a5fe0")
    pen.color("#4a5fe0")
    pen.pensize(24)
    pen.pendown()
    for part in snake[1:]:
        dot(part[0], part[1], 24, "#4a5fe0")
    pen.penup()
    for part in snake[1:]:
        dot(part[0], part[1], 9, "#ffd23f")
    for side in (-0.25, 0.25):
        eye_x, eye_y = x + way[1] * side, y + way[0] * side
        dot(eye_x, eye_y, 14, "white")
        dot(eye_x + way[0] / 12, eye_y + way[1] / 12, 7, "black")

    write(f"Apples: {score} of {GOAL}", EDGE + 0.9)
    write(message, -EDGE - 1.8)
    screen.update()


def step():
    global way, apple, score
    if turns:
        turn = turns.pop(0)
        if turn != (-way[0], -way[1]):  # It cannot turn right round.
            way = turn
    head = (snake[0][0] + way[0], snake[0][1] + way[1])
    if head not in squares or head in snake[:-1]:
        draw("Ouch!")
        recess.lose()
        return

    # To move, it gains a head and loses its tail.
    snake.insert(0, head)
    if head == apple:
        score += 1
        recess.score(score)
        free = [square for square in squares if square not in snake]
        apple = random.choice(free)
    else:
        snake.pop()

    if score == GOAL:
        draw("Full up. You win!")
        recess.win()
    else:
        draw()
        screen.ontimer(step, PAUSE)


def steer(x, y):
    global started
    if (x, y) != (turns[-1] if turns else way):
        turns.append((x, y))
    if not started:
        started = True
        step()


screen.onkeypress(lambda: steer(-1, 0), "Left")
screen.onkeypress(lambda: steer(1, 0), "Right")
screen.onkeypress(lambda: steer(0, 1), "Up")
screen.onkeypress(lambda: steer(0, -1), "Down")
screen.listen()
draw_lawn()
draw("Press an arrow to start")
screen.mainloop()
