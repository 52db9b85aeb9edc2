import os
import tempfile
import wave

import pygame

pygame.init()
path = os.path.join(tempfile.mkdtemp(), "quiet.wav")
with wave.open(path, "wb") as file:
    file.setparams((1, 2, 22050, 0, "NONE", ""))
    file.writeframes(bytes(44100))

sound = pygame.mixer.Sound(path)
print(round(sound.get_length(), 2), pygame.mixer.get_num_channels(), pygame.mixer.get_busy() > 0)
for volume in (0.3, -1, 7):
    sound.set_volume(volume)
    print(sound.get_volume())
channels = [sound.play(-1) for _ in range(9)]
print(channels[-1], sound.get_num_channels(), channels[0].get_sound() is sound)
channels[0].stop()
print(bool(channels[0].get_busy()), sound.get_num_channels())
pygame.mixer.stop()
print(sound.get_num_channels())

music = pygame.mixer.music
music.load(path)
music.set_endevent(pygame.USEREVENT)
print(bool(music.get_busy()), music.get_pos())
music.play(-1)
print(bool(music.get_busy()))
music.pause()
print(bool(music.get_busy()))
music.unpause()
music.stop()
print(bool(music.get_busy()), len(pygame.event.get(pygame.USEREVENT)))
