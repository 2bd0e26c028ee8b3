function [name, most_elements, order] = computer(~)
%COMPUTER  MATLAB's name for the platform, such as GLNXA64, or with 'arch' glnxa64; the most elements; the byte order.
name = choose(ismac(), choose(endsWith(platform(), 'arm64'), 'MACA64', 'MACI64'), 'GLNXA64');
if nargin > 0
    name = lower(name);
end
[most_elements, order] = deal(2 ^ 48 - 1, 'L');
end
