# tolerance: text
WIDTH, HEIGHT = 400, 300


def draw():
    screen.fill("navy")
    screen.draw.text("Score: 120", (10, 10))
    screen.draw.text("GAME OVER", center=(200, 70), fontsize=60, owidth=1, ocolor="red")
    screen.draw.text("Two\nlines here", topright=(390, 110), fontsize=30, shadow=(1, 1))
    screen.draw.text("Fading", (10, 110), fontsize=40, color="yellow", gcolor="red")
    screen.draw.text("Turned", center=(70, 200), fontsize=36, angle=30, background="teal")
    screen.draw.textbox("Which is the capital?", Rect(170, 190, 220, 100), color="pink")
