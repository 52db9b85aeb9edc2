/** What each library is most used for, as lines to copy. The editor's completions come from them. */
import type { Library } from './table.js';

export type Topic =
  | 'talking'
  | 'loops'
  | 'window'
  | 'moving'
  | 'drawing'
  | 'pictures'
  | 'touching'
  | 'input'
  | 'sound'
  | 'time'
  | 'ending';

type Reference = Partial<Record<Topic, string>>;

const CHANCE = `random.randint(1, 6)
  random.choice(["red", "blue"])
  time.sleep(1)`;
const ENDING = `recess.score(10)
  recess.say("Well done!")
  recess.win()
  recess.lose()`;

const CONSOLE: Reference = {
  talking: `print("Hello")
    name = input("What is your name? ")
    age = int(input("How old are you? "))
    print(f"Hello, {name}")`,
  loops: `if age > 10:
    for n in range(10):
    while age < 18:
    def greet():`,
  time: CHANCE,
};

const TURTLE: Reference = {
  window: `Screen()
    Turtle()
    setup(600, 400)
    bgcolor("skyblue")
    tracer(0)
    update()
    done()`,
  moving: `forward(100)
    backward(100)
    left(90)
    right(90)
    goto(0, 50)
    setheading(90)
    speed(5)
    xcor()
    ycor()
    heading()`,
  drawing: `penup()
    pendown()
    pensize(3)
    color("red")
    pencolor("red")
    fillcolor("gold")
    begin_fill()
    end_fill()
    circle(50)
    dot(20)
    write("Hello")
    clear()`,
  pictures: `shape("turtle")
    stamp()
    hideturtle()`,
  touching: `distance(other)`,
  input: `listen()
    onkey(jump, "space")
    onkeypress(go_left, "Left")
    onscreenclick(clicked)`,
  time: `ontimer(tick, 100)\n${CHANCE}`,
  ending: ENDING,
};

const PGZERO: Reference = {
  window: `WIDTH = 800
    HEIGHT = 600
    TITLE = "My game"
    def draw():
    def update(dt):`,
  drawing: `screen.clear()
    screen.fill("navy")
    screen.draw.line((0, 0), (100, 50), "white")
    screen.draw.circle((100, 80), 30, "red")
    screen.draw.filled_circle((100, 80), 30, "red")
    screen.draw.rect(Rect(10, 10, 80, 40), "gold")
    screen.draw.filled_rect(Rect(10, 10, 80, 40), "gold")
    screen.draw.text("Hello", (10, 10), fontsize=40)
    screen.draw.textbox("Hello", Rect(10, 10, 200, 80))`,
  pictures: `alien = Actor("alien", (100, 80))
    alien.draw()
    alien.angle = 45
    screen.blit("background", (0, 0))
    animate(alien, duration=1, pos=(300, 200))`,
  touching: `Rect(10, 10, 80, 40)
    alien.colliderect(coin)
    alien.collidepoint(pos)
    alien.distance_to(coin)`,
  input: `keyboard.left
    keyboard.right
    keyboard.up
    keyboard.down
    keyboard.space
    def on_key_down(key):
    def on_key_up(key):
    keys.LEFT
    keys.RIGHT
    keys.UP
    keys.DOWN
    keys.SPACE
    def on_mouse_down(pos, button):
    def on_mouse_up(pos, button):
    def on_mouse_move(pos):
    mouse.LEFT
    mouse.RIGHT`,
  sound: `sounds.coin.play()
    tone.play("A4", 0.5)
    music.play("happy")
    music.set_volume(0.5)
    music.stop()`,
  time: `clock.schedule(tick, 1)
    clock.schedule_interval(tick, 1)
    clock.schedule_unique(tick, 1)
    clock.unschedule(tick)\n${CHANCE}`,
  ending: `${ENDING}\nstorage["best"] = 10`,
};

