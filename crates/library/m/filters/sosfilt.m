function y = sosfilt(sections, x, varargin)
%SOSFILT  Filters along DIM by each row [B A] of second-order SECTIONS in turn.
y = as_float(x);
for section = sections.'
    y = filter(section(1:3), section(4:6), y, [], argument(1, __dim__(x), varargin{:}));
end
end
