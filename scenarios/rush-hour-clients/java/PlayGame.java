import java.util.Scanner;

public class PlayGame {
    static final int STEP_LIMIT = 100;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Enter initial grid: ");
        String[] rows = new String[6];
        for (int i = 0; i < rows.length; i++) rows[i] = in.next();
        RushHour puzzle = new RushHour(rows);
        puzzle.print();

        while (!puzzle.isSolved() && puzzle.getTotalSteps() < STEP_LIMIT) {
            System.out.print("Move a car: ");
            int car = in.nextInt();
            int step = in.nextInt();
            switch (puzzle.moveCar(car, step)) {
                case INVALID -> System.out.println("Invalid car or step! Try again.");
                case HIT -> System.out.println("Hit! Try again.");
                case MOVED -> puzzle.print();
            }
        }
        if (puzzle.isSolved()) {
            System.out.printf("Congrats! You finished in %d steps.%n", puzzle.getTotalSteps());
        } else {
            System.out.printf("Oops! You could not solve in %d steps.%n", STEP_LIMIT);
        }
        in.close();
    }
}
