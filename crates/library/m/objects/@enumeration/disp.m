function disp(members)
%DISP  Shows the names of members of an enumeration.
for k = 1:numel(members)
    fprintf('    %s', char(members(k)));
end
fprintf('\n');
end
