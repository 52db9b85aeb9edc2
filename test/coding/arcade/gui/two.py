# Arcade 2.6's widgets. gui.e2e.js works them with the mouse and keys.
import arcade
import arcade.gui
from arcade.experimental.uislider import UISlider
from arcade.gui import UIAnchorWidget, UIFlatButton

window = arcade.Window(400, 400)
arcade.set_background_color((200, 220, 240))
manager = arcade.gui.UIManager()


class Quit(UIFlatButton):
    def on_click(self, event):
        print("subclass", event.source.text)
        manager.add(
            arcade.gui.UIMessageBox(
                width=300, height=160, message_text="Sure?", buttons=["Yes", "No"], callback=answer
            )
        )


def answer(text):
    print("answer", text, field.text, round(slider.value))
    manager.disable()


def filled(colour):
    return arcade.Texture.create_filled(str(colour), (60, 20), colour)


start = UIFlatButton(text="Start", width=200, style={"bg_color": (255, 0, 0)})
start.on_click = lambda event: print("assigned", event.x, event.y)
picture = arcade.gui.UITextureButton(
    texture=filled((0, 255, 0)),
    texture_hovered=filled((255, 255, 0)),
    texture_pressed=filled((0, 0, 255)),
    scale=2,
)


@picture.event("on_click")
def picture_clicked(event):
    print("decorated")


box = arcade.gui.UIBoxLayout()
box.add(start.with_space_around(bottom=20))
box.add(picture.with_space_around(bottom=20))
box.add(Quit(text="Quit", width=200))
slider = UISlider(value=50, width=300, height=30)
field = arcade.gui.UIInputText(x=10, y=360, width=150, height=30, text="Ad")
label = arcade.gui.UILabel(text="Volume", text_color=(0, 0, 0), font_size=16)
manager.add(UIAnchorWidget(anchor_x="center_x", anchor_y="center_y", child=box))
manager.add(UIAnchorWidget(child=slider, anchor_y="bottom", align_y=10))
manager.add(UIAnchorWidget(child=label, anchor_x="right", anchor_y="top", align_x=-10))
manager.add(field.with_border())


@window.event
def on_draw():
    window.clear()
    # A camera that has scrolled away does not move the widgets.
    arcade.set_viewport(500, 900, 0, 400)
    manager.draw()
    arcade.draw_xywh_rectangle_filled(500, 0, 10, 10, (255, 0, 255))


@window.event
def on_mouse_press(x, y, button, modifiers):
    print("window", tuple(start.rect), tuple(picture.rect), label.right, label.top)


manager.enable()
print("ready")
arcade.run()
