name = input("What is your name? ")
print("Hello,", name + "! Here comes the quiz.")


def ask(question, right):
    answer = input(question + " ")
    # "The Earth!" is as good as "earth".
    words = answer.lower().strip(" .!").split()
    if right.lower() in words:
        print("Yes!")
        return 1
    print("I was looking for", right + ".")
    return 0


# Each question has an answer of one word. Add your own!
score = 0
score += ask("How many legs has a spider? Type a number.", "8")
score += ask("Which planet do we live on?", "Earth")
score += ask("Mix blue and yellow paint. What do you get?", "green")

print("Your score is", score)
