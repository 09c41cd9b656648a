import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int total = 0;
        int count = 0;
        while (true) {
            System.out.print("Mark: ");
            int mark = in.nextInt();
            if (mark == -1) break;
            total += mark;
            count++;
        }
        System.out.println("Average: " + total / count);
    }
}
