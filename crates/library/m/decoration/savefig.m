function savefig(varargin)
%SAVEFIG  Is ignored, with a note.
ignored(0, 'savefig');
end
