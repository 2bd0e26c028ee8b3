/* From a pattern to a program, by recursive descent. Distances are relative, so finished code can be moved and copied.
 */
#include <stdlib.h>
#include <string.h>

#include "fv_regex.h"

enum { END = -1, UNBOUNDED = INT32_MAX, MAX_INSTRUCTIONS = 1 << 20, MAX_NESTING = 200 };

typedef struct {
    fv_regex *regex;
    ptrdiff_t position;
    int flags, nesting, open_groups;
    /* The first problem. Parsing then runs out, as if at the end of the pattern. */
    const char *problem;
} parser;

static void refuse(parser *p, const char *problem)
{
    if (!p->problem) p->problem = problem;
}

static int look(const parser *p, ptrdiff_t ahead)
{
    return !p->problem && p->position + ahead < p->regex->pattern.length ? p->regex->pattern.chars[p->position + ahead]
                                                                         : END;
}

static bool take(parser *p, const char *word)
{
    ptrdiff_t length = 0;
    for (; word[length]; length++)
        if (look(p, length) != word[length]) return false;
    p->position += length;
    return true;
}

/* -1 if there are no digits. */
static int32_t read_number(parser *p, int base, int most_digits)
{
    int32_t number = -1;
    for (; most_digits > 0 && fv_digit_value(look(p, 0)) < base; most_digits--, p->position++)
        number = (number < 0 ? 0 : number) * base + fv_digit_value(look(p, 0));
    return number;
}

static bool reserve(parser *p, int32_t extra)
{
    fv_regex *r = p->regex;
    if (p->problem || r->length + extra <= r->capacity) return !p->problem;
    int32_t capacity = 2 * r->length + extra + 32;
    fv_regex_instruction *code =
        r->length + extra <= MAX_INSTRUCTIONS ? realloc(r->code, (size_t)capacity * sizeof *code) : NULL;
    if (code) r->code = code, r->capacity = capacity;
    else refuse(p, "it is too large");
    return code != NULL;
}

static void insert(parser *p, int32_t at, fv_regex_op op, bool is_negated, int32_t a, int32_t b)
{
    fv_regex *r = p->regex;
    if (!reserve(p, 1)) return;
    memmove(r->code + at + 1, r->code + at, (size_t)(r->length++ - at) * sizeof *r->code);
    r->code[at] = (fv_regex_instruction){(uint8_t)op, (uint8_t)p->flags, is_negated, a, b};
}

static int32_t here(const parser *p) { return p->regex->length; }
static void emit(parser *p, fv_regex_op op, int32_t a, int32_t b) { insert(p, here(p), op, false, a, b); }

static void add_range(parser *p, int first, int last)
{
    fv_text_add(&p->regex->sets, (fv_char)first);
    fv_text_add(&p->regex->sets, (fv_char)last);
}

/* After a backslash: adds the ranges of \d, \s, \w or their opposites, if it is one of those. */
static bool read_class(parser *p)
{
    static const fv_char digits[] = {'0', '9'}, spaces[] = {'\t', '\r', ' ', ' '};
    int letter = fv_ascii_lower(look(p, 0)), count = letter == 'd'   ? 1
                                                     : letter == 's' ? 2
                                                     : letter == 'w' ? FV_RE_WORD_RANGES
                                                                     : 0;
    const fv_char *ranges = letter == 'd' ? digits : letter == 's' ? spaces : fv_regex_word_ranges;
    if (count == 0) return false;
    if (look(p, 0) == letter) fv_text_add_chars(&p->regex->sets, ranges, 2 * count);
    else
        for (int k = 0; k <= count; k++)
            add_range(p, k == 0 ? 0 : ranges[2 * k - 1] + 1, k == count ? 0xffff : ranges[2 * k] - 1);
    p->position++;
    return true;
}

/* After a backslash: the character that the escape stands for. */
static int read_escaped_char(parser *p)
{
    static const char letters[] = "0abfnrtv", meanings[] = "\0\a\b\f\n\r\t\v";
    int c = look(p, 0);
    if (c == END) return '\\';
    p->position++;
    for (int k = 0; letters[k]; k++)
        if (c == letters[k]) return meanings[k];
    if (c != 'x' && c != 'o') return c;
    bool has_braces = take(p, "{");
    int32_t code = read_number(p, c == 'x' ? 16 : 8, (c == 'x' ? 2 : 3) * (has_braces ? 2 : 1));
    if (code < 0 || (has_braces && !take(p, "}"))) refuse(p, "a character code is malformed");
    return code;
}

