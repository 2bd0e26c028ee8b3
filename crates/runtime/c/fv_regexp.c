/* regexp and regexprep, on one text and one pattern. */
#include <stdlib.h>

#include "fv_format.h"
#include "fv_regex.h"

typedef struct {
    fv_context *ctx;
    fv_text subject;
    fv_regex regex;
    fv_regex_matches matches;
} search;

/* Positions in the subject, from `start` up to `end`. */
typedef struct {
    ptrdiff_t start, end;
} span;

static bool spells_in_any_case(const fv_value *text, const char *word)
{
    ptrdiff_t k = 0, length = fv_is_char(text) ? fv_numel(text) : 0;
    while (k < length && word[k] && fv_ascii_lower(fv_char_at(text, k)) == word[k]) k++;
    return k == length && !word[k];
}

static int apply_option(fv_context *ctx, const fv_value *option, int *flags)
{
    static const struct {
        const char *on, *off;
        int flag;
    } options[] = {
        {"ignorecase", "matchcase", FV_RE_IGNORE_CASE},
        {"dotexceptnewline", "dotall", FV_RE_DOT_EXCEPT_NEWLINE},
        {"lineanchors", "stringanchors", FV_RE_LINE_ANCHORS},
        {"freespacing", "literalspacing", FV_RE_FREE_SPACING},
        {"emptymatch", "noemptymatch", FV_RE_EMPTY_MATCH},
        {"once", "all", FV_RE_ONCE},
        /* The library acts on these. */
        {"start", "end", 0},
        {"tokenextents", "match", 0},
        {"tokens", "names", 0},
        {"split", "forcecelloutput", 0},
        {"warnings", "nowarnings", 0},
    };
    for (size_t k = 0; k < sizeof options / sizeof *options; k++) {
        if (spells_in_any_case(option, options[k].on)) *flags |= options[k].flag;
        else if (spells_in_any_case(option, options[k].off)) *flags &= ~options[k].flag;
        else continue;
        return FV_OK;
    }
    return fv_fail_about(ctx, "MATLAB:regexp:invalidOption", "The option '%s' of regexp or regexprep is not supported.",
                         option);
}

static bool is_text(const fv_value *value)
{
    return fv_is_char(value) && (fv_numel(value) == 0 || fv_numel(value) == fv_extent(value, 1));
}

/* Finds the matches of (text, pattern, options...). Call end_search afterwards, also on failure. */
static int begin_search(fv_context *ctx, search *s, FV_ARGUMENTS)
{
    *s = (search){.ctx = ctx};
    if (!is_text(values[0]) || !is_text(values[1]))
        return fv_fail(ctx, "MATLAB:regexp:invalidInput",
                       "The text and the regular expression must be character vectors or strings.");
    int flags = 0;
    for (int k = 2; k < count; k++) FV_TRY(apply_option(ctx, fv_unstring(values[k]), &flags));
    fv_text_add_value(&s->subject, values[0]);
    FV_TRY(fv_regex_compile(ctx, &s->regex, values[1], flags));
    return fv_regex_search(ctx, &s->regex, &s->subject, &s->matches);
}

static int end_search(search *s, int status)
{
    fv_text_free(&s->subject);
    fv_regex_free(&s->regex);
    free(s->matches.registers);
    return status;
}

static span group_span(const search *s, ptrdiff_t match, int group)
{
    const ptrdiff_t *registers = s->matches.registers + 2 * (match * s->regex.group_count + group);
    return (span){registers[0], registers[1]};
}

/* What lies before a match and after the one before; the match past the last one is the subject's end. */
static span gap_span(const search *s, ptrdiff_t match)
{
    return (span){match > 0 ? group_span(s, match - 1, 0).end : 0,
                  match < s->matches.count ? group_span(s, match, 0).start : s->subject.length};
}

/* The outermost groups on the path that matched, or the whole match if the pattern has none. */
static int tokens_of(const search *s, ptrdiff_t match, span *tokens)
{
    int count = 0;
    if (s->regex.group_count == 1) tokens[count++] = group_span(s, match, 0);
    for (int group = 1; group < s->regex.group_count; group++)
        if (s->regex.groups[group].is_token && group_span(s, match, group).end >= 0)
            tokens[count++] = group_span(s, match, group);
    return count;
}

static int give_part(fv_context *ctx, const fv_text *text, span part, fv_value **out)
{
    ptrdiff_t length = fv_max_index(part.end - part.start, 0);
    const fv_char *chars = length > 0 ? text->chars + part.start : NULL;
    return fv_give(fv_wrap(ctx, FV_VIEW(FV_CHAR, FV_FORM_PLAIN, false, 0, chars, NULL, length > 0, length)), out);
}

