/* Runs a compiled pattern. Choices wait on a stack on the heap, so a long subject needs no deep recursion. */
#include <stdlib.h>
#include <string.h>

#include "fv_regex.h"

const fv_char fv_regex_word_ranges[2 * FV_RE_WORD_RANGES] = {'0',  '9',  'A',  'Z',  '_',  '_',    'a',    'z',
                                                             0xc0, 0xd6, 0xd8, 0xf6, 0xf8, 0x1fff, 0x3040, 0xd7ff};

/* Runs of capitals, and how far on their small letters are. */
static const struct {
    fv_char first, last, distance;
} capitals[] = {{'A', 'Z', 32},     {0xc0, 0xd6, 32},   {0xd8, 0xde, 32},
                {0x391, 0x3a9, 32}, {0x400, 0x40f, 80}, {0x410, 0x42f, 32}};

enum { CAPITAL_RUNS = sizeof capitals / sizeof *capitals };

fv_char fv_to_lower(fv_char c)
{
    for (int k = 0; k < CAPITAL_RUNS && c >= capitals[k].first; k++)
        if (c <= capitals[k].last) return (fv_char)(c + capitals[k].distance);
    return c;
}

fv_char fv_to_upper(fv_char c)
{
    for (int k = 0; k < CAPITAL_RUNS; k++)
        if (c - capitals[k].distance >= capitals[k].first && c - capitals[k].distance <= capitals[k].last)
            return (fv_char)(c - capitals[k].distance);
    return c;
}

static bool in_ranges(const fv_char *ranges, int32_t count, fv_char c)
{
    for (int32_t k = 0; k < count; k++)
        if (c >= ranges[2 * k] && c <= ranges[2 * k + 1]) return true;
    return false;
}

/* An alternative to try, or a register's old value to put back. */
typedef struct {
    bool is_choice;
    int32_t where; /* an instruction or a register */
    ptrdiff_t position;
} undo;

typedef struct {
    const fv_regex *regex;
    const fv_char *chars;
    ptrdiff_t length;
    ptrdiff_t registers[FV_RE_MAX_REGISTERS];
    undo *stack;
    ptrdiff_t depth, capacity;
    bool failed;
} machine;

static void push(machine *m, undo entry)
{
    if (m->depth == m->capacity) {
        undo *stack = realloc(m->stack, (size_t)(2 * m->capacity + 64) * sizeof *stack);
        if (!stack) {
            m->failed = true;
            return;
        }
        m->stack = stack;
        m->capacity = 2 * m->capacity + 64;
    }
    m->stack[m->depth++] = entry;
}

static void save(machine *m, int32_t which, ptrdiff_t position)
{
    push(m, (undo){false, which, m->registers[which]});
    m->registers[which] = position;
}

/* Goes back to the latest choice above `base`, if there is one. */
static bool backtrack(machine *m, ptrdiff_t base, int32_t *next, ptrdiff_t *position)
{
    while (m->depth > base) {
        undo entry = m->stack[--m->depth];
        if (entry.is_choice) {
            *next = entry.where;
            *position = entry.position;
            return true;
        }
        m->registers[entry.where] = entry.position;
    }
    return false;
}

static void forget_choices(machine *m, ptrdiff_t base)
{
    ptrdiff_t kept = base;
    for (ptrdiff_t k = base; k < m->depth; k++)
        if (!m->stack[k].is_choice) m->stack[kept++] = m->stack[k];
    m->depth = kept;
}

static bool same_char(const fv_regex_instruction *step, fv_char a, fv_char b)
{
    return a == b || (step->flags & FV_RE_IGNORE_CASE && fv_to_lower(a) == fv_to_lower(b));
}

static bool accepts(const machine *m, const fv_regex_instruction *step, fv_char c)
{
    if (step->op == FV_RE_CHAR) return same_char(step, c, (fv_char)step->a);
    if (step->op == FV_RE_ANY) return c != '\n' || !(step->flags & FV_RE_DOT_EXCEPT_NEWLINE);
    const fv_char *ranges = m->regex->sets.chars + step->a;
    bool is_member = in_ranges(ranges, step->b, c) ||
                     (step->flags & FV_RE_IGNORE_CASE &&
                      (in_ranges(ranges, step->b, fv_to_lower(c)) || in_ranges(ranges, step->b, fv_to_upper(c))));
    return is_member != step->is_negated;
}

static bool is_word_at(const machine *m, ptrdiff_t k)
{
    return k >= 0 && k < m->length && in_ranges(fv_regex_word_ranges, FV_RE_WORD_RANGES, m->chars[k]);
}

static bool holds_at(const machine *m, const fv_regex_instruction *step, ptrdiff_t k)
{
    bool by_line = step->flags & FV_RE_LINE_ANCHORS;
    switch (step->op) {
    case FV_RE_START: return k == 0 || (by_line && m->chars[k - 1] == '\n');
    case FV_RE_END: return k == m->length || (by_line && m->chars[k] == '\n');
    case FV_RE_WORD_START: return !is_word_at(m, k - 1) && is_word_at(m, k);
    default: return is_word_at(m, k - 1) && !is_word_at(m, k);
    }
}

