#include "check.h"

/* Each match becomes the replacement. */
#define REPLACE(text, replacement, ...) \
    fv_regexprep(ctx, FV_VALUES(FV_TEXT(replacement), FV_TEXT(text), __VA_ARGS__), &result)
#define MARK(text, pattern) REPLACE(text, "<$0>", FV_TEXT(pattern))
#define OUTPUT(kind, text, ...) fv_regexp(ctx, FV_VALUES(FV_TEXT(kind), FV_TEXT(text), __VA_ARGS__), &result)
#define CHECK_SHOWN(call, expected) CHECK_OUTPUT((call) == FV_OK && fv_disp(ctx, FV_VALUES(keep(result))), expected)

static void matching(void)
{
    CHECK_TEXT(MARK("<a><b>", "<.*?>"), "<<a>><<b>>");
    CHECK_TEXT(MARK("cat dog cow", "dog|c(at|ow)|x"), "<cat> <dog> <cow>");
    CHECK_TEXT(MARK("aaaaaaa b{x", "a{2,3}|b{x"), "<aaa><aaa>a <b{x>");
    CHECK_TEXT(MARK("a-]b 9_", "[]\\d-]+|[^\\W\\da]"), "a<-]><b> <9><_>");
    CHECK_TEXT(MARK("$12 30 $ 4x", "(?<=\\$ *)\\d+(?!x)"), "$<12> 30 $ 4x");
    CHECK_TEXT(MARK("the theme", "\\<the\\>"), "<the> theme");
    CHECK_TEXT(MARK("abab xyyx", "(\\w\\w)\\1|(?<c>y)\\k<c>"), "<abab> x<yy>x");
    CHECK_TEXT(MARK("aab", "a++a|(?>a+)b"), "<aab>");
    CHECK_TEXT(MARK("(a) b c)", "(\\()?\\w(?(1)\\)| )"), "<(a)> <b >c)");
    CHECK_TEXT(MARK("aB\nab", "(?im)^AB$"), "<aB>\n<ab>");
    CHECK_TEXT(MARK("a b", "(?x) a \\  b  # comment"), "<a b>");
    CHECK_TEXT(MARK("aaab", "(a*)*b"), "<aaab>");
    CHECK_TEXT(MARK("A\t", "\\x41\\t"), "<A\t>");
    CHECK_TEXT(MARK("ab", "x*"), "ab");
    CHECK_TEXT(REPLACE("ab", "-", FV_TEXT("x*"), FV_TEXT("emptymatch")), "-a-b-");
}

static void replacements(void)
{
    CHECK_TEXT(REPLACE("Ada Byron", "$2,\\t$<first>\\$", FV_TEXT("(?<first>\\w+) (\\w+)")), "Byron,\tAda$");
    CHECK_TEXT(REPLACE("one two", "${upper($1)}", FV_TEXT("\\<(.)"), FV_TEXT("once")), "One two");
    CHECK_FAILS(REPLACE("a", "${fliplr($0)}", FV_TEXT("a")), "fauve:unsupported");
    CHECK_FAILS(MARK("a", "(a"), "MATLAB:regexp:invalidPattern");
    CHECK_FAILS(MARK("a", "(a{9999}){9999}"), "MATLAB:regexp:invalidPattern");
}

static void outputs(void)
{
    fv_set_format(ctx, FV_VALUES(FV_TEXT("compact")));
    CHECK_MATRIX(OUTPUT("end", "x=12, y=3", FV_TEXT("\\d+")), "[4 9]");
    CHECK_MATRIX(OUTPUT("tokenextents", "x=12", FV_TEXT("(\\w)=(\\d+)"), FV_TEXT("once")), "[1 1;3 4]");
    CHECK_SHOWN(OUTPUT("tokens", "bc", FV_TEXT("(a)?(b(c))"), FV_TEXT("once")), "    {0×0 char}    {'bc'}\n");
    CHECK_SHOWN(OUTPUT("split", "a,b,", FV_TEXT(",")), "    {'a'}    {'b'}    {0×0 char}\n");
    CHECK_SHOWN(OUTPUT("names", "7 kg", FV_TEXT("(?<unit>\\$)(?<n>\\d)|(?<n>\\d) (?<unit>\\w+)")),
                "    unit: 'kg'\n       n: '7'\n");
}

static void long_subject(void)
{
    fv_value *text = keep(fv_new_matrix(ctx, FV_CHAR, 1, 500000));
    CHECK_MATRIX(fv_regexp(ctx, FV_VALUES(FV_TEXT("end"), text, FV_TEXT("(a|\\0)*")), &result), "500000");
}

static void run(void)
{
    matching();
    replacements();
    outputs();
    long_subject();
}
