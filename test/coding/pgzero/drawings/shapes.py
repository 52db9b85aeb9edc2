WIDTH, HEIGHT = 240, 160


def draw():
    screen.fill("navy")
    screen.draw.line((5, 5.6), (120, 70), "white")
    screen.draw.circle((60, 100), 37, (255, 128, 0))
    screen.draw.filled_circle((180.4, 40.5), 25, "#20c060")
    screen.draw.rect(Rect(110, 90, 60, 41), "gold")
    screen.draw.filled_rect(Rect((190, 100), (70, 30)), "hotpink")
    screen.surface.set_at((3, 150), "red")
