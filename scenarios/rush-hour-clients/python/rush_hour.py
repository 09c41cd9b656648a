MOVED, INVALID, HIT = 0, 1, 2
SIZE = 8


class RushHour:
    def __init__(self, rows):
        self.grid = [list(row) for row in ["#" * SIZE] + rows + ["#" * SIZE]]
        self.total_steps = 0

    def move_car(self, car, step):
        symbol = str(car)
        tiles = [(r, c) for r in range(SIZE) for c in range(SIZE) if self.grid[r][c] == symbol]
        if step == 0 or not tiles:
            return INVALID
        down = tiles[1][0] - tiles[0][0]
        right = tiles[1][1] - tiles[0][1]
        direction = 1 if step > 0 else -1
        row, col = tiles[-1] if step > 0 else tiles[0]
        for _ in range(abs(step)):
            row += down * direction
            col += right * direction
            if not (0 <= row < SIZE and 0 <= col < SIZE) or self.grid[row][col] != ".":
                return HIT
        for r, c in tiles:
            self.grid[r][c] = "."
        for r, c in tiles:
            self.grid[r + down * step][c + right * step] = symbol
        self.total_steps += abs(step)
        return MOVED

    def is_solved(self):
        return self.grid[3][7] == "0"

    def show(self):
        for row in self.grid:
            print("".join(row))
        print("Steps:", self.total_steps)
