"""What the documentation of 2.6 and of 3 agree on. No name here belongs to only one."""

import gc
import sys

import arcade
from checking import BLACK, BLUE, FLAG, RED, WHITE, block, colours_at, listed, near, raises, same
from pyglet import clock
from recess_run import media


def test_every_name_can_be_loaded(window):
    names = {}
    exec("from arcade import *", names)
    assert {"Sprite", "Window", "color", "draw_text"} <= names.keys()
    with raises(AttributeError):
        _ = arcade.draw_circel


def test_what_is_missing_says_so(window):
    for name in ("load_tilemap", "PymunkPhysicsEngine", "tilemap", "get_image"):
        with raises(NotImplementedError, name):
            getattr(arcade, name)
    with raises(NotImplementedError, "ctx.program"):
        window.ctx.program()


def test_colours_and_keys(window):
    same(arcade.color.AERO_BLUE[:3], (201, 255, 229))
    same((arcade.color.GREEN[:3], arcade.csscolor.GREEN[:3]), ((0, 255, 0), (0, 128, 0)))
    key = arcade.key
    same((key.A, key.KEY_0, key.ENTER, key.LEFT, key.NUM_0), (97, 48, 65293, 65361, 65456))
    with raises(AttributeError, "REDD"):
        _ = arcade.color.REDD


def test_y_points_up(window):
    window.clear(WHITE)
    arcade.draw_triangle_filled(0, 0, 40, 0, 0, 40, RED)
    same(colours_at((5, 5), (5, 94), (35, 35)), [RED, WHITE, WHITE])


def test_round_shapes(window):
    arcade.draw_circle_outline(30, 50, 20, RED, 4)
    same(colours_at((47, 50), (51, 50), (30, 50)), [RED, BLACK, BLACK])
    arcade.draw_arc_filled(100, 50, 60, 40, BLUE, 0, 90)
    same(colours_at((125, 52), (95, 55), (105, 45), (102, 73)), [BLUE, BLACK, BLACK, BLACK])
    arcade.draw_ellipse_filled(170, 50, 50, 6, WHITE, 45)
    same(colours_at((180, 39), (180, 60)), [WHITE, BLACK])


def test_lines_points_and_opacity(window):
    arcade.draw_lines([(0, 10), (20, 10), (40, 10), (60, 10)], RED, 4)
    same(colours_at((10, 10), (30, 10), (50, 10)), [RED, BLACK, RED])
    arcade.draw_point(100, 50, (255, 255, 255, 51), 10)
    same(colours_at((95, 45), (104, 54), (105, 55)), [(51, 51, 51), (51, 51, 51), BLACK])


def test_bad_arguments_queue_nothing(window):
    with raises(TypeError):
        arcade.draw_circle_filled(10, "10", 5, RED)
    with raises(ValueError):
        arcade.draw_circle_filled(10, 10, 5, "red")
    for number in (float("nan"), float("inf"), 1e18, -1e18):
        arcade.draw_circle_outline(number, 10, number, RED, number)
        arcade.draw_line(0, 0, number, number, RED, number)
        arcade.draw_text("a", number, number, rotation=number)
        arcade.Sprite(FLAG, number).draw()
        arcade.get_pixel(0, 0)
    window.clear()
    arcade.draw_point(10, 10, RED, 4)
    same(colours_at((10, 10)), [RED])


def test_text_anchors_and_lines(window):
    text = arcade.Text("Hello", 100, 50, anchor_x="right", anchor_y="top", font_size=30)
    same((text.right, text.top), (100, 50))
    assert 40 <= text.content_height <= 55
    wrapped = arcade.Text("Hello Hello", 0, 0, font_size=30, width=120, multiline=True)
    same(wrapped.content_height, 2 * text.content_height)
    arcade.draw_text("I", 100, 10, RED, 60, bold=True, anchor_x="center")
    same(colours_at((100, 12), (100, 60), (100, 7)), [RED, RED, BLACK])
    with raises(ValueError, "anchor_x"):
        arcade.Text("a", 0, 0, anchor_x="middle")


def test_sprites_are_drawn_upright_and_tinted(window):
    flag = arcade.Sprite(FLAG, center_x=100, center_y=50)
    same((flag.width, flag.height), (61, 40))
    listed(flag).draw()
    same(colours_at((110, 68), (71, 40), (110, 35)), [RED, BLUE, BLACK])
    flag.color = (51, 255, 255)
    listed(flag).draw()
    same(colours_at((110, 68), (71, 40)), [(51, 0, 0), BLUE])
    window.clear()
    flag.visible = False
    listed(flag).draw()
    same(colours_at((71, 40)), [BLACK])