/* Each output is built in *out, which the caller frees on failure. These give the part for one match. */
typedef int (*match_output)(const search *s, ptrdiff_t match, fv_value **out);

static int match_text(const search *s, ptrdiff_t match, fv_value **out)
{
    return give_part(s->ctx, &s->subject, group_span(s, match, 0), out);
}
static int gap_text(const search *s, ptrdiff_t match, fv_value **out)
{
    return give_part(s->ctx, &s->subject, gap_span(s, match), out);
}

static int token_texts(const search *s, ptrdiff_t match, fv_value **out)
{
    span tokens[FV_RE_MAX_GROUPS];
    int count = tokens_of(s, match, tokens);
    FV_TRY(fv_give(fv_new_matrix(s->ctx, FV_CELL, 1, count), out));
    for (int k = 0; k < count; k++) FV_TRY(give_part(s->ctx, &s->subject, tokens[k], &fv_boxes(*out)[k]));
    return FV_OK;
}

static int token_extents(const search *s, ptrdiff_t match, fv_value **out)
{
    span tokens[FV_RE_MAX_GROUPS];
    int count = tokens_of(s, match, tokens);
    FV_TRY(fv_give(fv_new_matrix(s->ctx, FV_DOUBLE, count, 2), out));
    for (int k = 0; k < count; k++) {
        fv_set_real(*out, k, (double)tokens[k].start + 1);
        fv_set_real(*out, k + count, (double)tokens[k].end);
    }
    return FV_OK;
}

static int cell_of(const search *s, match_output each, ptrdiff_t length, fv_value **out)
{
    FV_TRY(fv_give(fv_new_matrix(s->ctx, FV_CELL, length > 0, length), out));
    for (ptrdiff_t match = 0; match < length; match++) FV_TRY(each(s, match, &fv_boxes(*out)[match]));
    return FV_OK;
}

/* With 'once' there is no outer cell, and no match gives an empty array of class `none`. */
static int per_match(const search *s, match_output each, fv_class none, fv_value **out)
{
    if (!(s->regex.flags & FV_RE_ONCE)) return cell_of(s, each, s->matches.count, out);
    return s->matches.count > 0 ? each(s, 0, out) : fv_give(fv_new_matrix(s->ctx, none, 0, 0), out);
}

static int positions(const search *s, bool of_ends, fv_value **out)
{
    FV_TRY(fv_give(fv_new_matrix(s->ctx, FV_DOUBLE, s->matches.count > 0, s->matches.count), out));
    for (ptrdiff_t match = 0; match < s->matches.count; match++)
        fv_set_real(*out, match, (double)(of_ends ? group_span(s, match, 0).end : group_span(s, match, 0).start + 1));
    return FV_OK;
}

static fv_value group_name(const search *s, int group)
{
    const fv_regex_group *named = &s->regex.groups[group];
    return *FV_VIEW(FV_CHAR, FV_FORM_PLAIN, false, 0, s->regex.pattern.chars + named->name_start, NULL, 1,
                    named->name_length);
}

/* Groups may share a name; the field then has the first text among them. */
static int add_named_field(const search *s, int group, fv_value *array)
{
    fv_value name = group_name(s, group), *names;
    ptrdiff_t field;
    FV_TRY(fv_field_add(s->ctx, array->label, FV_VALUES(&name), &names, &field));
    fv_box_release(array->label);
    array->label = names;
    for (ptrdiff_t match = 0; match < s->matches.count; match++) {
        fv_value **place = &fv_boxes(array)[match], *row = *place, *text;
        if (fv_numel(fv_row_at(row, field)) > 0) continue;
        FV_TRY(give_part(s->ctx, &s->subject, group_span(s, match, group), &text));
        *place = NULL;
        FV_TRY(fv_row_set(s->ctx, row, field, text, place));
    }
    return FV_OK;
}

static int named_tokens(const search *s, fv_value **out)
{
    FV_TRY(fv_give(fv_new_matrix(s->ctx, FV_STRUCT, s->matches.count > 0, s->matches.count), out));
    for (int group = 1; group < s->regex.group_count; group++)
        if (s->regex.groups[group].name_length > 0) FV_TRY(add_named_field(s, group, *out));
    return FV_OK;
}

static int build_output(const search *s, const fv_value *kind, fv_value **out)
{
    if (fv_spells(kind, "match")) return per_match(s, match_text, FV_CHAR, out);
    if (fv_spells(kind, "tokens")) return per_match(s, token_texts, FV_CELL, out);
    if (fv_spells(kind, "tokenextents")) return per_match(s, token_extents, FV_DOUBLE, out);
    if (fv_spells(kind, "split")) return cell_of(s, gap_text, s->matches.count + 1, out);
    if (fv_spells(kind, "names")) return named_tokens(s, out);
    return positions(s, fv_spells(kind, "end"), out);
}

