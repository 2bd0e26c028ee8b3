function answer = input(prompt, option)
%INPUT  Asks for numbers on standard input, such as 3 or [1 2; 5 6]. INPUT(PROMPT, 's') gives the line as text.
fprintf('%s', unescaped(prompt));
fflush(stdout);
[answer, found] = __service__('read_line', 'write', {'char(1,:)', 'logical'}, 0, false);
if ~found
    __fault__('MATLAB:input:endOfInput', 'Standard input has ended.');
elseif nargin < 2 || ~strcmp(option, 's')
    [answer, is_read] = str2num(answer);
    if ~is_read
        __fault__('fauve:unsupported', 'input reads a number or a matrix. It cannot evaluate an expression.');
    end
end
end
