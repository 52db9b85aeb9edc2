"""Arcade 3's own names and ways."""

import arcade
from arcade.types import Color
from checking import BLACK, BLUE, FLAG, RED, block, colours_at, listed, near, same
from pyglet.graphics import Batch
from pyglet.math import Vec2


def test_it_is_taken_for_three(window):
    same((arcade.__version__[0], arcade.color.RED.replace(a=9)), ("3", (255, 0, 0, 9)))
    same(Color.from_hex_string("#f808"), (255, 136, 0, 136))
    same(arcade.math.lerp_2d((0, 0), Vec2(6, 8), 0.5).length(), 5)


def test_rectangles_of_three(window):
    rect = arcade.rect.XYWH(15, 35, 10, 10)
    same((rect, rect.top_right), (arcade.LRBT(10, 20, 30, 40), (20, 40)))
    same(rect & arcade.LBWH(15, 0, 50, 35), arcade.LBWH(15, 30, 5, 5))
    arcade.draw_rect_filled(rect, RED)
    arcade.draw_lbwh_rectangle_filled(50, 10, 5, 5, BLUE)
    same(colours_at((10, 30), (20, 39), (54, 14)), [RED, BLACK, BLUE])


def test_sprites_turn_clockwise(window):
    flag = arcade.Sprite(arcade.load_texture(FLAG), 1, 100, 50, 90)
    arcade.draw_sprite(flag)
    same(colours_at((118, 40), (90, 78)), [RED, BLUE])
    flag.forward(2)
    near(flag.position, (102, 50))
    flag.scale_x = -2
    same((flag.scale, flag.width), ((-2, 1), -122))


def test_textures_turn_and_flip(window):
    texture = arcade.load_texture(FLAG).rotate_90().flip_top_bottom().crop(10, 0, 30, 61)
    arcade.draw_texture_rect(texture, arcade.LBWH(0, 0, 30, 61))
    same(colours_at((28, 40), (5, 1), (5, 59)), [RED, BLUE, BLACK])


def test_the_camera_is_centred_zooms_and_turns(window):
    camera = arcade.Camera2D()
    same(camera.position, (100, 50))
    camera.position, camera.zoom = (1000, 1000), 2
    same((camera.bottom_left, camera.unproject((200, 100))), ((950, 975), (1050, 1025, 0)))
    with camera.activate():
        listed(block(1000, 1000)).draw()
    arcade.draw_point(5, 5, BLUE, 4)
    same(colours_at((81, 31), (78, 31), (5, 5)), [RED, BLACK, BLUE])
    camera.angle = 90
    near(camera.project((1010, 1000)), (100, 70))


def test_a_camera_draws_only_in_its_viewport(window):
    arcade.Camera2D(arcade.LBWH(100, 0, 100, 50)).use()
    arcade.draw_circle_filled(0, 0, 500, RED)
    same(colours_at((150, 25), (50, 25), (150, 75)), [RED, BLACK, BLACK])


def test_a_batch_draws_the_texts_that_are_kept(window):
    batch = Batch()
    kept = arcade.Text("I", 50, 10, RED, 60, bold=True, anchor_x="center", batch=batch)
    arcade.Text("I", 150, 10, RED, 60, bold=True, anchor_x="center", batch=batch)
    batch.draw()
    same(colours_at((kept.x, 30), (150, 30)), [RED, BLACK])


def test_timed_animation(window):
    frames = [arcade.TextureKeyframe(arcade.make_circle_texture(n, RED), 100) for n in (2, 4)]
    sprite = arcade.TextureAnimationSprite(animation=arcade.TextureAnimation(frames))
    widths = []
    for _ in range(3):
        sprite.update_animation(0.07)
        widths.append(sprite.width)
    same(widths, [2, 4, 2])
