/* Starts a program under qemu-arm, and gives it Linux's `write`. */
#include <stddef.h>

int main(void);

static long system_call(long number, long first, long second, long third)
{
    register long r0 __asm__("r0") = first, r1 __asm__("r1") = second, r2 __asm__("r2") = third;
    __asm__ volatile("push {r7}\n mov r7, %3\n svc 0\n pop {r7}" : "+r"(r0) : "r"(r1), "r"(r2), "r"(number) : "memory");
    return r0;
}

long write(int file, const void *bytes, size_t length) { return system_call(4, file, (long)bytes, (long)length); }

void _start(void) { system_call(1, main(), 0, 0); }
