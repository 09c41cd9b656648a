import type { Examples } from '../example.ts';

export const c: Examples = {
  functions: {
    file: 'lab.c',
    flags: ['-Wall'],
    starter: `#include <string.h>

int countVowels(const char *text) {
  return -1; // Write your code here.
}
`,
    solution: `#include <string.h>

int countVowels(const char *text) {
  int count = 0;
  for (; *text; text++) {
    if (strchr("aeiouAEIOU", *text)) count++;
  }
  return count;
}
`,
    mistake: ['aeiouAEIOU', 'aeiou'],
  },
  program: {
    file: 'main.c',
    flags: ['-std=c17', '-Wall'],
    starter: `#include <stdio.h>

int main(void) {
  // Write your program here.
  return 0;
}
`,
    solution: `#include <stdio.h>

int main(void) {
  int total = 0;
  for (;;) {
    printf("Number: ");
    int number = 0;
    scanf("%d", &number);
    if (number == 0) break;
    total += number;
  }
  printf("Total: %d\\n", total);
  return 0;
}
`,
    mistake: ['== 0', '<= 0'],
  },
};

export const cpp: Examples = {
  functions: {
    file: 'lab.cpp',
    flags: ['-std=c++17', '-Wall'],
    starter: `#include <string>

int countVowels(const std::string &text) {
  return -1; // Write your code here.
}
`,
    solution: `#include <string>

int countVowels(const std::string &text) {
  const std::string vowels = "aeiouAEIOU";
  int count = 0;
  for (char letter : text) {
    if (vowels.find(letter) != std::string::npos) count++;
  }
  return count;
}
`,
    mistake: ['aeiouAEIOU', 'aeiou'],
  },
  program: {
    file: 'main.cpp',
    flags: ['-std=c++17', '-Wall'],
    starter: `#include <iostream>

int main() {
  // Write your program here.
}
`,
    solution: `#include <iostream>

int main() {
  int total = 0;
  for (;;) {
    std::cout << "Number: ";
    int number = 0;
    std::cin >> number;
    if (number == 0) break;
    total += number;
  }
  std::cout << "Total: " << total << "\\n";
}
`,
    mistake: ['== 0', '<= 0'],
  },
};
