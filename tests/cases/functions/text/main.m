% Searching, splitting and joining
t = 'the cat sat';
same(strfind(t, 'at'), [6 10]);
same(strfind('aaa', 'aa'), [1 2]);
same(strfind({t, 'hat'}, 'ha'), {[], 1}); % MATLAB
same(strfind([1 2 1 2], [1 2]), [1 3]); % MATLAB
same(findstr('at', t), [6 10]);
same(strmatch('ca', {'cat', 'dog', 'car'}), [1; 3]);
same(strmatch('cat', ['cats'; 'cat '], 'exact'), 2);
same([contains(t, {'dog', 'CAT'}, 'IgnoreCase', true), matches(t, 'the'), count(t, 'at') == 2], [true false true]); % MATLAB
same([startsWith({t, 'at'}, 'the'), endsWith(t, {'x', 'sat'})], [true false true]); % MATLAB
same([strcmpi('AB', {'ab', 'b'}), strncmp('abc', 'abd', 2), strncmpi('ABC', 'abd', 3)], [true false true false]);
same(strrep({t, 'aaa'}, 'aa', 'b'), {t, 'bb'});
same(strrep(t, t, ''), ''); % MATLAB
same(replace(t, {'cat', 'sat'}, {'dog', 'ran'}), 'the dog ran'); % MATLAB
same(erase(t, ' '), 'thecatsat'); % MATLAB
[parts, found] = strsplit('a,,b;c', {',', ';'});
same([parts, found], {'a', 'b', 'c', ',,', ';'});
same(strsplit('a,,b', ',', 'CollapseDelimiters', false), {'a', '', 'b'}); % MATLAB
same(strsplit('a1b22c', '\d', 'DelimiterType', 'RegularExpression'), {'a', 'b', 'c'});
same(ostrsplit('a:b;;c', ':;', true), {'a', 'b', 'c'});
same(split({'a b'; 'c d'}), {'a', 'b'; 'c', 'd'}); % MATLAB
same(splitlines(sprintf('a\r\nb')), {'a'; 'b'}); % MATLAB
same(strjoin({'a', 'b', 'c'}, {'-', '+'}), 'a-b+c');
same(strjoin({'a', 'b'}, '\t'), ['a', char(9), 'b']);
same(join({'a', 'b'; 'c', 'd'}, '-'), {'a-b'; 'c-d'}); % MATLAB
[token, rest] = strtok('  one two');
same({token, rest}, {'one', ' two'});
same(strcat('a ', 'b'), 'ab'); % MATLAB
same(strcat({'a ', 'b'}, 'c'), {'a c', 'bc'});
same(cstrcat('a ', 'b'), 'a b');
same(append('a ', 'b'), 'a b'); % MATLAB

% Parts of text
same(substr(t, 5, 3), 'cat');
same({extractBefore(t, ' '), extractAfter(t, 8)}, {'the', 'sat'}); % MATLAB
same(extractBetween('(a) (bc)', '(', ')'), {'a'; 'bc'}); % MATLAB
same(extractBetween({'x(a)', '(b)y'}, '(', ')', 'Boundaries', 'inclusive'), {'(a)', '(b)'}); % MATLAB
same({replaceBetween(t, 'the ', ' sat', 'ox'), eraseBetween(t, 4, 7)}, {'the ox sat', 'the sat'}); % MATLAB
same({insertBefore(t, 'cat', 'fat '), insertAfter('ab', 1, '-'), reverse('abc')}, {'the fat cat sat', 'a-b', 'cba'}); % MATLAB

