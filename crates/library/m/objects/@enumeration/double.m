function numbers = double(members)
%DOUBLE  The numbers that members of an enumeration stand for.
[~, numbers] = __members__(members);
numbers = double([numbers{:}]);
numbers = reshape(numbers(__mark__(members)), size(members));
end
