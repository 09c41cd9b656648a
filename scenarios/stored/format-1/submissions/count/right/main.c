#include <stdio.h>
int main(void) {
  int words = 0;
  for (char word[100]; scanf("%99s", word) == 1;) words++;
  printf("Words: %d\n", words);
  return 0;
}