static int read_char(parser *p)
{
    if (take(p, "\\")) return read_escaped_char(p);
    int c = look(p, 0);
    p->position++;
    return c;
}

static bool take_class(parser *p)
{
    if (!take(p, "\\")) return false;
    if (read_class(p)) return true;
    p->position--;
    return false;
}

static void emit_set(parser *p, ptrdiff_t first, bool is_negated)
{
    insert(p, here(p), FV_RE_SET, is_negated, (int32_t)first, (int32_t)(p->regex->sets.length - first) / 2);
}

static void read_set(parser *p)
{
    ptrdiff_t first = p->regex->sets.length;
    bool is_negated = take(p, "^");
    do {
        if (take_class(p)) continue;
        int low = read_char(p);
        add_range(p, low, look(p, 0) == '-' && look(p, 1) != ']' && take(p, "-") ? read_char(p) : low);
    } while (look(p, 0) != ']' && look(p, 0) != END);
    if (!take(p, "]")) refuse(p, "a [ is not closed");
    emit_set(p, first, is_negated);
}

static ptrdiff_t name_length(const parser *p)
{
    ptrdiff_t length = 0;
    while (fv_is_letter(look(p, length)) || (length > 0 && (fv_is_digit(look(p, length)) || look(p, length) == '_')))
        length++;
    return length;
}

/* The group that a name or a token's number refers to. */
static int read_reference(parser *p)
{
    const fv_regex *r = p->regex;
    ptrdiff_t start = p->position, length = name_length(p);
    p->position += length;
    int32_t number = length == 0 ? read_number(p, 10, 1) : -1, tokens = 0;
    for (int g = 1; g < r->group_count; g++) {
        const fv_regex_group *group = &r->groups[g];
        if (group->is_token && ++tokens == number) return g;
        if (length > 0 && group->name_length == length &&
            memcmp(r->pattern.chars + start, r->pattern.chars + group->name_start, (size_t)length * sizeof(fv_char)) ==
                0)
            return g;
    }
    if (number <= 0 || number >= r->group_count) refuse(p, "it refers to a token that does not exist");
    return number;
}

static void read_alternatives(parser *p);
static void read_sequence(parser *p);

static void read_capture(parser *p, ptrdiff_t name)
{
    fv_regex *r = p->regex;
    if (r->group_count == FV_RE_MAX_GROUPS) refuse(p, "it has too many groups");
    if (p->problem) return;
    int group = r->group_count++;
    r->groups[group] = (fv_regex_group){p->open_groups == 0, p->position, name};
    p->position += name;
    if (name > 0 && !take(p, ">")) refuse(p, "a token's name is malformed");
    emit(p, FV_RE_SAVE, 2 * group, 0);
    p->open_groups++;
    read_alternatives(p);
    p->open_groups--;
    emit(p, FV_RE_SAVE, 2 * group + 1, 0);
}

/* Makes the code from `start` on into the body of a look-around or an atomic group. */
static void enclose(parser *p, int32_t start, fv_regex_op op, bool is_negated)
{
    int32_t longest = here(p) - start;
    for (int32_t k = start; k < here(p); k++)
        if (p->regex->code[k].a < 0 || p->regex->code[k].op == FV_RE_SAME_AS) longest = UNBOUNDED;
    emit(p, FV_RE_ACCEPT, 0, 0);
    insert(p, start, op, is_negated, here(p) - start + 1, longest);
}

static void read_enclosed(parser *p, fv_regex_op op, bool is_negated)
{
    int32_t start = here(p);
    read_alternatives(p);
    enclose(p, start, op, is_negated);
}

/* (?(token)yes|no) */
static void read_conditional(parser *p)
{
    int32_t group = read_reference(p), yes = here(p);
    if (!take(p, ")")) refuse(p, "a condition must be a token's name or number");
    read_sequence(p);
    int32_t no = here(p);
    if (take(p, "|")) read_sequence(p);
    insert(p, no, FV_RE_JUMP, false, here(p) - no + 1, 0);
    insert(p, yes, FV_RE_IF_GROUP, false, group, no - yes + 2);
}

