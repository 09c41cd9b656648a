/* Does the one thing that its first argument names. Whatever it does, it stops by itself. */
#define _GNU_SOURCE
#include <arpa/inet.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#define WHEN(name) if (!strcmp(argv[1], name))

static char block[1 << 20];
char *volatile held;

static void spin(double seconds) {
  while (clock() < seconds * CLOCKS_PER_SEC)
    for (volatile int step = 0; step < 100000; step++) {}
}

static void hold(int mebibytes) {
  while (mebibytes-- > 0) memset(held = malloc(sizeof block), 1, sizeof block);
}

static void fill(FILE *file, int mebibytes) {
  while (mebibytes-- > 0) fwrite(block, 1, sizeof block, file);
  fflush(file);
}

static void *rest(void *unused) {
  sleep(30);
  return unused;
}

static void *read_to_end(void *unused) {
  while (getchar() != EOF) {}
  return unused;
}

int main(int argc, char **argv) {
  int number = argc > 2 ? atoi(argv[2]) : 0;
  pthread_t thread;
  setvbuf(stdout, NULL, _IONBF, 0);
  alarm(60);

  WHEN("scanf") while (printf("> "), scanf("%d", &number) == 1) printf("%d\n", number * 2);
  WHEN("device") {
    FILE *in = fopen("/dev/stdin", "r"), *out = fopen("/dev/stdout", "w");
    while (fprintf(out, "> "), fflush(out), fscanf(in, "%d", &number) == 1) fprintf(out, "%d\n", number * 2);
  }
  WHEN("poll") {
    struct pollfd input = {0, POLLIN, 0};
    while (printf("> "), poll(&input, 1, -1), scanf("%d", &number) == 1) printf("%d\n", number * 2);
  }
  WHEN("slow") while (printf("> "), scanf("%d", &number) == 1) usleep(150000), printf("%d\n", number * 2);
  WHEN("thinks") getchar(), spin(0.3), printf("done\n"), read_to_end(NULL);
  WHEN("reader-thread") pthread_create(&thread, NULL, read_to_end, NULL), usleep(200000), printf("late\n"), pthread_join(thread, NULL);
  WHEN("floods-at-end") printf("> "), read_to_end(NULL), fill(stdout, 8);

  WHEN("exit") return number;
  WHEN("crash") printf("last words\n"), raise(SIGSEGV);
  WHEN("spin") printf("right\n"), signal(SIGTERM, SIG_IGN), spin(20);
  WHEN("sleep") signal(SIGTERM, SIG_IGN), sleep(30);
  WHEN("allocate") hold(number), sleep(argc > 3 ? 30 : 0);
  WHEN("flood") fill(number == 2 ? stderr : stdout, 64);
  WHEN("big-file") signal(SIGXFSZ, number ? SIG_IGN : SIG_DFL), fill(fopen("big", "w"), 64);
  WHEN("nameless-file") {
    for (int count = 0; count < 8; count++) fill(fopen("gone", "w"), 1), unlink("gone");
    sleep(30);
  }
  WHEN("many-files") for (char name[] = "a"; *name < 'q'; ++*name) fill(fopen(name, "w"), 1);
  WHEN("children") {
    while (number-- > 0 && fork() != 0) {}
    sleep(30);
  }
  WHEN("busy-children") {
    if (fork() == 0 || fork() == 0) spin(20);
    sleep(30);
  }
  WHEN("hungry-children") {
    if (fork() == 0 || fork() == 0 || fork() == 0) hold(30);
    sleep(30);
  }
  WHEN("shares-memory") {
    hold(30);
    if (fork() == 0 || fork() == 0 || fork() == 0) sleep(30);
    usleep(200000);
  }
  WHEN("threads") {
    while (number-- > 0) pthread_create(&thread, NULL, rest, NULL);
    usleep(100000);
  }
  WHEN("leaves-child") {
    int ready[2];
    if (pipe(ready) == 0 && fork() == 0) signal(SIGTERM, SIG_IGN), (void)(number && setsid()), close(ready[1]), sleep(30);
    close(ready[1]);
    if (read(ready[0], block, 1) == 0) printf("bye\n");
  }
  WHEN("litters") {
    for (int depth = 0; depth < number; depth++)
      if (mkdir("deep", 0700) || chdir("deep") || chmod("..", 0)) return 1;
  }
  WHEN("connect") {
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_port = htons(number), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    return connect(socket(AF_INET, SOCK_STREAM, 0), (struct sockaddr *)&address, sizeof address) != 0;
  }
  return 0;
}
