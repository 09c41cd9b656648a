/* Refuses the system calls that reach the network, outlive a run, or hold memory that is not counted. */
#include "supervisor.h"
#include <sched.h>
#include <sys/socket.h>

/* Spelt out because the kernel's headers are not installed everywhere that a C compiler is. */
typedef struct { uint16_t code; uint8_t if_true, if_false; uint32_t value; } Instruction;
#define LOAD(offset) {0x20, 0, 0, offset}
#define LOAD_CALL LOAD(0)
#define LOAD_ARCHITECTURE LOAD(4)
#define LOAD_ARGUMENT(index) LOAD(16 + 8 * (index))
#define IF_EQUAL(value, yes, no) {0x15, yes, no, value}
#define IF_ANY_BIT(bits, yes, no) {0x45, yes, no, bits}
#define KEEP_BITS(bits) {0x54, 0, 0, bits}
#define ALLOW {0x06, 0, 0, 0x7fff0000}
#define FAIL_WITH(error) {0x06, 0, 0, 0x00050000 | (error)}
#define REFUSE(call, error) IF_EQUAL(call, 0, 1), FAIL_WITH(error)
#define REFUSE_BITS(call, index, bits, error) \
  IF_EQUAL(call, 0, 4), LOAD_ARGUMENT(index), IF_ANY_BIT(bits, 0, 1), FAIL_WITH(error), ALLOW

enum { IO_URING_SETUP = 425, CLONE3 = 435, MEMFD_SECRET = 447, SETXATTRAT = 463, X32_CALL = 0x40000000 };

#if defined(__x86_64__)
#define ARCHITECTURE 0xc000003e
#elif defined(__aarch64__)
#define ARCHITECTURE 0xc00000b7
#elif defined(__riscv) && __riscv_xlen == 64
#define ARCHITECTURE 0xc00000f3
#elif defined(__powerpc64__) && defined(__LITTLE_ENDIAN__)
#define ARCHITECTURE 0xc0000015
#endif

/* Set once on the supervisor, from which every program inherits it. */
void filter_system_calls(void) {
#ifdef ARCHITECTURE
  static const Instruction filter[] = {
      LOAD_ARCHITECTURE, IF_EQUAL(ARCHITECTURE, 1, 0), FAIL_WITH(ENOSYS),
      LOAD_CALL, IF_ANY_BIT(X32_CALL, 0, 1), FAIL_WITH(ENOSYS),

      REFUSE(SYS_socket, EACCES), REFUSE(IO_URING_SETUP, ENOSYS),
      /* Runtimes talk to their children over connected pairs. A datagram pair could be aimed elsewhere. */
      IF_EQUAL(SYS_socketpair, 0, 6), LOAD_ARGUMENT(1), KEEP_BITS(0xf),
      IF_EQUAL(SOCK_STREAM, 2, 0), IF_EQUAL(SOCK_SEQPACKET, 1, 0), FAIL_WITH(EACCES), ALLOW,

      REFUSE(SYS_memfd_create, ENOSYS), REFUSE(MEMFD_SECRET, ENOSYS),
      REFUSE(SYS_shmget, ENOSYS), REFUSE(SYS_msgget, ENOSYS), REFUSE(SYS_semget, ENOSYS), REFUSE(SYS_mq_open, ENOSYS),
      REFUSE(SYS_add_key, ENOSYS), REFUSE(SYS_request_key, ENOSYS), REFUSE(SYS_keyctl, ENOSYS),
      REFUSE(SYS_setxattr, ENOTSUP), REFUSE(SYS_lsetxattr, ENOTSUP), REFUSE(SYS_fsetxattr, ENOTSUP),
      REFUSE(SETXATTRAT, ENOTSUP),
      /* Reserving space without changing a file's size passes under RLIMIT_FSIZE. */
      REFUSE_BITS(SYS_fallocate, 1, ~0u, ENOTSUP),

      /* In a namespace of its own a program could mount things. C libraries fall back from clone3 to clone. */
      REFUSE(SYS_unshare, EPERM), REFUSE(CLONE3, ENOSYS), REFUSE_BITS(SYS_clone, 0, CLONE_NEWUSER, EPERM),
      /* The same user may lower another process's limits, the supervisor's too. */
      REFUSE_BITS(SYS_prlimit64, 0, ~0u, EPERM),
      ALLOW,
  };
  struct { unsigned short length; const Instruction *filter; } program = {sizeof filter / sizeof *filter, filter};
  if (!prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) && !prctl(PR_SET_SECCOMP, 2, &program, 0, 0)) return;
#else
  errno = ENOSYS;
#endif
  fail("filter system calls");
}
