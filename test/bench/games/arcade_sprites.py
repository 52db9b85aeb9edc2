import arcade
import timing


class Ball(arcade.Sprite):
    def update(self, delta_time=0):
        self.center_x = (self.center_x + 2) % 800
        self.center_y = (self.center_y + 1) % 600


class Game(arcade.Window):
    def __init__(self):
        super().__init__(800, 600)
        self.balls = arcade.SpriteList()
        for place in timing.places(500):
            self.balls.append(Ball(":resources:images/items/coinGold.png", 48 / 128))
            self.balls[-1].position = place

    def on_update(self, delta_time):
        timing.begin_frame()
        self.balls.update()

    def on_draw(self):
        self.clear()
        self.balls.draw()
        if len(timing.starts) > len(timing.costs):
            timing.end_frame()


Game()
arcade.run()
