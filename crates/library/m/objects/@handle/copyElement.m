function twin = copyElement(handle)
%COPYELEMENT  A new object with the same properties. A class may override it to copy more deeply.
twin = __copy__(handle);
end