int fv_regexp(fv_context *ctx, FV_ARGUMENTS, fv_value **output)
{
    search s;
    fv_value *built = NULL;
    int status = begin_search(ctx, &s, count - 1, values + 1);
    if (status == FV_OK) status = build_output(&s, values[0], &built);
    return end_search(&s, fv_give_if(status, built, output));
}

/* A replacement, as it is being read for one match. */
typedef struct {
    const search *s;
    ptrdiff_t match;
    const fv_value *source;
    ptrdiff_t position;
} replacement;

static bool take(replacement *r, const char *word)
{
    ptrdiff_t k = r->position;
    for (; *word; word++, k++)
        if (k >= fv_numel(r->source) || fv_char_at(r->source, k) != *word) return false;
    r->position = k;
    return true;
}

static bool take_name(replacement *r, const fv_value *name)
{
    ptrdiff_t start = r->position, length = fv_numel(name), k = 0;
    if (length > 0 && take(r, "<"))
        for (; k < length && r->position < fv_numel(r->source) &&
               fv_char_at(r->source, r->position) == fv_char_at(name, k);
             k++)
            r->position++;
    if (length > 0 && k == length && take(r, ">")) return true;
    r->position = start;
    return false;
}

/* Reads $0, $1 to $9, $<name>, $&, $` or $'. */
static bool take_reference(replacement *r, span *part)
{
    const search *s = r->s;
    span whole = group_span(s, r->match, 0), tokens[FV_RE_MAX_GROUPS];
    if (take(r, "$0") || take(r, "$&")) return *part = whole, true;
    if (take(r, "$`")) return *part = (span){0, whole.start}, true;
    if (take(r, "$'")) return *part = (span){whole.end, s->subject.length}, true;
    if (!take(r, "$")) return false;
    for (int k = 0; k < 9; k++)
        if (take(r, (const char[]){(char)('1' + k), '\0'}))
            return *part = k < tokens_of(s, r->match, tokens) ? tokens[k] : (span){0, 0}, true;
    for (int group = 1; group < s->regex.group_count; group++) {
        fv_value name = group_name(s, group);
        if (take_name(r, &name)) return *part = group_span(s, r->match, group), true;
    }
    r->position--;
    return false;
}

static void add_part(fv_text *out, const search *s, span part)
{
    if (part.end > part.start) fv_text_add_chars(out, s->subject.chars + part.start, part.end - part.start);
}

/* After `${`. The only commands are upper and lower, of one reference. */
static int add_command(fv_text *out, replacement *r)
{
    bool is_upper = take(r, "upper(");
    span part;
    if (!(is_upper || take(r, "lower(")) || !take_reference(r, &part) || !take(r, ")}"))
        return fv_fail(r->s->ctx, "fauve:unsupported", "A replacement can run only ${upper($N)} and ${lower($N)}.");
    for (ptrdiff_t k = part.start; k < part.end; k++)
        fv_text_add(out, (is_upper ? fv_to_upper : fv_to_lower)(r->s->subject.chars[k]));
    return FV_OK;
}

static int add_replacement(fv_text *out, replacement r)
{
    for (ptrdiff_t length = fv_numel(r.source); r.position < length;) {
        span part;
        if (take(&r, "${")) {
            FV_TRY(add_command(out, &r));
        } else if (take_reference(&r, &part)) {
            add_part(out, r.s, part);
        } else {
            bool is_escape = r.position + 1 < length && take(&r, "\\");
            int32_t code = is_escape ? fv_read_escape(r.source, &r.position) : -1;
            fv_text_add(out, code >= 0 ? (fv_char)code : fv_char_at(r.source, r.position++));
        }
    }
    return FV_OK;
}

int fv_regexprep(fv_context *ctx, FV_ARGUMENTS, fv_value **replaced)
{
    if (!is_text(values[0]))
        return fv_fail(ctx, "MATLAB:regexp:invalidInput", "The replacement must be a character vector or a string.");
    search s;
    fv_text out = {0};
    int status = begin_search(ctx, &s, count - 1, values + 1);
    for (ptrdiff_t match = 0; status == FV_OK && match <= s.matches.count; match++) {
        add_part(&out, &s, gap_span(&s, match));
        if (match < s.matches.count) status = add_replacement(&out, (replacement){&s, match, values[0], 0});
    }
    return end_search(&s, fv_give_if(status, fv_text_to_chars(ctx, &out), replaced));
}
