import type { Examples } from '../example.ts';

export const java: Examples = {
  functions: {
    file: 'Lab.java',
    starter: `public class Lab {
  static int countVowels(String text) {
    return -1; // Write your code here.
  }
}
`,
    solution: `public class Lab {
  static int countVowels(String text) {
    int count = 0;
    for (char letter : text.toCharArray()) {
      if ("aeiouAEIOU".indexOf(letter) >= 0) count++;
    }
    return count;
  }
}
`,
    mistake: ['aeiouAEIOU', 'aeiou'],
  },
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
