function same(value, wanted)
% Prints nothing if VALUE has the class, size and contents of WANTED. Unlike expect, it takes text and containers.
if ~strcmp(class(value), class(wanted)) || ~isequaln(value, wanted)
    fprintf('unexpected %s of %d elements in %d rows:\n', class(value), numel(value), size(value, 1));
    disp(value);
    disp(wanted);
end
end
