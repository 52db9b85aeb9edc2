/** As in programs-1-6.js. */
export default {
  'python-7': {
    die: {
      right: 'from random import randrange\nprint(randrange(6) + 1)',
      slips: [
        ['1, 6', '0, 6'],
        ['1, 6', '1, 7'],
        ['1, 6', '1, 5'],
      ],
    },
    wheel: {
      right: 'import random\nprint(random.choice([100, 200, 300, 400]))',
      slips: [
        ['1, 4', '0, 4'],
        ['import random', ''],
        ['1, 4) * 100', '100, 400)'],
      ],
    },
    coin: {
      right: 'import random\nprint("Heads!" if random.random() < 0.5 else "Tails!")',
      slips: [
        ['== 1', '== "1"'],
        ['else:\n    ', ''],
      ],
    },
    six: {
      right:
        'from random import *\nroll = randint(1, 6)\nif roll < 6:\n    print(roll)\nelse:\n    print(6)\n    print("You win!")',
      slips: [
        ['if number', 'if random.randint(1, 6)'],
        ['== 6', '> 6'],
        ['print(number)\n', ''],
      ],
    },
    guess: {
      right:
        'import random\nguess = int(input())\nsecret = random.randint(1, 5)\nif guess == secret:\n    print("You win")\nif secret > guess:\n    print("Too low")\nif secret < guess:\n    print("Too high")',
      slips: [
        [/(?<=[<>] )secret/g, 'random.randint(1, 5)'],
        [/secret = .*\n([^]*)secret([^]*)secret/, '$1random.randint(1, 5)$2random.randint(1, 5)'],
        [/guess (.) secret/g, 'secret $1 guess'],
        ['<', '<='],
        ['elif', 'if'],
      ],
    },
    again: {
      right:
        'import random\nsecret = random.randint(1, 5)\nwhile True:\n    guess = int(input())\n    if guess == secret:\n        break\n    print("Too low" if guess < secret else "Too high")\nprint("You win")',
      slips: [
        ['while', 'if'],
        ['<', '>'],
        ['    guess = int', '    secret = random.randint(1, 5)\n    guess = int'],
      ],
    },
  },
  'python-8': {
    pick: {
      right: 'print(["map", "key", "rope"][int(input())])',
      slips: [
        ['[number]', '[number - 1]'],
        ['[number]', '(number)'],
        ['int(input("A number? "))', 'input()'],
      ],
    },
    treasure: {
      right: 'coins = [12, 30, 7, 25]\nprint("Total:", sum(coins))',
      slips: [
        ['print(total)', 'print(74)'],
        ['total = 0\n', ''],
        ['    total = total', 'total = total'],
        ['print', '    print'],
      ],
    },
    pack: {
      right:
        'bag = ["map"]\nbag.append(input())\nbag.append(input())\nfor item in bag:\n    print(item)',
      slips: [
        ['append(item)', 'append("item")'],
        ['    bag.append', 'bag.append'],
        ['bag.append', 'bag = bag.append'],
      ],
    },
    search: {
      right:
        'wanted = input()\nfound = "no"\nfor item in ["map", "key", "rope"]:\n    if item == wanted:\n        found = "yes"\nprint(wanted, found)',
      slips: [
        ['item in bag', 'item in bag[1:]'],
        ['item in', 'item =='],
        ['item in', '"item" in'],
        ['item in bag', 'bag in item'],
      ],
    },
    fortune: {
      right:
        'import random\nanswers = ["Maybe", "Yes", "No"]\nprint(answers[random.randint(0, 2)])',
      slips: [
        [/", "/g, ', '],
        ['random.choice(words)', 'words[random.randint(1, 3)]'],
        ['(words)', '("words")'],
      ],
    },
    rewind: {
      right:
        'bag = []\nwhile True:\n    n = input()\n    if n == "0":\n        break\n    bag = [n] + bag\nfor n in bag:\n    print(n)',
      slips: [
        [' - 1 - i', ' - i'],
        ['len(bag) - 1 - i', '-i'],
        ['len(bag) - 1 - i', 'i'],
      ],
    },
  },
  'python-9': {
    silent: {
      right: 'def laugh():\n    print("ha ha ha")\nfor i in range(2):\n    laugh()',
      slips: [
        [/^laugh\(\)/gm, 'laugh'],
        ['():', '()'],
        [/^laugh/gm, '    laugh'],
      ],
    },
    bar: {
      right: 'def bar(n):\n    for i in range(n):\n        print("=", end="")\n    print()',
      slips: [
        ['* size', '* 5'],
        ['bar(8)', 'bar()'],
        ['def bar(size)', 'size = 8\ndef bar()'],
      ],
    },
    squares: {
      right:
        'from turtle import *\ndef square(n):\n' +
        '    forward(n)\n    left(90)\n'.repeat(4) +
        'square(40)\nsquare(80)\nsquare(120)',
      slips: [
        ['for i in range(4)', 'for size in [40] * 4 + [80] * 4 + [120] * 4'],
        ['forward(size)', 'forward(100)'],
        ['        right', '    right'],
      ],
    },
    area: {
      right: 'def area(w, h):\n    answer = h * w\n    print(answer)\n    return answer',
      slips: [
        ['width * height', 'print(width * height)'],
        ['return ', ''],
        ['*', '+'],
      ],
    },
    bigger: {
      right: 'def bigger(a, b):\n    return max(a, b)',
      slips: [
        ['else', 'elif b > a'],
        [/return (.)/g, 'print($1)'],
        ['>', '<'],
      ],
    },
    prime: {
      right: 'def is_prime(n):\n    return [d for d in range(1, n + 1) if n % d == 0] == [1, n]',
      slips: [
        ['2, number)', '2, number // 2)'],
        ['2, number)', '2, min(number, 10))'],
        ['number > 1', 'True'],
        ['    return number', '        return number'],
        ['range(2', 'range(1'],
      ],
    },
  },
  'python-10': {
    ends: {
      right: 'w = input()\nprint(w[0], w[len(w) - 1])',
      slips: [
        ['-1', '4'],
        ['-1', 'len(word)'],
        ['[0]', '[1]'],
      ],
    },
    shout: {
      right: 'print(input().upper())',
      slips: [
        ['upper()', 'upper'],
        ['upper', 'lower'],
      ],
    },
    count: {
      right: 'print("Found", input().count("a"))',
      slips: [
        ['print', '    print'],
        ['"a"', 'a'],
        ['letter ==', 'word =='],
        ['letter == "a"', '"a" in word'],
      ],
    },
    spy: {
      right: 'w = input()\nfor vowel in "aeiou":\n    w = w.replace(vowel, "*")\nprint(w)',
      slips: [
        [' in "aeiou"', ' == "a" or "e"'],
        ['text + letter', 'text'],
        ['print', '    print'],
        ['aeiou', 'aeio'],
      ],
    },
    mirror: {
      right: 'def mirror(w):\n    return w[::-1]',
      slips: [
        ['letter + text', 'text + letter'],
        ['    return', '        return'],
        ['return text', 'print(text)'],
      ],
    },
    cipher: {
      right: 'print("".join("a" if c == "z" else chr(ord(c) + 1) for c in input()))',
      slips: [
        [' % 26', ''],
        ['+ 1', '- 1'],
        ['26', '25'],
      ],
    },
  },
  'python-11': {
    mask: {
      right: 'def mask(word, tried):\n    return "".join(c if c in tried else "-" for c in word)',
      slips: [
        ['in tried', '== tried'],
        ['in tried', 'not in tried'],
        ['+= "-"', '+= ""'],
      ],
    },
    won: {
      right: 'def has_won(word, tried):\n    return set(word) <= set(tried)',
      slips: [
        [/ {8}if (.*)\n {4}/, '        pass\n    if $1\n'],
        ['    return True\n', ''],
        ['not in', 'in'],
        ['    return True', '            return True'],
      ],
    },
    fair: {
      right:
        'def is_new(g, tried):\n    if len(g) != 1:\n        return False\n    if g in tried:\n        return False\n    return True',
      slips: [
        [' and ', ' or '],
        ['len(guess) == 1 and ', ''],
        ['not in', '!='],
      ],
    },
    lives: {
      right:
        'lives = 3\nwhile True:\n    if input() not in "robot":\n        lives = lives - 1\n    print(lives)\n    if lives == 0:\n        print("Game over")\n        break',
      slips: [
        ['    print(lives)', '        print(lives)'],
        ['> 0', '>= 0'],
        ['-=', '=-'],
      ],
    },
    clues: {
      right:
        'def compare(s, g):\n    return "".join(b if a == b else "?" if b in s else "-" for a, b in zip(s, g))',
      slips: [
        ['elif', 'if'],
        ['guess[i] in secret', 'secret[i] in guess'],
      ],
    },
  },
  'python-12': {
    fall: {
      right: 'def fall(y):\n    y += 5\n    return y',
      slips: [
        ['y + 5', 'y - 5'],
        ['y + 5', '5'],
      ],
    },
    again: {
      right: 'def fall(y):\n    return y + 5 if y <= 400 else 0',
      slips: [
        ['>', '>='],
        ['>', '=='],
        ['return 0', 'y = 0'],
      ],
    },
    steer: {
      right: 'def steer(x, left, right):\n    return x + 8 * (right - left)',
      slips: [
        ['x -= 8', 'x += 8'],
        ['x += 8', 'x + 8'],
        ['x -= 8', 'x =- 8'],
      ],
    },
    edges: {
      right: 'def steer(x, left, right):\n    return max(0, min(600, x + 8 * (right - left)))',
      slips: [
        ['x < 0', 'x == 0'],
        ['x > 600', 'x < 600'],
        ['x = 600', 'x == 600'],
      ],
    },
    caught: {
      right:
        'def caught(a, b):\n    if a - b < 50 and b - a < 50:\n        return True\n    else:\n        return False',
      slips: [
        ['abs', ''],
        ['abs(a - b)', 'b - a'],
        ['<', '<='],
      ],
    },
    faster: {
      right: 'def speed(score):\n    return min(10, score // 5 + 3)',
      slips: [
        ['//', '/'],
        ['//', '%'],
        ['return 10', 'pass'],
      ],
    },
  },
};
