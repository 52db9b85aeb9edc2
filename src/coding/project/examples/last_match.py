# Last Match, with Arcade 3 and its buttons.
# Take 1, 2 or 3 matches. Whoever takes the last one wins.
# Can you find the robot's trick?
import random
import threading

import arcade
import arcade.gui

import recess

MATCHES = 15  # With 16, the robot always wins. Why?
PAUSE = 0.9  # Seconds that the robot thinks for
WIDTH, HEIGHT = 640, 480
INK = (42, 33, 64)


def draw_match(x, y):
    arcade.draw_line(x + 4, y - 4, x + 4, y + 110, (0, 0, 0, 60), 10)
    arcade.draw_line(x, y, x, y + 110, (245, 208, 140), 10)
    arcade.draw_line(x + 3, y, x + 3, y + 110, (214, 168, 96), 4)
    arcade.draw_ellipse_filled(x, y + 114, 19, 28, (229, 56, 59))
    arcade.draw_ellipse_filled(x - 3, y + 119, 5, 9, (255, 179, 179))


def draw_robot(x, y, thinking):
    lamp = (255, 210, 63) if thinking else (120, 130, 160)
    arcade.draw_line(x, y, x, y + 52, (120, 130, 160), 4)
    arcade.draw_circle_filled(x, y + 52, 8, lamp)
    arcade.draw_ellipse_filled(x, y, 100, 76, (190, 205, 230))
    arcade.draw_line(x - 14, y - 21, x + 14, y - 21, INK, 4)
    look = 5 if thinking else -4
    for eye in (x - 20, x + 20):
        arcade.draw_circle_filled(eye, y + 5, 14, arcade.color.WHITE)
        arcade.draw_circle_filled(eye + 3, y + 5 + look, 6, INK)


class LastMatch(arcade.Window):
    def __init__(self):
        super().__init__(WIDTH, HEIGHT, "Last Match")
        self.background_color = INK
        self.matches = MATCHES
        self.thinking = False
        self.message = "Take the last match to win."
        self.speech = arcade.Text("", 150, 392, font_size=22, bold=True)

        style = {}
        for state, colour in [
            ("normal", (255, 201, 60)),
            ("hover", (255, 222, 130)),
            ("press", (255, 255, 255)),
            ("disabled", (130, 120, 150)),
        ]:
            style[state] = arcade.gui.UIFlatButton.UIStyle(
                font_size=22, font_color=INK, bg=colour
            )

        row = arcade.gui.UIBoxLayout(vertical=False, space_between=20)
        self.buttons = {}  # How many matches each button takes
        for count in (1, 2, 3):
            button = arcade.gui.UIFlatButton(
                text=f"Take {count}", width=170, height=80, style=style
            )
            button.on_click = self.on_take
            self.buttons[row.add(button)] = count

        self.manager = arcade.gui.UIManager()
        self.manager.enable()
        layout = self.manager.add(arcade.gui.UIAnchorLayout())
        layout.add(row, anchor_y="bottom", align_y=22)

    def say(self, message):
        self.message = message
        recess.say(message)

    def on_take(self, event):
        count = self.buttons[event.source]
        if self.thinking or count > self.matches:
            return
        self.matches -= count
        if self.matches == 0:
            self.say("You took the last one. You win!")
            recess.win()
        else:
            self.thinking = True
            self.say("Let me think...")
            # A timer waits without freezing the window.
            threading.Timer(PAUSE, self.robot_move).start()

    def robot_move(self):
        # The trick: leave a number that is in the four times table.
        count = self.matches % 4 or random.randint(1, 3)
        self.matches -= count
        self.thinking = False
        if self.matches == 0:
            self.say("The last one is mine. I win!")
            recess.lose()
        else:
            self.say(f"I take {count}. That leaves {self.matches}.")

    def on_update(self, delta_time):
        self.speech.text = self.message
        for button, count in self.buttons.items():
            button.disabled = self.thinking or count > self.matches

    def on_draw(self):
        self.clear()
        draw_robot(80, 395, self.thinking)
        self.speech.draw()
        arcade.draw_lbwh_rectangle_filled(
            0, 125, WIDTH, 205, (36, 110, 84)
        )
        gap = WIDTH / (MATCHES + 1)
        for n in range(self.matches):
            draw_match(gap * (n + 1), 165)
        self.manager.draw()


LastMatch()
arcade.run()
