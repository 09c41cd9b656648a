#include <stdio.h>

int main(void) {
  int total = 0, count = 0, mark;
  for (;;) {
    printf("Mark: ");
    if (scanf("%d", &mark) != 1 || mark == -1) break;
    total += mark;
    count++;
  }
  if (count == 0) puts("No marks");
  else printf("Average: %d\n", total / count);
  return 0;
}
