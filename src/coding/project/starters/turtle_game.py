import random
import time
import turtle

screen = turtle.Screen()
screen.setup(600, 600)
screen.title("Hungry Turtle")
screen.bgcolor("midnight blue")
screen.tracer(0)  # Nothing shows until screen.update()


def make(shape, colour, x, y):
    sprite = turtle.Turtle(shape)
    sprite.color(colour)
    sprite.penup()
    sprite.goto(x, y)
    return sprite


player = make("turtle", "lime green", 0, 0)
player.shapesize(2)
food = make("circle", "gold", 150, 100)
label = make("blank", "white", -280, 250)
score = 0


def show_score():
    label.clear()
    label.write(f"Score: {score}", font=("Arial", 20, "bold"))


# The arrow keys steer.
screen.onkeypress(lambda: player.setheading(0), "Right")
screen.onkeypress(lambda: player.setheading(90), "Up")
screen.onkeypress(lambda: player.setheading(180), "Left")
screen.onkeypress(lambda: player.setheading(270), "Down")
screen.listen()
show_score()

while True:
    player.forward(3 + score / 4)

    # Turn back at the edge.
    if abs(player.xcor()) > 280 or abs(player.ycor()) > 280:
        player.undo()
        player.left(180)

    if player.distance(food) < 30:
        food.setx(random.randint(-250, 250))
        food.sety(random.randint(-250, 220))
        score += 1
        show_score()

    screen.update()
    time.sleep(1 / 60)
