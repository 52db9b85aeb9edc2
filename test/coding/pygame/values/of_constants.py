import pygame
import pygame.locals

for names in (
    "QUIT KEYDOWN KEYUP TEXTINPUT USEREVENT NUMEVENTS NOEVENT VIDEORESIZE ACTIVEEVENT",
    "MOUSEMOTION MOUSEBUTTONDOWN MOUSEBUTTONUP MOUSEWHEEL BUTTON_LEFT BUTTON_WHEELDOWN",
    "K_a K_z K_0 K_SPACE K_RETURN K_ESCAPE K_LEFT K_UP K_F1 K_F15 K_LSHIFT KSCAN_W",
    "K_KP0 K_KP_0 K_NUMLOCK K_NUMLOCKCLEAR K_PRINT K_PRINTSCREEN K_LMETA K_LGUI",
    "KMOD_NONE KMOD_SHIFT KMOD_CTRL KMOD_ALT KMOD_CAPS JOYAXISMOTION HAT_LEFTUP",
    "SRCALPHA RLEACCEL FULLSCREEN RESIZABLE SCALED DOUBLEBUF BLEND_ADD BLEND_RGBA_MULT",
):
    for name in names.split():
        print(name, getattr(pygame, name), getattr(pygame.locals, name))

given = {}
exec("from pygame.locals import *", given)
print([name in given for name in ("Rect", "Color", "K_UP", "QUIT", "Surface", "constants")])
