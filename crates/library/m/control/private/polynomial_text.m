function text = polynomial_text(p, variable)
%POLYNOMIAL_TEXT  The polynomial P in a VARIABLE, as in s^2 - 3 s + 1.
coder.inline('never');
text = '';
for k = find(p)
    power = numel(p) - k;
    term = [choose(abs(p(k)) ~= 1 || power == 0, sprintf('%.4g ', abs(p(k))), ''), ...
        choose(power > 1, sprintf('%s^%d', variable, power), repmat(variable, 1, power))];
    text = [text, choose(isempty(text), repmat('-', 1, p(k) < 0), choose(p(k) < 0, ' - ', ' + ')), strtrim(term)];
end
text = argument(1, '0', text);
end
