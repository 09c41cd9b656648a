import java.util.ArrayList;

public class RushHour {
    public enum Result { MOVED, INVALID, HIT }

    private static final int SIZE = 8;
    private final char[][] grid = new char[SIZE][];
    private int totalSteps = 0;

    public RushHour(String[] rows) {
        for (int r = 0; r < SIZE; r++) {
            grid[r] = (r == 0 || r == SIZE - 1 ? "########" : rows[r - 1]).toCharArray();
        }
    }

    public Result moveCar(int car, int step) {
        if (car < 0 || car > 9 || step == 0) return Result.INVALID;
        char symbol = (char) ('0' + car);
        ArrayList<int[]> tiles = new ArrayList<>();
        for (int r = 0; r < SIZE; r++) {
            for (int c = 0; c < SIZE; c++) {
                if (grid[r][c] == symbol) tiles.add(new int[] {r, c});
            }
        }
        if (tiles.isEmpty()) return Result.INVALID;

        int down = tiles.get(1)[0] - tiles.get(0)[0];
        int right = tiles.get(1)[1] - tiles.get(0)[1];
        int direction = step > 0 ? 1 : -1;
        int[] front = tiles.get(step > 0 ? tiles.size() - 1 : 0);
        for (int moved = 0; moved != step; moved += direction) {
            int row = front[0] + down * (moved + direction);
            int col = front[1] + right * (moved + direction);
            if (row < 0 || row >= SIZE || col < 0 || col >= SIZE || grid[row][col] != '.') return Result.HIT;
        }
        for (int[] tile : tiles) grid[tile[0]][tile[1]] = '.';
        for (int[] tile : tiles) grid[tile[0] + down * step][tile[1] + right * step] = symbol;
        totalSteps += Math.abs(step);
        return Result.MOVED;
    }

    public boolean isSolved() {
        return grid[3][7] == '0';
    }

    public int getTotalSteps() {
        return totalSteps;
    }

    public void print() {
        for (char[] row : grid) System.out.println(row);
        System.out.println("Steps: " + totalSteps);
    }
}
