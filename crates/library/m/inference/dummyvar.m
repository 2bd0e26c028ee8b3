function D = dummyvar(groups)
%DUMMYVAR  A column of indicators for each number from 1 to the largest in a vector, or in each column.
D = [];
for group = choose(isrow(groups), groups(:), groups)
    D = [D, double(group == 1:max(group))];
end
end
