import pygame


def attempt(work):
    try:
        print(work())
    except Exception as error:
        print(type(error).__name__)


attempt(pygame.event.get)
attempt(lambda: pygame.font.Font(None, 20))
print(pygame.get_init(), pygame.display.get_surface(), pygame.mixer.get_init())
pygame.init()
screen = pygame.display.set_mode((64, 48))
print(screen.get_size(), screen is pygame.display.set_mode((32, 24)), screen.get_size())
print(pygame.display.get_caption()[0], pygame.display.Info().current_w)
attempt(lambda: pygame.display.set_mode(800, 600))
pygame.event.clear()

mine = pygame.event.Event(pygame.USEREVENT + 1, {"a": 1}, b=2)
print(mine, mine.dict, mine == pygame.event.Event(mine.type, a=1, b=2), bool(mine))
attempt(lambda: mine.key)
for kind in (pygame.USEREVENT + 1, pygame.QUIT, pygame.USEREVENT + 2):
    pygame.event.post(pygame.event.Event(kind, n=kind))
print(pygame.event.peek(pygame.QUIT), pygame.event.peek(pygame.KEYUP))
print(pygame.event.get(pygame.QUIT), pygame.event.poll(), pygame.event.wait())
print(pygame.event.poll(), pygame.event.wait(5))
pygame.event.set_blocked(pygame.USEREVENT)
print(pygame.event.post(pygame.event.Event(pygame.USEREVENT)), pygame.event.get())
pygame.event.set_allowed(None)
pygame.time.set_timer(pygame.USEREVENT, 5, 3)
pygame.time.wait(100)
print(len(pygame.event.get(pygame.USEREVENT)))
print([pygame.event.event_name(kind) for kind in (pygame.KEYDOWN, pygame.MOUSEWHEEL, 32900)])

names = "a 1 SPACE RETURN LEFT ESCAPE LSHIFT KP5 F3 PAGEUP BACKSPACE COMMA TAB DELETE".split()
print([pygame.key.name(getattr(pygame, f"K_{name}")) for name in names])
print(pygame.key.key_code("space"), pygame.key.get_pressed()[pygame.K_LEFT], pygame.key.get_mods())
pygame.key.set_repeat(200)
print(pygame.key.get_repeat(), len(pygame.key.get_pressed()), any(pygame.key.get_pressed()))
print(pygame.mouse.get_pressed(), pygame.mouse.set_visible(False), pygame.joystick.get_count())
attempt(lambda: pygame.joystick.Joystick(0))

for size in (18, 24, 36, 72):
    font = pygame.font.Font(None, size)
    print(font.get_height(), font.get_linesize(), font.get_ascent(), font.size("")[0])
attempt(lambda: font.render(5, True, "red"))
attempt(lambda: pygame.font.Font("none.ttf", 20))
attempt(lambda: pygame.image.load("none.png"))
attempt(lambda: pygame.mixer.Sound("none.wav"))
attempt(lambda: pygame.mixer.music.load("none.ogg"))
attempt(pygame.mixer.music.play)
pygame.quit()
attempt(pygame.display.flip)
