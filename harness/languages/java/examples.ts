import type { Examples } from '../example.ts';

export const java: Examples = {
  program: {
    file: 'Main.java',
    sources: '"*.java"',
    starter: `import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        // Write your program here.
    }
}
`,
    solution: `import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int total = 0;
        while (true) {
            System.out.print("Number: ");
            int number = in.nextInt();
            if (number == 0) break;
            total += number;
        }
        System.out.println("Total: " + total);
    }
}
`,
    mistake: ['== 0', '<= 0'],
  },
};
