function y = clip(x, low, high)
%CLIP  Limits each element to the range from LOW to HIGH. NaN stays NaN.
y = min(max(x, low, 'includenan'), high, 'includenan');
end