static void read_flags(parser *p)
{
    for (bool on = true;;) {
        if (take(p, "-")) on = false;
        int flag = take(p, "i")   ? FV_RE_IGNORE_CASE
                   : take(p, "m") ? FV_RE_LINE_ANCHORS
                   : take(p, "x") ? FV_RE_FREE_SPACING
                   : take(p, "s") ? FV_RE_DOT_EXCEPT_NEWLINE
                                  : 0;
        if (flag == 0) return;
        p->flags = on == (flag != FV_RE_DOT_EXCEPT_NEWLINE) ? p->flags | flag : p->flags & ~flag;
    }
}

/* After an opening parenthesis. */
static void read_group(parser *p)
{
    int outer_flags = p->flags;
    if (++p->nesting > MAX_NESTING) refuse(p, "it is nested too deeply");
    if (!take(p, "?")) read_capture(p, 0);
    else if (take(p, "=")) read_enclosed(p, FV_RE_AHEAD, false);
    else if (take(p, "!")) read_enclosed(p, FV_RE_AHEAD, true);
    else if (take(p, "<=")) read_enclosed(p, FV_RE_BEHIND, false);
    else if (take(p, "<!")) read_enclosed(p, FV_RE_BEHIND, true);
    else if (take(p, ">")) read_enclosed(p, FV_RE_ATOMIC, false);
    else if (take(p, "<")) read_capture(p, name_length(p));
    else if (take(p, "(")) read_conditional(p);
    else if (take(p, "?") || take(p, "@")) refuse(p, "dynamic expressions are not supported");
    else if (take(p, "#"))
        while (look(p, 0) != ')' && look(p, 0) != END) p->position++;
    else {
        read_flags(p);
        if (take(p, ":")) read_alternatives(p);
        else outer_flags = p->flags;
    }
    if (!take(p, ")")) refuse(p, "a ( is not closed");
    p->nesting--;
    p->flags = outer_flags;
}

static void read_atom(parser *p)
{
    ptrdiff_t first_range = p->regex->sets.length;
    if (take(p, "(")) read_group(p);
    else if (take(p, "[")) read_set(p);
    else if (take(p, ".")) emit(p, FV_RE_ANY, 0, 0);
    else if (take(p, "^")) emit(p, FV_RE_START, 0, 0);
    else if (take(p, "$")) emit(p, FV_RE_END, 0, 0);
    else if (take(p, "\\<")) emit(p, FV_RE_WORD_START, 0, 0);
    else if (take(p, "\\>")) emit(p, FV_RE_WORD_END, 0, 0);
    else if (take_class(p)) emit_set(p, first_range, false);
    else if (take(p, "\\k<")) {
        emit(p, FV_RE_SAME_AS, read_reference(p), 0);
        if (!take(p, ">")) refuse(p, "a token's name is malformed");
    } else if (look(p, 1) >= '1' && look(p, 1) <= '9' && take(p, "\\")) emit(p, FV_RE_SAME_AS, read_reference(p), 0);
    else emit(p, FV_RE_CHAR, read_char(p), 0);
}

/* A brace that starts no count is an ordinary character. */
static bool read_quantifier(parser *p, int32_t *least, int32_t *most)
{
    ptrdiff_t start = p->position;
    *least = look(p, 0) == '+';
    *most = look(p, 0) == '?' ? 1 : UNBOUNDED;
    if (take(p, "*") || take(p, "+") || take(p, "?")) return true;
    if (!take(p, "{")) return false;
    *most = *least = read_number(p, 10, 7);
    if (take(p, ",")) *most = read_number(p, 10, 7);
    if ((*least < 0 && *most < 0) || !take(p, "}")) {
        p->position = start;
        return false;
    }
    if (*least < 0) *least = 0;
    if (*most < 0) *most = UNBOUNDED;
    return true;
}

static void append_copy(parser *p, int32_t start, int32_t length)
{
    if (length == 0 || !reserve(p, length)) return;
    memcpy(p->regex->code + here(p), p->regex->code + start, (size_t)length * sizeof *p->regex->code);
    p->regex->length += length;
}

