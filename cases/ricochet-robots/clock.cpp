// Linked into every program. Most seed their random numbers with time(0), and so would make one choice for a whole
// second. Here time() runs at its true speed from another start in each run, so many choices can be seen without waiting.
#include <sys/time.h>

extern "C" time_t time(time_t* result) {
    timeval now;
    gettimeofday(&now, nullptr);
    static const time_t ahead = now.tv_usec;
    if (result) *result = now.tv_sec + ahead;
    return now.tv_sec + ahead;
}
