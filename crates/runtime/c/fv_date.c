/* Dates as text, in the formats of datestr. */
#include <string.h>

#include "fv_text.h"

enum { YEAR, MONTH, DAY, HOUR, MINUTE, SECOND, PARTS };

static const char *const MONTHS[] = {"January", "February", "March",     "April",   "May",      "June",
                                     "July",    "August",   "September", "October", "November", "December"};
static const char *const WEEKDAYS[] = {"Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"};

/* The formats that have numbers. */
static const char *const FORMATS[] = {
    "dd-mmm-yyyy HH:MM:SS",
    "dd-mmm-yyyy",
    "mm/dd/yy",
    "mmm",
    "m",
    "mm",
    "mm/dd",
    "dd",
    "ddd",
    "d",
    "yyyy",
    "yy",
    "mmmyy",
    "HH:MM:SS",
    "HH:MM:SS PM",
    "HH:MM",
    "HH:MM PM",
    "QQ-yy",
    "QQ",
    "dd/mm",
    "dd/mm/yy",
    "mmm.dd,yyyy HH:MM:SS",
    "mmm.dd,yyyy",
    "mm/dd/yyyy",
    "dd/mm/yyyy",
    "yy/mm/dd",
    "yyyy/mm/dd",
    "QQ-yyyy",
    "mmmyyyy",
    "yyyy-mm-dd",
    "yyyymmddTHHMMSS",
    "yyyy-mm-dd HH:MM:SS",
};

/* A text with no format is tried as each date followed by each time. */
static const char *const USUAL_DATES[] = {"",
                                          "dd-mmm-yyyy",
                                          "mm/dd/yyyy",
                                          "yyyy-mm-dd",
                                          "yyyy/mm/dd",
                                          "mm-dd-yyyy",
                                          "mm/dd",
                                          "mmm.dd,yyyy",
                                          "mmm-dd-yyyy",
                                          "mmm dd, yyyy",
                                          "mmm dd yyyy",
                                          "dd mmm yyyy",
                                          "yyyy-mmm-dd",
                                          "dd.mmm.yyyy"};
static const char *const USUAL_TIMES[] = {"", " HH:MM:SS", " HH:MM:SS.FFF", " HH:MM", " HH:MM:SS PM", " HH:MM PM"};

#define COUNT(list) ((int)(sizeof list / sizeof *list))

typedef struct {
    /* One of y m d H M S F Q, P for AM or PM, or 0 for a character that stands for itself. */
    char letter;
    int length;
} token;

static token token_at(const fv_text *format, ptrdiff_t at)
{
    fv_char c = format->chars[at];
    int lower = fv_ascii_lower(c), length = 1;
    if ((lower == 'a' || lower == 'p') && at + 1 < format->length && fv_ascii_lower(format->chars[at + 1]) == 'm')
        return (token){'P', 2};
    while (at + length < format->length && format->chars[at + length] == c && length < 4) length++;
    if (lower == 'd' || c == 'm') return (token){(char)lower, length};
    if (length > 1 && lower == 'y') return (token){'y', length};
    if (length > 2 && (lower == 'f' || c == 'M')) return (token){c == 'M' ? 'm' : 'F', length};
    if (length > 1 && (c == 'M' || lower == 'h' || lower == 's' || lower == 'q'))
        return (token){(char)(lower - 'a' + 'A'), 2};
    return (token){0, 1};
}

static int format_of(fv_context *ctx, const fv_value *given, fv_text *format)
{
    if (fv_is_char(given)) fv_text_add_value(format, given);
    else if (fv_numel(given) == 1) {
        double number = fv_real_at(given, 0);
        if (!(number >= 0 && number < COUNT(FORMATS)))
            return fv_fail(ctx, "MATLAB:datestr:DateNumber", "The number of a date format is from 0 to 31.");
        fv_text_add_string(format, FORMATS[(int)number]);
    }
    return FV_OK;
}

static void add_name(fv_text *text, const char *name, int letters)
{
    fv_text_printf(text, "%.*s", letters == 4 ? (int)strlen(name) : letters, name);
}

