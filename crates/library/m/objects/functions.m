function about = functions(f)
%FUNCTIONS  A struct with the text of a function handle, and whether it is anonymous.
text = func2str(f);
about = struct('function', text, 'type', merge(text(1) == '@', 'anonymous', 'simple'), 'file', '');
end
