/* A number is eight bytes, the lowest first. A field is its length, then its bytes. A message, either way, is one field. */
#include "supervisor.h"
#include <endian.h>
#include <sys/mman.h>

#define LEAST_ROOM 0x20000

/* Mapping and unmapping would be a good part of what a short run costs. */
static char *spares[8];
static size_t spare_count;

/* Buffers are kept from children, in whose peak memory they would otherwise count. */
char *reserve(Buffer *buffer, size_t more) {
  if (!buffer->bytes && spare_count) *buffer = (Buffer){spares[--spare_count], 0, LEAST_ROOM};
  if (!buffer->bytes || buffer->length + more > buffer->room) {
    size_t room = (((buffer->length + more) * 2 - !!more) | (LEAST_ROOM - 1)) + 1;
    char *bytes = buffer->bytes ? mremap(buffer->bytes, buffer->room, room, MREMAP_MAYMOVE)
                                : mmap(NULL, room, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (bytes == MAP_FAILED) fail("get memory");
    madvise(bytes, room, MADV_DONTFORK);
    buffer->bytes = bytes;
    buffer->room = room;
  }
  return buffer->bytes + buffer->length;
}

void append(Buffer *buffer, const void *bytes, size_t length) {
  if (length) memcpy(reserve(buffer, length), bytes, length);
  buffer->length += length;
}

void append_number(Buffer *buffer, int64_t number) {
  uint64_t bytes = htole64(number);
  append(buffer, &bytes, sizeof bytes);
}

void append_field(Buffer *buffer, const void *bytes, size_t length) {
  append_number(buffer, length);
  append(buffer, bytes, length);
}

void release(Buffer *buffer) {
  if (buffer->room == LEAST_ROOM && spare_count < sizeof spares / sizeof *spares) spares[spare_count++] = buffer->bytes;
  else if (buffer->bytes) munmap(buffer->bytes, buffer->room);
  *buffer = (Buffer){0};
}

/* Gives what `end_field` needs, once the bytes have been appended. */
size_t begin_field(Buffer *buffer) {
  append_number(buffer, 0);
  return buffer->length;
}

void end_field(Buffer *buffer, size_t start) {
  uint64_t length = htole64(buffer->length - start);
  memcpy(buffer->bytes + start - sizeof length, &length, sizeof length);
}

bool read_all(int fd, void *bytes, size_t length) {
  for (size_t done = 0; done < length;) {
    ssize_t count = read(fd, (char *)bytes + done, length - done);
    if (count > 0) done += count;
    else if (count == 0 || errno != EINTR) return false;
  }
  return true;
}

/* From stdin itself, and not from the message. */
int64_t read_number(void) {
  uint64_t bytes;
  if (!read_all(STDIN_FILENO, &bytes, sizeof bytes)) shut_down(0);
  return le64toh(bytes);
}

static Buffer message;
static size_t received;

/* Nothing is sent ahead of a reply, so stdin is then empty while programs run. */
void read_message(void) {
  size_t length = read_number();
  release(&message);
  if (!read_all(STDIN_FILENO, reserve(&message, length), length)) shut_down(0);
  message.length = length;
  received = 0;
}

bool has_more_to_receive(void) { return received < message.length; }

/* Valid until the next message. */
const char *receive(size_t length) {
  received += length;
  return message.bytes + received - length;
}

int64_t receive_number(void) {
  uint64_t bytes;
  memcpy(&bytes, receive(sizeof bytes), sizeof bytes);
  return le64toh(bytes);
}

char *receive_string(void) {
  size_t length = receive_number();
  char *string = calloc(length + 1, 1);
  if (!string) fail("get memory");
  return memcpy(string, receive(length), length);
}

/* The list ends in NULL. */
char **receive_strings(void) {
  size_t count = receive_number();
  char **strings = calloc(count + 1, sizeof *strings);
  if (!strings) fail("get memory");
  for (size_t index = 0; index < count; index++) strings[index] = receive_string();
  return strings;
}

void free_strings(char **strings) {
  for (char **string = strings; *string; string++) free(*string);
  free(strings);
}

bool write_all(int fd, const void *bytes, size_t length) {
  for (size_t done = 0; done < length;) {
    ssize_t count = write(fd, (const char *)bytes + done, length - done);
    if (count >= 0) done += count;
    else if (errno != EINTR) return false;
  }
  return true;
}

void send_reply(Buffer *reply) {
  uint64_t length = htole64(reply->length);
  /* In one piece, so that gradecase is woken once. */
  reserve(reply, sizeof length);
  memmove(reply->bytes + sizeof length, reply->bytes, reply->length);
  memcpy(reply->bytes, &length, sizeof length);
  if (!write_all(STDOUT_FILENO, reply->bytes, sizeof length + reply->length)) shut_down(0);
  release(reply);
}