/* The parts are followed by the day of the week. */
static void spell_date(fv_text *text, const fv_text *format, const double *parts)
{
    bool has_meridiem = false;
    for (ptrdiff_t at = 0; at < format->length; at += token_at(format, at).length)
        has_meridiem |= token_at(format, at).letter == 'P';
    int month = (int)parts[MONTH] - 1, hour = (int)parts[HOUR], milliseconds = (int)round(1000 * parts[SECOND]);
    for (ptrdiff_t at = 0; at < format->length; at += token_at(format, at).length) {
        int length = token_at(format, at).length;
        switch (token_at(format, at).letter) {
        case 'y': fv_text_printf(text, "%0*.0f", length, length == 2 ? fmod(parts[YEAR], 100) : parts[YEAR]); break;
        case 'm': length == 2 ? fv_text_printf(text, "%02d", month + 1) : add_name(text, MONTHS[month], length); break;
        case 'd':
            length == 2 ? fv_text_printf(text, "%02.0f", parts[DAY])
                        : add_name(text, WEEKDAYS[(int)parts[PARTS] - 1], length);
            break;
        case 'H':
            has_meridiem ? fv_text_printf(text, "%2d", (hour + 11) % 12 + 1) : fv_text_printf(text, "%02d", hour);
            break;
        case 'M': fv_text_printf(text, "%02.0f", parts[MINUTE]); break;
        case 'S': fv_text_printf(text, "%02d", milliseconds / 1000); break;
        case 'F': fv_text_printf(text, "%03d", milliseconds % 1000); break;
        case 'Q': fv_text_printf(text, "Q%d", month / 3 + 1); break;
        case 'P': fv_text_add_string(text, hour < 12 ? "AM" : "PM"); break;
        default: fv_text_add(text, format->chars[at]);
        }
    }
}

int fv_spell_dates(fv_context *ctx, FV_ARGUMENTS, fv_value **texts)
{
    (void)count;
    fv_text format = {0};
    FV_TRY(format_of(ctx, values[1], &format));
    ptrdiff_t dates = fv_extent(values[0], 0);
    fv_value *result = fv_new_matrix(ctx, FV_CELL, dates, 1);
    int status = result ? FV_OK : FV_FAILED;
    for (ptrdiff_t row = 0; row < dates && status == FV_OK; row++) {
        double parts[PARTS + 1];
        for (int k = 0; k <= PARTS; k++) parts[k] = fv_real_at(values[0], k * dates + row);
        fv_text text = {0};
        if (parts[MONTH] >= 1 && parts[MONTH] <= 12 && parts[PARTS] >= 1 && parts[PARTS] <= 7) {
            spell_date(&text, &format, parts);
            status = fv_give(fv_text_to_row(ctx, &text), &fv_boxes(result)[row]);
        } else status = fv_fail(ctx, "MATLAB:datestr:ConvertDateNumber", "The number stands for no date.");
    }
    fv_text_free(&format);
    return fv_give_if(status, result, texts);
}

typedef struct {
    const fv_value *text;
    ptrdiff_t at;
    /* The first of the hundred years that two digits may mean. */
    double pivot;
} date_reader;

static int next(const date_reader *reader, ptrdiff_t ahead)
{
    return reader->at + ahead < fv_numel(reader->text) ? fv_char_at(reader->text, reader->at + ahead) : 0;
}

static void skip_spaces(date_reader *reader)
{
    while (fv_is_space(next(reader, 0))) reader->at++;
}

/* Gives how many digits there were. */
static int read_digits(date_reader *reader, int most, double *number)
{
    int digits = 0;
    for (*number = 0; digits < most && fv_is_digit(next(reader, 0)); digits++, reader->at++)
        *number = 10 * *number + next(reader, 0) - '0';
    return digits;
}

/* A name may be cut to three letters. Gives its position from 1, or 0. */
static int read_name(date_reader *reader, const char *const *names, int name_count)
{
    for (int k = 0; k < name_count; k++) {
        int length = 0;
        while (names[k][length] && fv_ascii_lower(next(reader, length)) == fv_ascii_lower(names[k][length])) length++;
        if (length < 3 && names[k][length]) continue;
        reader->at += length;
        return k + 1;
    }
    return 0;
}

