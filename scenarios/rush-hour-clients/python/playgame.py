from rush_hour import HIT, INVALID, RushHour

STEP_LIMIT = 100


def main():
    puzzle = RushHour(input("Enter initial grid: ").split())
    puzzle.show()
    while not puzzle.is_solved() and puzzle.total_steps < STEP_LIMIT:
        car, step = map(int, input("Move a car: ").split())
        result = puzzle.move_car(car, step)
        if result == INVALID:
            print("Invalid car or step! Try again.")
        elif result == HIT:
            print("Hit! Try again.")
        else:
            puzzle.show()
    if puzzle.is_solved():
        print(f"Congrats! You finished in {puzzle.total_steps} steps.")
    else:
        print(f"Oops! You could not solve in {STEP_LIMIT} steps.")


if __name__ == "__main__":
    main()
