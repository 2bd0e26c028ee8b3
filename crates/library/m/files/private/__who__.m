function answer = __who__(command, workspace, varargin)
%__WHO__  who or whos, for the struct of variables in the cell WORKSPACE.
listing = __service__('whos', 'write', {'struct(:,1){char(1,:) | double(1,:) | logical(1,1)}'}, workspace{1}, varargin);
if strcmp(command, 'who')
    names = reshape(checked_texts({listing.name}), [], 1);
    if nargout > 0
        answer = names;
    elseif ~isempty(names)
        fprintf('\nYour variables are:\n\n%s\n\n', joined_texts(names, {'  '}));
    end
elseif nargout > 0
    answer = listing;
elseif ~isempty(listing)
    fprintf('  %-16s %-12s %12s  %s\n\n', 'Name', 'Size', 'Bytes', 'Class');
    for k = 1:numel(listing)
        extents = sprintf('%dx', listing(k).size);
        fprintf('  %-16s %-12s %12d  %s\n', listing(k).name, extents(1:end - 1), listing(k).bytes, listing(k).class);
    end
    fprintf('\n');
end
end
