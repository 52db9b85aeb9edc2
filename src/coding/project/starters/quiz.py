import time

# Each question has its answer. Add your own!
questions = [
    ("How many legs has a spider?", "8"),
    ("Which planet do we live on?", "earth"),
    ("What colour do blue and yellow make?", "green"),
]

name = input("What is your name? ")
print("Hello,", name + "! Here comes the quiz.")
score = 0

for question, right in questions:
    time.sleep(0.5)
    answer = input(question + " ")
    if answer.strip().lower() == right:
        print("Yes!")
        score = score + 1
    else:
        print("No, it is", right + ".")

print("You got", score, "out of", len(questions))