% Blanks, case and shape
same({strtrim(' a b '), deblank(' a '), blanks(2), upper('aB1'), lower({'Ab'}), toupper('a'), tolower('A')}, {'a b', ' a', '  ', 'AB1', {'ab'}, 'A', 'a'});
same({strip('xxaxx', 'left', 'x'), pad('a', 4, 'both', '*'), pad({'a', 'bcd'}), strlength({'ab', ''})}, {'axx', '*a**', {'a  ', 'bcd'}, [2 0]}); % MATLAB
same(char('a', '', ['bc'; 'de']), ['a '; '  '; 'bc'; 'de']);
same(strvcat('a', '', 'bc'), ['a '; 'bc']);
same({str2mat('a', 'bc'), setstr(65)}, {['a '; 'bc'], 'A'}); % MATLAB
same(cellstr(['a '; 'bc']), {'a'; 'bc'});
same(strjust(['a  '; 'bc ']), ['  a'; ' bc']);
c = 'aB3 ,';
same([isletter(c); isspace(c); isdigit(c); isalpha(c); isalnum(c); isupper(c); islower(c); ispunct(c); isxdigit(c); isstrprop(c, 'graphic')], ...
    ['11000'; '00010'; '00100'; '11000'; '11100'; '01000'; '10000'; '00001'; '11100'; '11101'] == '1');
same(do_string_escapes('a\tb\\'), ['a', char(9), 'b\']);
same(unicode2native(char([104 233 8364]), 'UTF-8'), uint8([104 195 169 226 130 172])); % MATLAB
same({native2unicode([195 169], 'UTF-8'), unicode2native(char(233), 'ISO-8859-1')}, {char(233), uint8(233)}); % MATLAB

% Names
same([isvarname('a_1'), isvarname('1a'), iskeyword('end'), namelengthmax == 63], [true false true true]);
same(matlab.lang.makeValidName({'2nd try!', 'if', 'ok'}), {'x2ndTry_', 'xIf', 'ok'});
same(matlab.lang.makeUniqueStrings({'a', 'a', 'b'}, {'b'}), {'a', 'a_1', 'b_1'});
same(genvarname('x', {'x', 'x1'}), 'x2');
same(validatestring('app', {'apple', 'pear'}), 'apple');

% Numbers as text, and back
same({num2str(pi), num2str(pi, 8), num2str([1 2; 3 40]), num2str(1 + 2i), num2str(0.5, '%.2f'), int2str(2.5)}, ...
    {'3.1416', '3.1415927', ['1   2'; '3  40'], '1+2i', '0.50', '3'});
same({mat2str([1 2.5; 3 4]), mat2str(pi, 3), mat2str([true false]), mat2str(int8(1), 'class')}, {'[1 2.5;3 4]', '3.14', '[true false]', 'int8(1)'});
same(str2double({'1e3', ' -Inf', 'x'}), [1000, -Inf, NaN]);
same(sscanf('1, 2, 3, 4', '%d,', [2 Inf]), [1 3; 2 4]);
same(sprintf('%5.1f|%-3d|%s', 2.25, 7, 'x'), '  2.2|7  |x');
same({num2hex(-2), num2hex(single([1; 0.5])), hex2num(['4000'; 'bff8'])}, {'c000000000000000', ['3f800000'; '3f000000'], [2; -1.5]});
same(compose('%d:%s', [1; 2], {'a'; 'b'}), {'1:a'; '2:b'}); % MATLAB
same(compose("%.1f", [1 2; 3 4]), ["1.0", "2.0"; "3.0", "4.0"]); % MATLAB

% Regular expressions
[tokens, names] = regexp('x=1, y=22', '(?<name>\w)=(?<value>\d+)', 'tokens', 'names', 'once');
same({tokens{2}, names.name}, {'1', 'x'});
same({regexpi('aXbx', 'x'), regexprep('ab', '(a)(b)', '$2$1')}, {[2 4], 'ba'});
same({regexptranslate('escape', 'a.b'), regexptranslate('wildcard', '*.m')}, {'a\.b', '.*\.m'});

% Strings
s = string({'b', 'a'}); % MATLAB
same({sort(s), s + 1, s == "a", double("2.5"), strings(1, 2), char(s(1)), isStringScalar(s)}, {["a", "b"], ["b1", "a1"], [false true], 2.5, ["", ""], 'b', false}); % MATLAB
same({convertStringsToChars(s), convertCharsToStrings('ab'), newline}, {{'b', 'a'}, "ab", char(10)}); % MATLAB
disp('done');
