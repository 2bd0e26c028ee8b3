function [x, ok] = str2num(text)
%STR2NUM  The matrix that a text spells out, or [] if it spells none. OK says which.
%   A constant text may be any expression. One that is computed at run time may hold only real numbers.
if ~__isconstant__(text) || size(text, 1) > 1
    [x, ok] = read_numbers(text);
    return;
end
try
    x = eval(['[', text, ']']);
    ok = true;
catch
    x = [];
    ok = false;
end
end

function [x, ok] = read_numbers(text)
coder.inline('never');
text = reshape([text, repmat(';', size(text, 1), 1)]', 1, []);
text = regexprep(text, '^\s*\[([^\[\]]*)\][\s;]*$', '$1');
x = [];
ok = true;
for line = regexp(text, '[^;\r\n]+', 'match')
    words = regexp(line{1}, '[^\s,]+', 'match');
    row = zeros(1, numel(words));
    for k = 1:numel(words)
        [value, count, ~, next] = sscanf(words{k}, '%f', 1);
        if count == 1 && next > numel(words{k})
            row(k) = value(1);
        elseif all(isletter(words{k}) | words{k} == '_') && ~any(strcmp(words{k}, {'pi', 'eps', 'i', 'j', 'true', 'false'}))
            ok = false;
        else
            __fault__('fauve:str2num:expression', 'fauve cannot evaluate a text that is computed at run time, unless it holds only real numbers.');
        end
    end
    ok = ok && (isempty(x) || isempty(row) || size(x, 2) == numel(row));
    if ~ok
        x = [];
        return;
    elseif ~isempty(row)
        x = [x; row];
    end
end
end