const PYGAME: Reference = {
  window: `pygame.init()
    screen = pygame.display.set_mode((800, 600))
    pygame.display.set_caption("My game")
    pygame.display.flip()
    pygame.quit()`,
  drawing: `screen.fill("navy")
    pygame.draw.rect(screen, "gold", (10, 10, 80, 40))
    pygame.draw.circle(screen, "red", (100, 80), 30)
    pygame.draw.ellipse(screen, "pink", (10, 10, 80, 40))
    pygame.draw.line(screen, "white", (0, 0), (100, 50), 3)
    pygame.draw.polygon(screen, "green", [(0, 50), (25, 0), (50, 50)])
    font = pygame.font.Font(None, 40)
    pygame.font.SysFont("arial", 30)
    screen.blit(font.render("Hello", True, "white"), (10, 10))`,
  pictures: `alien = pygame.image.load("images/alien.png").convert_alpha()
    screen.blit(alien, (100, 80))
    pygame.Surface((50, 50))
    pygame.transform.scale(alien, (100, 100))
    pygame.transform.rotate(alien, 45)
    pygame.transform.flip(alien, True, False)
    group = pygame.sprite.Group()
    group.update()
    group.draw(screen)`,
  touching: `box = pygame.Rect(10, 10, 80, 40)
    alien.get_rect(center=(100, 80))
    box.move_ip(5, 0)
    box.colliderect(other)
    box.collidepoint(pos)
    pygame.sprite.spritecollide(player, group, True)
    pygame.mask.from_surface(alien)
    screen.get_at((100, 80))
    pygame.Vector2(3, 4)`,
  input: `for event in pygame.event.get():
    event.type == pygame.QUIT
    event.type == pygame.KEYDOWN
    event.type == pygame.MOUSEBUTTONDOWN
    event.key == pygame.K_SPACE
    keys = pygame.key.get_pressed()
    keys[pygame.K_LEFT]
    pygame.mouse.get_pos()
    pygame.mouse.get_pressed()`,
  sound: `coin = pygame.mixer.Sound("sounds/coin.wav")
    coin.play()
    pygame.mixer.music.load("sounds/happy.wav")
    pygame.mixer.music.play(-1)
    pygame.mixer.music.stop()`,
  time: `clock = pygame.time.Clock()
    clock.tick(60)
    pygame.time.get_ticks()
    pygame.time.set_timer(pygame.USEREVENT, 1000)
    pygame.time.wait(500)\n${CHANCE}`,
  ending: ENDING,
};

const ARCADE: Reference = {
  window: `class Game(arcade.Window):
    super().__init__(800, 600, "My game")
    arcade.set_background_color(arcade.color.SKY_BLUE)
    def on_draw(self):
    self.clear()
    def on_update(self, delta_time):
    arcade.run()`,
  drawing: `arcade.draw_circle_filled(100, 80, 30, arcade.color.RED)
    arcade.draw_circle_outline(100, 80, 30, arcade.color.RED, 3)
    arcade.draw_lrbt_rectangle_filled(10, 90, 10, 50, arcade.color.GOLD)
    arcade.draw_line(0, 0, 100, 50, arcade.color.WHITE, 3)
    arcade.draw_triangle_filled(0, 0, 25, 50, 50, 0, arcade.color.GREEN)
    arcade.draw_text("Hello", 10, 10, arcade.color.WHITE, 24)
    arcade.Text("Hello", 10, 10)`,
  pictures: `player = arcade.Sprite("images/alien.png")
    player.center_x = 100
    player.change_x = 5
    arcade.SpriteSolidColor(40, 40, color=arcade.color.RED)
    arcade.load_texture("images/alien.png")
    coins = arcade.SpriteList()
    coins.append(coin)
    coins.update()
    coins.draw()
    camera = arcade.Camera2D()`,
  touching: `arcade.check_for_collision(player, coin)
    arcade.check_for_collision_with_list(player, coins)
    coin.remove_from_sprite_lists()
    arcade.PhysicsEngineSimple(player, walls)
    arcade.PhysicsEnginePlatformer(player, walls=walls)`,
  input: `def on_key_press(self, key, modifiers):
    def on_key_release(self, key, modifiers):
    key == arcade.key.SPACE
    def on_mouse_press(self, x, y, button, modifiers):
    def on_mouse_motion(self, x, y, dx, dy):
    arcade.gui.UIManager()
    arcade.gui.UIFlatButton(text="Start")`,
  sound: `ding = arcade.load_sound("sounds/ding.wav")
    arcade.play_sound(ding)`,
  time: `arcade.schedule(tick, 1)
    arcade.unschedule(tick)\n${CHANCE}`,
  ending: ENDING,
};

const REFERENCES = { turtle: TURTLE, pgzero: PGZERO, pygame: PYGAME, arcade: ARCADE };

/** With no library, what any program can use. */
export function referenceFor(library?: Library['name']): [Topic, string[]][] {
  const reference = library ? REFERENCES[library] : CONSOLE;
  return Object.entries(reference).map(([topic, lines]) => [topic as Topic, lines.split(/\n\s*/)]);
}
