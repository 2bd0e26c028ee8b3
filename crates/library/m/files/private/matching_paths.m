function paths = matching_paths(pattern)
%MATCHING_PATHS  A sorted column of the paths that PATTERN matches, in which only * is special.
paths = __service__('glob', 'read', {'cell(:,1){char(1,:)}'}, regexprep(pattern, '[][?\\]', '\\$0'));
end