static bool repeats_group(const machine *m, const fv_regex_instruction *step, ptrdiff_t *position)
{
    ptrdiff_t start = m->registers[2 * step->a], end = m->registers[2 * step->a + 1];
    for (ptrdiff_t k = start; k < end; k++)
        if (*position == m->length || !same_char(step, m->chars[k], m->chars[(*position)++])) return false;
    return end >= 0;
}

static ptrdiff_t run(machine *m, int32_t next, ptrdiff_t position, ptrdiff_t first_end, ptrdiff_t last_end);

static bool passes_body(machine *m, int32_t at, ptrdiff_t *position)
{
    const fv_regex_instruction *step = &m->regex->code[at];
    ptrdiff_t end = -1;
    if (step->op != FV_RE_BEHIND) end = run(m, at + 1, *position, 0, m->length);
    for (ptrdiff_t back = 0; step->op == FV_RE_BEHIND && end < 0 && back <= *position && back <= step->b; back++)
        end = run(m, at + 1, *position - back, *position, *position);
    if (step->op == FV_RE_ATOMIC) *position = end;
    return (end >= 0) != step->is_negated;
}

/* Carries out one instruction other than FV_RE_ACCEPT, and says whether matching may go on. */
static bool execute(machine *m, int32_t *next, ptrdiff_t *position)
{
    int32_t at = (*next)++;
    const fv_regex_instruction *step = &m->regex->code[at];
    switch (step->op) {
    case FV_RE_CHAR:
    case FV_RE_ANY:
    case FV_RE_SET: return *position < m->length && accepts(m, step, m->chars[(*position)++]);
    case FV_RE_SAME_AS: return repeats_group(m, step, position);
    case FV_RE_FORK:
        push(m, (undo){true, at + step->b, *position});
        *next = at + step->a;
        return true;
    case FV_RE_JUMP: *next = at + step->a; return true;
    case FV_RE_SAVE: save(m, step->a, *position); return true;
    case FV_RE_OPTIONAL:
        if (m->registers[2 * step->a + 1] < 0) save(m, 2 * step->a, *position), save(m, 2 * step->a + 1, *position);
        return true;
    case FV_RE_IF_MOVED:
        if (m->registers[step->a] == *position) *next = at + step->b;
        return true;
    case FV_RE_IF_GROUP:
        if (m->registers[2 * step->a + 1] <= m->registers[2 * step->a]) *next = at + step->b;
        return true;
    case FV_RE_AHEAD:
    case FV_RE_BEHIND:
    case FV_RE_ATOMIC: *next = at + step->a; return passes_body(m, at, position);
    default: return holds_at(m, step, *position);
    }
}

/* Where the preferred match that ends within the given limits ends, or -1. */
static ptrdiff_t run(machine *m, int32_t next, ptrdiff_t position, ptrdiff_t first_end, ptrdiff_t last_end)
{
    ptrdiff_t base = m->depth;
    while (!m->failed) {
        bool is_end = m->regex->code[next].op == FV_RE_ACCEPT;
        if (is_end && position >= first_end && position <= last_end) {
            forget_choices(m, base);
            return position;
        }
        if ((is_end || !execute(m, &next, &position)) && !backtrack(m, base, &next, &position)) break;
    }
    return -1;
}

static void record(machine *m, fv_regex_matches *matches)
{
    size_t width = 2 * (size_t)m->regex->group_count, count = (size_t)matches->count;
    if ((count & (count - 1)) == 0) {
        ptrdiff_t *registers = realloc(matches->registers, (2 * count + 1) * width * sizeof *registers);
        m->failed = !registers;
        if (m->failed) return;
        matches->registers = registers;
    }
    memcpy(matches->registers + count * width, m->registers, width * sizeof *m->registers);
    matches->count++;
}

int fv_regex_search(fv_context *ctx, const fv_regex *regex, const fv_text *subject, fv_regex_matches *matches)
{
    *matches = (fv_regex_matches){0};
    machine m = {.regex = regex, .chars = subject->chars, .length = subject->length, .failed = subject->failed};
    for (ptrdiff_t start = 0; start <= m.length && !m.failed;) {
        for (int k = 0; k < 2 * regex->group_count; k++) m.registers[k] = -1;
        m.depth = 0;
        ptrdiff_t end = run(&m, 0, start, start + !(regex->flags & FV_RE_EMPTY_MATCH), m.length);
        if (end >= 0) {
            m.registers[0] = start;
            m.registers[1] = end;
            record(&m, matches);
            if (regex->flags & FV_RE_ONCE) break;
        }
        start = fv_max_index(end, start + 1);
    }
    free(m.stack);
    return m.failed ? fv_out_of_memory(ctx) : FV_OK;
}
