#include <stdio.h>
int main(void) {
  int total = 0;
  for (int n;;) {
    printf("Number: ");
    if (scanf("%d", &n) != 1 || n == 0) break;
    total += n;
  }
  printf("Total: %d\n", total);
  return 0;
}
