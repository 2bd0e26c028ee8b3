function tf = warned(wanted)
% Whether the last warning since the last call had this identifier.
[~, identifier] = lastwarn('');
tf = strcmp(identifier, wanted);
end