def test_hit_boxes_leave_out_clear_corners(window):
    flag = arcade.Sprite(FLAG, 2)
    same((flag.left, flag.right, flag.bottom, flag.top), (-61, 61, -40, 40))
    assert flag.collides_with_point((-55, 35)) and not flag.collides_with_point((58, -38))
    assert not arcade.check_for_collision(flag, block(60, -40, 6, 6))
    flag.left = 0
    same(flag.center_x, 61)


def test_collisions(window):
    one, touching, over = block(0, 0), block(20, 0), block(19, 19)
    same(arcade.check_for_collision_with_list(one, listed(one, touching, over)), [over])
    touching.angle = 45
    assert arcade.check_for_collision(one, touching)
    same(arcade.get_sprites_at_point((-5, -5), listed(one, over)), [one])
    same(arcade.get_closest_sprite(one, listed(over, touching)), (touching, 20))
    assert not arcade.has_line_of_sight((-50, -50), (50, 50), listed(one))
    assert arcade.has_line_of_sight((-50, 0), (0, 50), listed(one))
    with raises(TypeError, "with_list"):
        arcade.check_for_collision(one, listed(over))


def test_lists_and_scenes(window):
    sprite, scene = block(0, 0), arcade.Scene()
    others = listed(sprite)
    with raises(ValueError):
        others.append(sprite)
    scene.add_sprite("front", sprite)
    behind = block(10, 10)
    behind.color = BLUE
    scene.add_sprite_list_before("back", "front", sprite_list=listed(behind))
    scene.draw()
    same(colours_at((5, 5), (15, 15)), [RED, BLUE])
    sprite.kill()
    same((len(others), len(scene["front"])), (0, 0))


def test_update_gets_the_time_only_if_it_takes_it(window):
    calls = []
    old = type("Old", (arcade.Sprite,), {"update": lambda self: calls.append(None)})
    new = type("New", (arcade.Sprite,), {"update": lambda self, seconds: calls.append(seconds)})
    plain = block(0, 0)
    plain.velocity = 2, 3
    listed(old(), new(), plain).update()
    same((calls, plain.position), ([None, 1 / 60], (2, 3)))


def test_the_simple_engine_slides_along_walls(window):
    player, wall = block(0, 0), block(23, 0, 20, 200)
    player.change_x = player.change_y = 5
    same(arcade.PhysicsEngineSimple(player, listed(wall)).update(), [wall])
    same(player.position, (3, 5))


def test_the_platformer_lands_jumps_and_is_carried(window):
    player, lift = block(0, 50), block(0, 0, 400, 20)
    engine = arcade.PhysicsEnginePlatformer(player, listed(lift), gravity_constant=1)
    assert not engine.can_jump()
    for _ in range(20):
        engine.update()
    near((player.bottom, player.change_y), (10, 0))
    assert engine.can_jump()
    lift.change_x, lift.boundary_right = 2, 210
    for _ in range(7):
        engine.update()
    near((lift.center_x, player.center_x, lift.change_x), (6, 6, -2))
    engine.enable_multi_jump(2)
    for may_jump_again in (True, False):
        engine.jump(10)
        engine.update()
        same(engine.can_jump(), may_jump_again)


def test_the_platformer_climbs_ramps_and_ladders(window):
    player, ramp = block(-10, 10), block(50, 25, 100, 50)
    ramp.hit_box = [(-50, -25), (50, -25), (50, 25)]
    engine = arcade.PhysicsEnginePlatformer(player, walls=listed(ramp, block(0, -10, 400, 20)))
    player.change_x = 4
    for _ in range(10):
        engine.update()
    near((player.right, player.bottom), (40, 20))
    climber = block(0, 0)
    arcade.PhysicsEnginePlatformer(climber, ladders=listed(block(0, 0))).update()
    same(climber.position, (0, 0))


