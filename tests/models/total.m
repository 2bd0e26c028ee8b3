function y = total(x)
y = int32(sum(double(x(:)') .* (1:numel(x))));
end
