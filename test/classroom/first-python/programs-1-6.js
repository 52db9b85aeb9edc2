/** For each exercise: a right program unlike its solution, and likely slips as changes to that solution. */
export default {
  'python-1': {
    more: {
      right: "print('hello!\\ngoodbye!')",
      slips: [
        ['"Goodbye"', 'Goodbye'],
        [')\nprint(', ', '],
      ],
    },
    race: {
      right: "print('Ready...')\nprint('Steady...')\nprint('Go!')",
      slips: [
        ['print("Steady', 'Print("Steady'],
        ['"Go"', '"Go'],
        ['print("Steady")\n', ''],
      ],
    },
    hours: {
      right: 'print("A year has", 24*365, "hours")',
      slips: [
        ['365 * 24', '7 * 24)\nprint(8760'],
        ['365 * 24', '"365 * 24"'],
        ['* 24', '* 7'],
        ['*', 'x'],
      ],
    },
    legs: {
      right: 'print("Legs: " + str(8 * 12))',
      slips: [
        ['12 * 8', '"12 * 8"'],
        [', 12', ' 12'],
        ['*', '+'],
      ],
    },
    sign: {
      right: 'line = 20 * "="\nprint(line)\nprint("KEEP OUT!")\nprint(line)',
      slips: [
        ['"=" * 20', '"= * 20"'],
        ['* 20', ', 20'],
        ['20', '19'],
      ],
    },
    pyramid: {
      right: 'for n in [6, 4, 2, 0]:\n    print(n * "-" + (13 - 2 * n) * "o" + n * "-")',
      slips: [
        ['"o" * 5', '"o" * 3'],
        [' + "-" * 6)', ')'],
      ],
    },
  },
  'python-2': {
    rename: {
      right: 'name = \'sam\'\nprint("Hello " + name)\nprint("Goodbye " + name)',
      slips: [
        [/.+/s, 'name = "Mia"\nprint("Hello", "Sam")\nprint("Goodbye", "Sam")'],
        ['"Sam"', 'Sam'],
        ['name = ', 'Sam = '],
      ],
    },
    anyone: {
      right: 'print("Who are you?")\nwho = input()\nprint("Hello", who)\nprint("Goodbye", who)',
      slips: [
        ['name = input', 'input'],
        ['input("Your name? ")', '"input"'],
      ],
    },
    muddle: {
      right: 'print("Hello", input("Name: "))',
      slips: [
        [', name)', ', "name")'],
        ['name = input', 'print("Hello", name)\nname = input'],
      ],
    },
    echo: {
      right: 'shout = input()\nprint((shout + " ") * 3)',
      slips: [
        ['word, word, word', '"word" * 3'],
        ['word, word, word', 'word, input(), input()'],
        ['word, word, word', 'word, 3'],
      ],
    },
    story: {
      right: 'a = input("Who? ")\nb = input("What? ")\nprint(a + " loves " + b + "!")',
      slips: [
        [/food(?= =|\))/g, 'name'],
        ['"loves"', 'loves'],
        ['food)', '"food")'],
      ],
    },
    swap: {
      right: 'a = input()\nb = input()\nprint(a, b)\na, b = b, a\nprint(a, b)',
      slips: [
        [/.+/s, 'b = input()\na = input()\nprint(a, b)\nprint(a, b)'],
        ['b = c', 'b = a'],
        ['c = a\na = b\nb = c\nprint(a, b)', 'print(b, a)'],
      ],
    },
  },
  'python-3': {
    birthday: {
      right: 'age = input("Age? ")\nprint("Next year you are", int(age) + 1)',
      slips: [
        ['age + 1', 'str(age) + "1"'],
        ['int(input("Your age? "))', 'input("Your age? ")\nint(age)'],
      ],
    },
    wall: {
      right: 'w = float(input())\nh = float(input())\nprint("Blocks:", h * w)',
      slips: [
        ['int(input("Height? "))', 'input("Height? ")'],
        ['* height', '* 3'],
        ['*', '+'],
      ],
    },
    pirates: {
      right:
        'c = int(input())\np = int(input())\neach = c // p\nprint(each, "each, and", c - each * p, "for the parrot")',
      slips: [
        ['//', '/'],
        ['coins % pirates', 'pirates % coins'],
        ['coins % pirates', 'coins - pirates'],
      ],
    },
    middle: {
      right:
        'low = int(input())\nhigh = int(input())\nprint("The middle is", low + (high - low) / 2)',
      slips: [
        ['(a + b)', 'a + b'],
        ['/', '//'],
        ['a + b', 'b - a'],
      ],
    },
    clock: {
      right: 's = int(input())\nm = s // 60\nprint(m // 60, "h", m % 60, "min", s % 60, "s")',
      slips: [
        ['% 3600 // 60', '// 60'],
        ['number % 60', 'number % 3600'],
      ],
    },
  },
  'python-4': {
    door: {
      right:
        'w = input()\nif w != "banana":\n    print("Keep out!")\nif w == "banana":\n    print("Come in!")',
      slips: [
        ['else:\n    ', ''],
        ['else:', 'else'],
        ['else:', '    else:'],
      ],
    },
    ride: {
      right: 'h = int(input())\nif h < 120:\n    print("No")\nelse:\n    print("Yes")',
      slips: [
        ['>=', '>'],
        ['>=', '=='],
        ['120:', '120'],
      ],
    },
    even: {
      right:
        'n = int(input())\nif n // 2 * 2 != n:\n    print("odd")\nelse:\n    print(n, "is even")',
      slips: [
        ['else:\n    ', ''],
        ['%', '/'],
        ['== 0', '== 1'],
        ['==', '='],
      ],
    },
    water: {
      right:
        't = int(input())\nif t >= 100:\n    print("steam")\nif 0 <= t < 100:\n    print("water")\nif t < 0:\n    print("It is ice")',
      slips: [
        ['< 0', '<= 0'],
        ['< 100', '<= 100'],
        ['elif', 'if'],
      ],
    },
    club: {
      right:
        'age = int(input())\nif age < 10 or age > 14:\n    print("Keep out")\nelse:\n    print("Come in")',
      slips: [
        [' and ', ' or '],
        ['>=', '>'],
        ['<=', '<'],
        ['and age', 'and'],
      ],
    },
    fizz: {
      right: 'n = int(input())\nprint("Fizz" * (n % 3 == 0) + "Buzz" * (n % 5 == 0) or n)',
      slips: [
        [' and ', ' or '],
        [/elif/g, 'if'],
        ['print(number)', 'print("number")'],
      ],
    },
  },
  'python-5': {
    square: {
      right:
        'import turtle\nt = turtle.Turtle()\nfor side in range(4):\n    t.fd(100)\n    t.lt(90)',
      slips: [
        [/right\(90\)\nforward\(100\)\n$/g, ''],
        [/right(?=\(90\)\nforward\(100\)\n$)/g, 'left'],
      ],
    },
    triangle: {
      right: 'from turtle import *\nfor i in range(3):\n    forward(100)\n    left(360 / 3)',
      slips: [
        ['120', '60'],
        ['120', '90'],
        ['range(3)', 'range(2)'],
      ],
    },
    stairs: {
      right:
        'from turtle import *\nfor i in range(4):\n    setheading(0)\n    forward(30)\n    setheading(90)\n    forward(30)',
      slips: [
        ['    right(90)\n', ''],
        ['    right(90)', '  right(90)'],
        ['range(4)', 'range(3)'],
      ],
    },
    star: {
      right:
        'from turtle import *\ncolor("orange")\npensize(5)\nfor point in range(5):\n    forward(150)\n    left(144)',
      slips: [
        ['    right', 'right'],
        ['144', '72'],
        ['150', '100'],
      ],
    },
    shapes: {
      right:
        'from turtle import *\nn = int(input())\nturn = 360 / n\nwhile n:\n    forward(50)\n    left(turn)\n    n -= 1',
      slips: [
        ['360 / sides', '360 // sides'],
        ['360 / sides', '60'],
        ['range(sides)', 'range(4)'],
        ['360 / sides', '180 / sides'],
      ],
    },
    spiral: {
      right:
        'from turtle import *\nlength = 10\nfor i in range(int(input())):\n    forward(length)\n    right(90)\n    length = length + 10',
      slips: [
        ['(i + 1)', 'i'],
        ['(i + 1)', 'i + 1'],
      ],
    },
  },
  'python-6': {
    launch: {
      right: 'for n in range(int(input("From? ")), 0, -1):\n    print(n)\nprint("Go!")',
      slips: [
        ['int(input("A number? "))', 'input("A number? ")'],
        ['number = int', 'number = 3\nint'],
      ],
    },
    forever: {
      right: 'last = int(input())\nn = 0\nwhile n < last:\n    n += 1\n    print(n)',
      slips: [
        ['<=', '<'],
        ['    count = count', 'count = count'],
      ],
    },
    guard: {
      right: 'while input("Password? ") != "banana":\n    print("Keep out")\nprint("Come in")',
      slips: [
        ['while', 'if'],
        ['    word = input', '    input'],
        ['print("Come', '    print("Come'],
      ],
    },
    till: {
      right:
        'total = 0\nprice = 1\nwhile price != 0:\n    price = int(input())\n    total += price\nprint(total)',
      slips: [
        ['total + number', 'number'],
        ['total + number', 'total + 1'],
        ['print(', '    print('],
      ],
    },
    slime: {
      right:
        'goal = int(input())\nnights = 0\nwhile 2 ** nights < goal:\n    nights += 1\nprint(nights)',
      slips: [
        ['<', '<='],
        ['* 2', '+ 2'],
        ['count = 0', 'count = 1'],
      ],
    },
    hail: {
      right:
        'n = int(input())\nprint(n)\nwhile n > 1:\n    n = 3 * n + 1 if n % 2 else n / 2\n    print(n)',
      slips: [
        ['    print', 'print'],
        ['while', 'if'],
        ['!= 1', '== 1'],
      ],
    },
  },
};
