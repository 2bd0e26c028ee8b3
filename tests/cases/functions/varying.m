function x = varying(x)
% X, with a size and elements that the compiler cannot know.
if cputime < 0
    x = [x, x; x, x];
end
end