def test_views_and_handlers_hear_events_newest_first(window):
    heard = []

    class Menu(arcade.View):
        def on_show_view(self):
            heard.append("shown")

        def on_hide_view(self):
            heard.append("hidden")

        def on_key_press(self, key, modifiers):
            heard.append("view")

    def on_key_press(key, modifiers):
        heard.append("pushed")
        return key == arcade.key.A

    window.show_view(Menu())
    window.push_handlers(on_key_press)
    window.dispatch_event("on_key_press", arcade.key.A, 0)
    window.dispatch_event("on_key_press", arcade.key.B, 0)
    window.remove_handlers(on_key_press)
    window.show_view(arcade.View())
    window.dispatch_event("on_key_press", arcade.key.B, 0)
    same(heard, ["shown", "pushed", "pushed", "view", "hidden"])


def test_schedules_and_the_update_rate(window):
    ticks, updates = [], []
    arcade.schedule(ticks.append, 0.1)
    window.on_update = updates.append
    window.set_update_rate(0.25)
    window.test(30)
    arcade.unschedule(ticks.append)
    near(ticks + updates, [0.1] * 5 + [0.25] * 2)
    assert not clock.has_work()


def test_a_program_that_never_clears_keeps_its_drawing(window):
    places = iter(range(5, 200, 10))
    window.on_draw = lambda: arcade.draw_point(next(places), 50, RED, 4)
    window.test(20)
    same(colours_at((5, 50), (10, 50), (195, 50)), [RED, BLACK, RED])


def test_built_in_names_have_their_real_sizes(window):
    sizes = {
        "animated_characters/female_person/femalePerson_idle": (96, 128),
        "items/coinGold": (128, 128),
        "space_shooter/laserBlue01": (54, 9),
        "cards/cardHeartsQ": (140, 190),
    }
    for name, size in sizes.items():
        same(arcade.load_texture(f":resources:images/{name}.png").size, size)
    for name in ("grassMid", "boxCrate_double", "stoneCenter"):
        tile = arcade.Sprite(f":resources:images/tiles/{name}.png", 0.5)
        same(sorted(tile.get_adjusted_hit_box()), [(-32, -32), (-32, 32), (32, -32), (32, 32)])
    with raises(FileNotFoundError):
        arcade.Sprite("nobody.png")


def test_textures_count_against_the_memory_limit(window):
    gc.collect()
    before = media._claimed
    textures = [arcade.make_circle_texture(1000, RED) for _ in range(3)]
    same(media._claimed - before, 4_000_000)
    textures.clear()
    same(media._claimed, before)
    with raises(MemoryError):
        arcade.make_circle_texture(20_000, RED)


def test_new_texts_leave_nothing_behind(window):
    def objects_after(numbers):
        for number in numbers:
            window.clear()
            text = arcade.Text(number, 0, 0)
            text.draw()
            arcade.draw_text(number, text.right, 0)
        window.flip()
        gc.collect()
        return sys.getallocatedblocks(), len(gc.get_objects())

    before, after = objects_after(range(300)), objects_after(range(300, 900))
    assert all(new - old < 200 for old, new in zip(before, after, strict=True)), (before, after)


def test_sounds(window):
    sound = arcade.load_sound(":resources:sounds/coin1.wav")
    player = sound.play(volume=0.5, loop=True)
    same((sound.is_playing(player), sound.get_volume(player)), (True, 0.5))
    player.pause()
    same((player.playing, sound.is_complete(player)), (False, False))
    arcade.stop_sound(player)
    assert sound.is_complete(player) and sound.get_length() > 0
    music = arcade.load_sound(":resources:music/funkyrobot.mp3").play(loop=True)
    assert music.loop
    arcade.stop_sound(music)


def test_walking_sprites(window):
    walker = arcade.AnimatedWalkingSprite()
    stand, *steps = [arcade.make_circle_texture(side, RED) for side in (10, 12, 14)]
    walker.stand_left_textures, walker.walk_left_textures = [stand], steps
    walker.change_x = -20
    shown = []
    for _ in range(2):
        walker.update()
        walker.update_animation()
        shown.append(walker.texture)
    walker.stop()
    walker.update_animation()
    same(({*shown}, walker.texture), ({*steps}, stand))


def test_particles(window):
    dot = arcade.make_soft_circle_texture(8, RED)
    emitter = arcade.make_burst_emitter((50, 50), [dot], 10, 1, 0.04, 0.04)
    counts = []
    for _ in range(3):
        emitter.update()
        counts.append(emitter.get_count())
    same((counts, emitter.can_reap()), ([10, 10, 0], True))
