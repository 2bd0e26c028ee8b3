/* Queues of messages between threads. */
#define _POSIX_C_SOURCE 200809L

#include <stdlib.h>
#include <time.h>

#include "fv_sweep_state.h"

double fv_sweep_clock(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

void fv_mailbox_open(fv_mailbox *box)
{
    box->first = box->last = NULL;
    pthread_mutex_init(&box->lock, NULL);
    pthread_cond_init(&box->has_mail, NULL);
}

void fv_mailbox_close(fv_mailbox *box)
{
    while (box->first) fv_message_release(fv_mailbox_take(box, 0, NULL));
    pthread_cond_destroy(&box->has_mail);
    pthread_mutex_destroy(&box->lock);
}

bool fv_mailbox_put(fv_mailbox *box, fv_message *message, int rank)
{
    fv_letter *letter = message ? malloc(sizeof *letter) : NULL;
    if (!letter) {
        fv_message_release(message);
        return false;
    }
    *letter = (fv_letter){NULL, message, rank};
    pthread_mutex_lock(&box->lock);
    *(box->first ? &box->last->next : &box->first) = letter;
    box->last = letter;
    pthread_mutex_unlock(&box->lock);
    pthread_cond_signal(&box->has_mail);
    return true;
}

fv_message *fv_mailbox_take(fv_mailbox *box, double seconds, int *rank)
{
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    long long nanoseconds = until.tv_nsec + (long long)(seconds * 1e9);
    until.tv_sec += (time_t)(nanoseconds / 1000000000);
    until.tv_nsec = (long)(nanoseconds % 1000000000);

    pthread_mutex_lock(&box->lock);
    while (!box->first && seconds > 0 && pthread_cond_timedwait(&box->has_mail, &box->lock, &until) == 0) {}
    fv_letter *letter = box->first;
    if (letter) box->first = letter->next;
    pthread_mutex_unlock(&box->lock);
    if (!letter) return NULL;
    fv_message *message = letter->message;
    if (rank) *rank = letter->rank;
    free(letter);
    return message;
}