static bool read_token(date_reader *reader, token wanted, double *parts)
{
    static const char *const halves[] = {"AM", "PM"};
    double number;
    int found;
    switch (wanted.letter) {
    case 'y':
        found = read_digits(reader, wanted.length, &number);
        parts[YEAR] = found > 2 ? number : number + 100 * ceil((reader->pivot - number) / 100);
        return found;
    case 'm':
        if (wanted.length == 2) return read_digits(reader, 2, &parts[MONTH]) && parts[MONTH] <= 12;
        return (parts[MONTH] = read_name(reader, MONTHS, COUNT(MONTHS))) > 0;
    case 'd':
        if (wanted.length <= 2) return read_digits(reader, 2, &parts[DAY]) && parts[DAY] <= 31;
        return read_name(reader, WEEKDAYS, COUNT(WEEKDAYS));
    case 'H': return read_digits(reader, 2, &parts[HOUR]);
    case 'M': return read_digits(reader, 2, &parts[MINUTE]);
    case 'S': return read_digits(reader, 2, &parts[SECOND]);
    case 'F':
        found = read_digits(reader, 9, &number);
        parts[SECOND] += number / pow(10, found);
        return found;
    case 'Q':
        reader->at += fv_ascii_lower(next(reader, 0)) == 'q';
        found = read_digits(reader, 1, &number);
        parts[MONTH] = 3 * number - 2;
        return found;
    default:
        found = read_name(reader, halves, COUNT(halves));
        parts[HOUR] = fmod(parts[HOUR], 12) + 12 * (found - 1);
        return found;
    }
}

static bool read_date(date_reader reader, const fv_text *format, double this_year, double *parts)
{
    memcpy(parts, (double[PARTS]){this_year, 1, 1}, PARTS * sizeof *parts);
    for (ptrdiff_t at = 0; at < format->length; at += token_at(format, at).length) {
        token wanted = token_at(format, at);
        skip_spaces(&reader);
        if (wanted.letter) {
            if (!read_token(&reader, wanted, parts)) return false;
        } else if (!fv_is_space(format->chars[at])) {
            if (next(&reader, 0) != format->chars[at]) return false;
            reader.at++;
        }
    }
    skip_spaces(&reader);
    return reader.at == fv_numel(reader.text);
}

static bool guess_date(date_reader reader, double this_year, double *parts)
{
    bool is_read = false;
    for (int k = 1; k < COUNT(USUAL_DATES) * COUNT(USUAL_TIMES) && !is_read; k++) {
        fv_text format = {0};
        fv_text_printf(&format, "%s%s", USUAL_DATES[k / COUNT(USUAL_TIMES)], USUAL_TIMES[k % COUNT(USUAL_TIMES)]);
        is_read = read_date(reader, &format, this_year, parts);
        fv_text_free(&format);
    }
    return is_read;
}

int fv_read_dates(fv_context *ctx, FV_ARGUMENTS, fv_value **matrix)
{
    (void)count;
    fv_text format = {0};
    FV_TRY(format_of(ctx, values[1], &format));
    ptrdiff_t dates = fv_numel(values[0]);
    fv_value *result = fv_new_matrix(ctx, FV_DOUBLE, dates, PARTS);
    int status = result ? FV_OK : FV_FAILED;
    for (ptrdiff_t row = 0; row < dates && status == FV_OK; row++) {
        date_reader reader = {fv_boxes(values[0])[row], 0, fv_real_at(values[3], 0)};
        double parts[PARTS] = {0}, this_year = fv_real_at(values[2], 0);
        if (!(format.length > 0 ? read_date(reader, &format, this_year, parts) : guess_date(reader, this_year, parts)))
            status = fv_fail_about(ctx, "MATLAB:datenum:ConvertDateString",
                                   "'%s' is no date in this format. Give the one that it has.", reader.text);
        for (int k = 0; k < PARTS; k++) fv_set_real(result, k * dates + row, parts[k]);
    }
    fv_text_free(&format);
    return fv_give_if(status, result, matrix);
}
