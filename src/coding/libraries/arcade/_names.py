"""Which module has each of the names at the top of the package."""

_NAMES = {
    "_colour_tools": """color_from_hex_string get_four_byte_color get_four_float_color
        get_three_float_color make_transparent_color uint24_to_three_byte_color
        uint32_to_four_byte_color float_to_byte_color""",
    "_input": "MOUSE_BUTTON_LEFT MOUSE_BUTTON_MIDDLE MOUSE_BUTTON_RIGHT",
    "animated": """AnimationKeyframe TextureKeyframe TextureAnimation
        TextureAnimationSprite AnimatedTimeBasedSprite AnimatedWalkingSprite""",
    "application": "Window",
    "camera": "Camera Camera2D SimpleCamera",
    "collisions": """check_for_collision check_for_collision_with_list
        check_for_collision_with_lists get_sprites_at_point get_sprites_at_exact_point
        get_sprites_in_rect get_distance_between_sprites get_closest_sprite has_line_of_sight""",
    "draw": """draw_ellipse_filled draw_ellipse_outline draw_circle_filled
        draw_circle_outline draw_arc_filled draw_arc_outline draw_parabola_filled
        draw_parabola_outline draw_line draw_lines draw_line_strip draw_point draw_points
        draw_polygon_filled draw_polygon_outline draw_triangle_filled draw_triangle_outline
        draw_rectangle_filled draw_rectangle_outline draw_rect_filled draw_rect_outline
        draw_lrbt_rectangle_filled draw_lrbt_rectangle_outline draw_lrtb_rectangle_filled
        draw_lrtb_rectangle_outline draw_lbwh_rectangle_filled draw_lbwh_rectangle_outline
        draw_xywh_rectangle_filled draw_xywh_rectangle_outline draw_texture_rectangle
        draw_scaled_texture_rectangle draw_lrwh_rectangle_textured draw_lbwh_rectangle_textured
        draw_xywh_rectangle_textured draw_texture_rect draw_sprite draw_sprite_rect""",
    "geometry": "are_polygons_intersecting is_point_in_polygon",
    "math": """clamp lerp lerp_2d lerp_vec lerp_3d lerp_angle smerp smerp_2d
        get_distance get_angle_radians get_angle_degrees rotate_point rotate_around_point
        rand_angle_360_deg rand_angle_spread_deg rand_vec_magnitude rand_vec_spread_deg
        rand_on_circle rand_in_circle rand_on_line rand_in_rect""",
    "particles": """Particle EternalParticle LifetimeParticle FadeParticle EmitController
        EmitBurst EmitMaintainCount EmitInterval EmitterIntervalWithCount
        EmitterIntervalWithTime Emitter make_burst_emitter make_interval_emitter""",
    "physics_engines": "PhysicsEngineSimple PhysicsEnginePlatformer",
    "resources": "add_resource_handle",
    "scene": "Scene",
    "shape_list": """Shape ShapeElementList create_line create_lines
        create_lines_with_colors create_line_strip create_line_loop create_polygon
        get_rectangle_points create_rectangle create_rectangle_filled create_rectangle_outline
        create_rectangles_filled_with_colors create_rectangle_filled_with_colors
        create_triangles_filled_with_colors create_triangles_strip_filled_with_colors
        create_ellipse create_ellipse_filled create_ellipse_outline
        create_ellipse_filled_with_colors""",
    "sound": "Sound load_sound play_sound stop_sound",
    "sprite": """FACE_RIGHT FACE_LEFT FACE_UP FACE_DOWN Sprite BasicSprite
        SpriteSolidColor SpriteCircle""",
    "sprite_list": "SpriteList SpriteSequence",
    "text": "DEFAULT_FONT_NAMES draw_text Text create_text_sprite load_font",
    "texture": """Texture load_texture load_image load_texture_pair load_textures
        SpriteSheet load_spritesheet make_circle_texture make_soft_circle_texture
        make_soft_square_texture cleanup_texture_cache""",
    "types": """Color RGB RGBA Point PointList Vector Rect LBWH LRBT XYWH XYRR Vec2
        rect""",
    "view": "View",
    "window_commands": """get_window set_window window_exists open_window close_window run exit
        set_background_color start_render finish_render pause quick_run set_viewport
        get_viewport get_display_size get_screens get_scaling_factor schedule schedule_once
        unschedule enable_timings timings_enabled get_fps get_joysticks get_game_controllers
        get_controllers get_pixel""",
}

HOMES = {name: module for module, names in _NAMES.items() for name in names.split()}

MODULES = """animated application camera collisions color csscolor draw
    draw_commands experimental geometry gl gui hitbox key math particles physics_engines
    pymunk_physics_engine resources scene shape_list sound sprite sprite_list text texture
    tilemap types uicolor view window_commands""".split()

UNSUPPORTED = """AStarBarrierList ArcadeContext astar_calculate_path
    DefaultTextureAtlas NinePatchTexture PerfGraph PymunkException PymunkPhysicsEngine
    PymunkPhysicsObject Section SectionManager TextureAtlas TileMap ControllerManager
    create_isometric_grid_lines create_line_generic create_line_generic_with_colors ease_angle
    ease_in ease_out ease_position ease_update ease_value get_image get_timings
    isometric_grid_to_screen load_animated_gif load_tilemap print_timings process_layer read_tmx
    screen_to_isometric_grid""".split()
