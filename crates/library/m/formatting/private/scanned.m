function data = scanned(data, format, varargin)
%SCANNED  What sscanf and fscanf return: characters if FORMAT keeps nothing else, and in a row unless a shape is given.
if ~reads_only_text(format)
    return
elseif isempty(varargin) || numel(varargin{1}) == 1
    data = __cast__(data.', 'char');
else
    data = __cast__(data, 'char');
end
end

function tf = reads_only_text(format)
state = 'literal';
kinds = 0;
if __isconstant__(format)
    for k = coder.unroll(1:numel(format))
        [state, kinds] = step(state, kinds, format(k));
    end
else
    for k = 1:numel(format)
        [state, kinds] = step(state, kinds, format(k));
    end
end
tf = kinds == 1;
end

function [state, kinds] = step(state, kinds, c)
% KINDS is 0 until a conversion is kept, 1 while all read text, and 2 once one reads a number.
if strcmp(state, 'literal')
    if c == '%'
        state = 'conversion';
    end
elseif c == '%' || c == '*'
    state = 'literal';
elseif c == 's' || c == 'c' || c == '['
    state = 'literal';
    kinds = kinds + (kinds == 0);
elseif c > '9'
    state = 'literal';
    kinds = 2;
end
end
