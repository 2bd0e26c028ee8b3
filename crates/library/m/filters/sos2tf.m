function [b, a] = sos2tf(sections, varargin)
%SOS2TF  The numerator and denominator of second-order SECTIONS with their gains (1).
[b, a] = deal(prod(argument(1, 1, varargin{:})), 1);
for section = sections.'
    [b, a] = deal(conv2(b, section(1:3).'), conv2(a, section(4:6).'));
end
kept = 1:numel(a) - (a(end) == 0 && b(end) == 0);
[b, a] = deal(b(1, kept), a(1, kept));
end
