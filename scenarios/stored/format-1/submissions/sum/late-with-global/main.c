#include <stdio.h>
int total;
int main(void) {
  for (int n;;) {
    printf("Number: ");
    if (scanf("%d", &n) != 1 || n == 0) goto done;
    total += n;
  }
done:
  printf("Total: %d\n", total);
  return 0;
}
