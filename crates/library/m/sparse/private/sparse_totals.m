function totals = sparse_totals(slots, v, count)
%SPARSE_TOTALS  The sum of the values V that go to each of COUNT slots.
%#unchecked
coder.inline('never');
totals = zeros(count, 1) * sparse_zero(v);
for k = 1:numel(slots)
    totals(slots(k)) = totals(slots(k)) + v(k);
end
end
