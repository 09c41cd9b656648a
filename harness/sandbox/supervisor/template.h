/*
 * What passes between the supervisor (template.c) and a template (preload.c). The template sends its process id, and is
 * answered with one byte. From then on each `streams_message` makes it fork, and the fork sends its own id.
 */
#ifndef TEMPLATE_H
#define TEMPLATE_H
#include <sys/socket.h>

#define TEMPLATE_FD 63

static char streams_byte;
static struct iovec streams_data = {&streams_byte, 1};
static _Alignas(struct cmsghdr) char streams_control[CMSG_SPACE(3 * sizeof(int))];
static struct msghdr streams_message = {
    .msg_iov = &streams_data, .msg_iovlen = 1, .msg_control = streams_control, .msg_controllen = sizeof streams_control};

#endif
