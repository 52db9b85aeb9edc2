# This passes with the real colorama and termcolor too.
from colorama import Back, Cursor, Fore, Style, init
from termcolor import colored

assert (Fore.RED, Fore.LIGHTCYAN_EX, Fore.RESET) == ("\x1b[31m", "\x1b[96m", "\x1b[39m")
assert (Back.BLACK, Back.LIGHTWHITE_EX, Back.RESET) == ("\x1b[40m", "\x1b[107m", "\x1b[49m")
assert (Style.BRIGHT, Style.NORMAL, Style.RESET_ALL) == ("\x1b[1m", "\x1b[22m", "\x1b[0m")
assert (Cursor.UP(2), Cursor.POS(3, 4)) == ("\x1b[2A", "\x1b[4;3H")
assert colored("a", "red", "on_blue", ["bold", "underline"]) == "\x1b[4m\x1b[1m\x1b[44m\x1b[31ma\x1b[0m"
assert colored("a") == "a\x1b[0m"
init(autoreset=True)
print(Fore.RED + "red", "plain")