/* Goes on with the next instruction or skips `distance`, in the order that greed asks for. */
static void emit_choice(parser *p, int32_t distance, bool is_lazy)
{
    emit(p, FV_RE_FORK, is_lazy ? distance : 1, is_lazy ? 1 : distance);
}

static void emit_loop(parser *p, int32_t atom, int32_t length, bool is_lazy)
{
    /* A turn that consumes nothing must end the loop. */
    bool may_be_empty = length != 1 || p->regex->code[atom].op > FV_RE_SET;
    int32_t top = here(p), mark = 2 * FV_RE_MAX_GROUPS + p->regex->loop_count;
    if (may_be_empty && mark == FV_RE_MAX_REGISTERS) refuse(p, "it has too many repeated groups");
    p->regex->loop_count += may_be_empty;
    emit_choice(p, length + (may_be_empty ? 4 : 2), is_lazy);
    if (may_be_empty) emit(p, FV_RE_SAVE, mark, 0);
    append_copy(p, atom, length);
    if (may_be_empty) emit(p, FV_RE_IF_MOVED, mark, 2);
    emit(p, FV_RE_JUMP, top - here(p), 0);
}

/* Replaces the code from `atom` on, which holds the groups from `first_group` on, with its repetition. */
static void repeat(parser *p, int32_t atom, int first_group, int32_t least, int32_t most)
{
    fv_regex *r = p->regex;
    int32_t length = here(p) - atom;
    bool is_lazy = take(p, "?"), is_possessive = !is_lazy && take(p, "+");
    if (most != UNBOUNDED && (int64_t)most * (length + 1) > MAX_INSTRUCTIONS) refuse(p, "it is too large");
    for (int group = first_group; least == 0 && group < r->group_count; group++) emit(p, FV_RE_OPTIONAL, group, 0);
    for (int32_t k = 0; k < least; k++) append_copy(p, atom, length);
    if (most == UNBOUNDED) emit_loop(p, atom, length, is_lazy);
    for (int32_t k = least; most != UNBOUNDED && k < most && !p->problem; k++) {
        emit_choice(p, (most - k) * (length + 1), is_lazy);
        append_copy(p, atom, length);
    }
    if (p->problem || length == 0) return;
    r->length -= length;
    memmove(r->code + atom, r->code + atom + length, (size_t)(r->length - atom) * sizeof *r->code);
    if (is_possessive) enclose(p, atom, FV_RE_ATOMIC, false);
}

static void skip_free_space(parser *p)
{
    while (p->flags & FV_RE_FREE_SPACING) {
        if (take(p, "#"))
            while (look(p, 0) != '\n' && look(p, 0) != END) p->position++;
        if (!fv_is_space(look(p, 0))) return;
        p->position++;
    }
}

static void read_sequence(parser *p)
{
    for (skip_free_space(p); look(p, 0) != END && look(p, 0) != '|' && (look(p, 0) != ')' || p->nesting == 0);
         skip_free_space(p)) {
        int32_t atom = here(p), least, most;
        int first_group = p->regex->group_count;
        read_atom(p);
        skip_free_space(p);
        while (read_quantifier(p, &least, &most)) repeat(p, atom, first_group, least, most);
    }
}

static void read_alternatives(parser *p)
{
    int32_t start = here(p);
    for (read_sequence(p); take(p, "|");) {
        int32_t second = here(p);
        read_sequence(p);
        insert(p, second, FV_RE_JUMP, false, here(p) - second + 1, 0);
        insert(p, start, FV_RE_FORK, false, 1, second - start + 2);
    }
}

int fv_regex_compile(fv_context *ctx, fv_regex *regex, const fv_value *pattern, int flags)
{
    *regex = (fv_regex){.flags = flags, .group_count = 1};
    fv_text_add_value(&regex->pattern, pattern);
    parser p = {.regex = regex, .flags = flags};
    read_alternatives(&p);
    emit(&p, FV_RE_ACCEPT, 0, 0);
    if (regex->pattern.failed || regex->sets.failed) return fv_out_of_memory(ctx);
    return p.problem ? fv_fail(ctx, "MATLAB:regexp:invalidPattern", "Cannot use the regular expression: %s.", p.problem)
                     : FV_OK;
}

void fv_regex_free(fv_regex *regex)
{
    free(regex->code);
    fv_text_free(&regex->pattern);
    fv_text_free(&regex->sets);
}
